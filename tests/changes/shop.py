"""A very small business, on any of the three databases. Triggers note each write in `trail`, to count them."""

from functools import cache
from pathlib import Path

import sqlalchemy as sa

from core.catalog.files import parse_catalog
from core.sandbox.source import source_url

KEYS = {"sqlite": "INTEGER PRIMARY KEY", "postgresql": "SERIAL PRIMARY KEY"}
TABLES = """
CREATE TABLE staff (id {key}, login VARCHAR(20), name VARCHAR(20), title VARCHAR(20), boss_id INTEGER,
    status VARCHAR(20), salary NUMERIC(10, 2));
CREATE TABLE clients (id {key}, name VARCHAR(20) NOT NULL UNIQUE, tier VARCHAR(1), owner_id INTEGER,
    phone VARCHAR(20), credit NUMERIC(10, 2));
CREATE TABLE logins (id {key}, username VARCHAR(20), staff_id INTEGER, is_test BOOLEAN, status VARCHAR(20),
    seen_at {moment});
CREATE TABLE purchases (id {key}, login_id INTEGER, client_id INTEGER, status VARCHAR(20),
    FOREIGN KEY (login_id) REFERENCES logins (id) ON DELETE SET NULL, FOREIGN KEY (client_id) REFERENCES clients (id));
CREATE TABLE tokens (id {key}, login_id INTEGER, FOREIGN KEY (login_id) REFERENCES logins (id) ON DELETE CASCADE);
CREATE TABLE prospects (id {key}, name VARCHAR(20) NOT NULL, company VARCHAR(40), phone VARCHAR(20),
    status VARCHAR(20) NOT NULL, owner_id INTEGER, client_id INTEGER, made_on DATE);
CREATE TABLE trail (what VARCHAR(20));
INSERT INTO staff VALUES (1, 'hana', 'Hana', 'head', NULL, 'here', 900), (2, 'mia', 'Mia', 'manager', 1, 'here', 500),
    (3, 'max', 'Max', 'manager', 1, 'here', 500), (4, 'rex', 'Rex', 'rep', 2, 'here', 300),
    (5, 'rita', 'Rita Li', 'rep', 2, 'here', 300), (6, 'fay', 'Fay', 'finance', 1, 'here', 400),
    (7, 'ivo', 'Ivo', 'it', 1, 'here', 400), (8, 'hugo', 'Hugo', 'hr', 1, 'here', 400),
    (9, 'gone', 'Gil', 'rep', 2, 'left', 300);
INSERT INTO clients VALUES (1, 'Acme', 'C', 4, '13800000001', 100), (2, 'Bolt', 'C', 4, '13800000002', 200.5),
    (3, 'Crux', 'B', 5, NULL, 300), (4, 'Z9000', 'B', 5, NULL, 300);
INSERT INTO logins VALUES (1, 'rex', 4, FALSE, 'on', NULL), (2, 'gone', 9, FALSE, 'on', NULL),
    (3, 'test1', NULL, TRUE, 'on', '2026-01-02 03:04:05.678900'), (4, 'test2', NULL, TRUE, 'disabled', NULL),
    (5, 'robot', NULL, TRUE, 'on', NULL), (6, 'spare', NULL, FALSE, 'on', NULL);
INSERT INTO purchases VALUES (1, 3, 1, 'open'), (2, 3, 1, 'shut'), (3, 4, 1, 'shut'), (4, 1, 1, 'open');
INSERT INTO tokens VALUES (1, 5)
"""
WATCHED = (("clients", "UPDATE"), ("prospects", "INSERT"), ("logins", "DELETE"))
NOTE_IN_TRAIL = """CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN INSERT INTO trail VALUES (TG_TABLE_NAME); RETURN NULL; END $$"""


@cache
def shop_catalog(**rules):
    catalog = parse_catalog({"shop.yaml": Path(__file__).with_name("shop.yaml").read_text()})
    return type(catalog)(**dict(catalog) | {"changes": catalog.changes.model_copy(update=rules)})


def open_shop(url):
    engine = sa.create_engine(source_url(url), poolclass=sa.NullPool)
    dialect = engine.dialect.name
    key = KEYS.get(dialect, "INTEGER AUTO_INCREMENT PRIMARY KEY")
    statements = TABLES.format(key=key, moment="TIMESTAMP" if dialect == "postgresql" else "DATETIME(6)").split(";")
    statements += [NOTE_IN_TRAIL] if dialect == "postgresql" else []
    for table, event in WATCHED:
        noting = f"BEGIN INSERT INTO trail VALUES ('{table}'); END"
        action = "EXECUTE FUNCTION note()" if dialect == "postgresql" else noting
        statements.append(f"CREATE TRIGGER note_{table} AFTER {event} ON {table} FOR EACH ROW {action}")
    with engine.begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)
    return url
