import pytest

from core.compiler import packed


@pytest.fixture(params=[1, packed.BUCKETS])
def forms(request, monkeypatch):
    monkeypatch.setattr(packed, "BUCKETS", request.param)
    found = packed.PackedMap()
    for text, note in [("青禾", "1"), ("青禾", "12"), ("青禾仪器", "1"), ("无锡青禾", "3"), ("青禾", "2")]:
        found.add(text, note)
    return found


def test_only_a_whole_text_is_found(forms):
    assert forms.among(["青", "禾", "青禾", "仪器", "1", ""]) == {"青禾"}
    assert (forms.notes("青禾"), forms.notes("禾")) == (["1", "12", "2"], [])


def test_removing_a_note_leaves_those_like_it(forms):
    forms.remove("青禾", "1")
    assert (forms.notes("青禾"), forms.notes("青禾仪器")) == (["12", "2"], ["1"])
