import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from typer.testing import CliRunner

from atiende.business.folder import load_business
from atiende.cli import app
from atiende.settings import Settings, load_settings
from tests.support.process import ATIENDE
from tests.support.talk import BRUNO, LUCIA

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def atiende(*arguments, typed=""):
    environment = os.environ | {"PYTHONUTF8": "1"}
    return subprocess.run(
        [*ATIENDE, *arguments],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=environment,
        check=False,
    )


def test_a_newcomer_starts_a_folder_and_books_by_number():
    assert CliRunner().invoke(app, ["init", "mine", "--example", "studio"]).exit_code == 0
    assert len(load_settings(Path("mine")).api_token.get_secret_value()) > 30
    chat = atiende("chat", "--business", "mine", typed="hola\n1\n2\n1\n")
    assert (chat.returncode, chat.stderr) == (0, "")
    assert "[2] Salsa" in chat.stdout
    assert "Tu reserva está confirmada" in chat.stdout


def test_a_blank_business_books_and_tells_nothing_of_an_example():
    assert CliRunner().invoke(app, ["init", "mine"]).exit_code == 0
    assert not [*Path("mine").glob("*.csv"), *Path("mine/docs").iterdir()]
    chat = atiende("chat", "--business", "mine", typed="hola\n1\n1\n")
    assert "Tu reserva está confirmada" in chat.stdout


def test_the_blank_business_loads_with_its_samples_uncommented():
    CliRunner().invoke(app, ["init", "mine"])
    file = Path("mine/business.yaml")
    file.write_text(re.sub(r"(?m)^( *)# (?= *\w+:)", r"\1", file.read_text("utf-8")), "utf-8")
    assert load_business(file.parent).services["visit"].resources == ("ana",)


def test_init_names_the_sample_answers_that_it_copies():
    said = CliRunner().invoke(app, ["init", "mine", "--example", "studio"]).output
    assert "mine/catalog.csv, mine/docs/preguntas.md" in said


def test_the_version_is_told():
    assert re.fullmatch(r"atiende \d\S+\n", CliRunner().invoke(app, ["--version"]).output)


def test_chat_goes_on_without_the_console_when_the_database_is_broken():
    CliRunner().invoke(app, ["init", "mine"])
    Path("mine/atiende.db").write_text("not a database")
    chat = atiende("chat", "--business", "mine", typed="hola\n")
    assert "Mi negocio" in chat.stdout and "console are left out" in chat.stderr


def test_init_overwrites_nothing():
    Path("business.yaml").write_text("mine")
    result = CliRunner().invoke(app, ["init", "."])
    assert (result.exit_code, os.listdir()) == (2, ["business.yaml"])  # noqa: PTH208
    assert "would be overwritten" in result.output


def test_json_chat_answers_each_line_with_one_line():
    lines = [
        {"at": "2027-03-01T10:00:00-05:00"},
        {"from": LUCIA, "text": ["una privada", "el jueves a las 5"]},
        {"from": LUCIA, "tap": "1:1"},
        {
            "from": BRUNO,
            "book": {"service": "private", "start": "2027-03-04T17:00", "resource": "laura"},
        },
        {"at": "2027-02-01T10:00:00-05:00"},
        {"text": "hola"},
        {"from": LUCIA},
    ]
    typed = "".join(f"{json.dumps(line)}\n" for line in lines) + "{oops\n"
    output = atiende("chat", "--business", "studio", "--json", typed=typed).stdout
    clock, asked, booked, taken, backwards, nobody, state, broken = map(
        json.loads, output.splitlines()
    )
    assert clock == {"replies": []}
    assert asked["understood"] == {
        "intent": "book",
        "date": "2027-03-04",
        "time": "17:00",
        "sure": True,
    }
    assert (asked["awaiting"], asked["replies"][0]["to"]) == ("confirmation", LUCIA)
    booking = {"service": "private", "start": "2027-03-04T17:00", "resource": "laura", "seats": 1}
    assert booked["bookings"] == state["bookings"] == [booking]
    for answer, cause in (
        (taken, "taken"),
        (backwards, "forward"),
        (nobody, "from"),
        (broken, "JSON"),
    ):
        assert cause in answer["error"]


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("business.yaml", "name: X\ntimezone: Bogota/America", "business.yaml:2"),
        (".env", "BURST_SECONDS=soon", "BURST_SECONDS"),
        (".env", "META_APP_SECRET=abc", "META_PHONE_NUMBER_ID is needed"),
        (".env", "PUBLIC_URL=desk.example", "https://"),
    ],
)
def test_a_mistake_is_named_without_a_traceback(file, text, cause):
    Path("business.yaml").write_text("name: X\ntimezone: America/Lima")
    Path(file).write_text(text)
    result = atiende("serve", "--port", "0")
    assert result.returncode == 2
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_environment_wins_over_an_env_file_in_any_encoding(monkeypatch, encoding):
    Path(".env").write_text("BURST_SECONDS=2\r\nSEND_PER_SECOND=5\r\nAPI_TOKEN=\r\n", encoding)
    monkeypatch.setenv("SEND_PER_SECOND", "7")
    settings = load_settings(Path())
    assert (settings.burst_seconds, settings.send_per_second, settings.api_token) == (2, 7, None)


def test_the_example_settings_are_those_that_init_writes():
    assert (ROOT / ".env.example").read_text() == (ROOT / "atiende/cli/env.example").read_text()


def test_every_setting_is_documented():
    documented = set(re.findall(r"`([A-Z_]+)`", (ROOT / "docs/settings.md").read_text("utf-8")))
    assert {name.upper() for name in Settings.model_fields} <= documented
