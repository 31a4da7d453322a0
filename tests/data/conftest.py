import pytest


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def empty_url(database_url, request, tmp_path):
    """Another database of the same sort."""
    if database_url.startswith("sqlite"):
        return f"sqlite:///{tmp_path}/new/desk.db"
    return request.getfixturevalue("postgres_server").new_database()
