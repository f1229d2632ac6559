"""Every sentence of the corpus, on a catalog that nobody has edited."""


def test_no_sentence_does_worse_than_it_is_known_to(business):
    results = list(business.results())
    assert len(results) >= 150
    assert [(result.verdict, result.case.say) for result in results if result.is_new_miss] == []
