import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from atiende.business.folder import EXAMPLES
from atiende.cli import app

TESTS = """
- name: books <by> button
  now: 2027-03-01T10:00:00-05:00
  tags: [good]
  steps:
    - say: salsa on thursday
    - expect: {awaiting: confirmation, replies: 1, reply_has: 'march 4', reply_lacks: [friday]}
    - tap: confirm
    - confirm: yes
    - expect: {awaiting: null, bookings: [{service: salsa, start: 2027-03-04T19:00}]}
- name: expects too much
  now: 2027-03-01T10:00:00-05:00
  steps:
    - say: [hola, buenas]
    - expect: {bookings: [{service: salsa}]}
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    shutil.copy(EXAMPLES["studio"] / "business.yaml", tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("atiende.cli.evaluate.configure_logs", lambda level: None)

    def evaluate(text, *options):
        Path("tests.yaml").write_text(text)
        return CliRunner().invoke(app, ["eval", "tests.yaml", *options])

    return evaluate


def test_a_failure_shows_its_transcript_and_reaches_the_junit_file(run):
    result = run(TESTS, "--junit", "out/results.xml", "--repeat", "2")
    assert result.exit_code == 1
    for shown in (
        "> buenas",
        "[Reservar]",
        "step 2: bookings are []",
        "pass^2: 50.0%",
        "2.00 messages",
    ):
        assert shown in result.output
    cases = ElementTree.parse("out/results.xml").iter("testcase")
    assert [(case.get("name"), len(case)) for case in cases] == [
        ("books <by> button", 0),
        ("expects too much", 1),
    ]


def test_tags_choose_tests(run):
    result = run(TESTS, "--tag", "good")
    assert (result.exit_code, result.output.splitlines()[-1]) == (0, "1 passed, 0 failed")


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (TESTS.replace("- tap", "- tapp"), (), "test 1 (books <by> button), step 3 tapp"),
        (TESTS.replace("'march 4'", "'march ('"), (), "not a regular expression"),
        (TESTS.replace("tags: [good]", "business: nowhere"), (), 'no business "nowhere"'),
        (TESTS, ("--tag", "bad"), "The tags in those files are: good"),
        ("- [", (), "line 1"),
        ("", (), "a list of tests"),
    ],
)
def test_a_mistake_is_named(run, text, options, cause):
    result = run(text, *options)
    assert result.exit_code == 2
    assert cause in result.output
