import pytest
from typer.testing import CliRunner

from atiende.cli import app

HEAD = "- name: a\n  business: studio\n  now: 2027-03-01T10:00\n  steps:\n    - say: hola\n"


@pytest.mark.parametrize(
    ("steps", "code", "said"),
    [
        ("", 2, "checks nothing"),
        ("    - expect: {reply_lacks: '$5'}", 0, "Warning: a: in '$5'"),
        (r"    - expect: {reply_lacks: '\$5'}", 0, "1 passed"),
    ],
)
def test_a_test_that_cannot_fail_is_pointed_out(tmp_path, steps, code, said):
    (tmp_path / "tests.yaml").write_text(HEAD + steps)
    result = CliRunner().invoke(app, ["eval", str(tmp_path / "tests.yaml")])
    assert result.exit_code == code
    assert said in result.output
    assert ("Warning" in result.output) == ("Warning" in said)
