import pytest
import sqlalchemy as sa

from core.catalog.access import ListedPerson
from core.policy.directory import Directory
from core.sandbox.source import Source


@pytest.fixture
def source(crm_url):
    source = Source(crm_url)
    yield source
    source.close()


def change(source, statement):
    with source.engine.begin() as connection:
        connection.execute(sa.text(statement))


def with_listed(catalog, *listed, **more):
    people = catalog.people.model_copy(update={"listed": listed, **more})
    return catalog.model_copy(update={"people": people})


def test_a_person_is_found_by_login_address_or_key(crm_catalog, any_crm_source):
    directory = Directory(crm_catalog, any_crm_source)
    person = directory.person(" ZhangWei")
    assert (person.name, person.manager, person.roles) == ("张伟", "zhanglei", {"staff", "rep"})
    assert directory.by_email("ZHANGWEI@example.com") == directory.by_key(str(person.key)) == person
    assert [directory.person(""), directory.by_email(""), directory.by_key(None)] == [None] * 3
    assert directory.person("kongwen").away and not person.away


def test_a_person_carries_no_sensitive_field(crm_catalog, source):
    assert not {"salary", "phone", "status"} & Directory(crm_catalog, source).person("zhangwei").row.keys()


def test_an_included_role_gives_rights_but_no_duties(crm_catalog, source):
    directory = Directory(crm_catalog, source)
    assert "director" in directory.person("wangjianguo").roles
    assert [person.login for person in directory.with_role("director")] == ["wanghaiyan", "zhoumin"]


def test_a_leaver_is_gone_once_the_roll_is_stale(crm_catalog, source):
    cached, uncached = Directory(crm_catalog, source), Directory(crm_catalog, source, fresh_seconds=0)
    assert cached.person("lina") and uncached.person("lina")
    change(source, "UPDATE employees SET status = 'terminated' WHERE login = 'lina'")
    assert cached.person("lina") and uncached.person("lina") is None
    cached.forget()
    assert cached.by_email("lina@example.com") is None


def test_a_lagging_replica_does_not_keep_a_leaver_in(crm_catalog, source, crm_url, crm_file):
    change(source, "UPDATE employees SET status = 'terminated' WHERE login = 'lina'")
    assert Directory(crm_catalog, Source(crm_url, f"sqlite:///{crm_file}")).person("lina") is None


def test_a_shared_login_or_address_matches_nobody(crm_catalog, source):
    change(source, "UPDATE employees SET email = 'lina@example.com' WHERE login = 'zhangsan'")
    change(source, "UPDATE employees SET login = 'ZhangWei' WHERE login = 'huangkai'")
    directory = Directory(crm_catalog, source)
    assert (directory.by_email("lina@example.com"), directory.person("zhangwei")) == (None, None)
    assert directory.person("lina")


def test_listing_adds_people_but_cannot_bring_a_leaver_back(crm_catalog, source):
    listed = ListedPerson(login="guest", name="Guest", department="audit"), ListedPerson(login="qinfeng", name="Qin")
    directory = Directory(with_listed(crm_catalog, *listed), source)
    assert (directory.person("guest").roles, directory.person("guest").row) == ({"staff"}, {"department": "audit"})
    assert directory.person("qinfeng") is None
    only_listed = Directory(with_listed(crm_catalog, *listed, entity=None), source)
    assert [person.login for person in only_listed.everyone()] == ["guest", "qinfeng"]
