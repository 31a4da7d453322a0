from textwrap import dedent

import pytest

from atiende.business.folder import load_business


@pytest.fixture
def load(tmp_path):
    """Loads a business.yaml. Lines 1 and 2 are its name and its time zone."""

    def load(text="", timezone="America/Bogota"):
        whole = f"name: Sol\ntimezone: {timezone}\n{dedent(text)}"
        (tmp_path / "business.yaml").write_text(whole, encoding="utf-8")
        return load_business(tmp_path)

    return load
