import shutil

import pytest
from openpyxl import Workbook
from typer.testing import CliRunner

from atiende.business.folder import EXAMPLES
from atiende.cli import app


@pytest.fixture
def save(tmp_path):
    """Text becomes a CSV file, and rows become a workbook."""

    def save(name, content, encoding="utf-8"):
        path = tmp_path / name
        if isinstance(content, str):
            path.write_bytes(content.encode(encoding))
        else:
            book = Workbook()
            for row in content:
                book.active.append(row)
            book.save(path)
        return path

    return save


@pytest.fixture
def studio(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(EXAMPLES["studio"], tmp_path / "mine")


@pytest.fixture
def run(studio):
    def run(*words, code=0, business=studio):
        arguments = [*map(str, words), "--business", str(business)]
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result.output

    return run
