import re
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from atiende.store.database import Database
from atiende.store.engines import DatabaseError
from atiende.store.tables import metadata

SEARCH = re.compile("(messages|contacts)_search")


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as database:
        database.migrate()
        yield database


def test_migrations_build_exactly_the_schema_and_can_run_again(database):
    database.migrate()
    # The search indexes are each database's own, so `tables` cannot describe them.
    options = {"include_name": lambda name, *_: not SEARCH.match(name or "")}

    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection, opts=options), metadata)

    assert database.read(differences) == []


def test_every_table_has_a_business_id():
    assert [name for name, table in metadata.tables.items() if "business_id" not in table.c] == []


def test_a_database_from_a_newer_version_is_refused(database):
    database.write(lambda c: c.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(DatabaseError, match="newer Atiende"):
        database.migrate()


@pytest.mark.parametrize(
    "url", ["atiende.db", "sqlite://", "sqlite:///:memory:", "mysql://localhost/x"]
)
def test_an_unusable_url_names_the_forms_that_work(url):
    with pytest.raises(DatabaseError, match="sqlite:///a/file"):
        Database(url)


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    file = tmp_path / "notes.db"
    file.write_text("my notes " * 100)
    with (
        closing(Database(f"sqlite:///{file}")) as database,
        pytest.raises(DatabaseError, match="not a"),
    ):
        database.migrate()
    assert file.read_text() == "my notes " * 100
