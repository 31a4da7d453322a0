import re

import pytest

from atiende.business.folder import EXAMPLES, load_business
from atiende.business.phones import BadPhone, parse_phone
from atiende.business.weekly import parse_days, parse_periods

HEAD = "name: Salón\ntimezone: America/Bogota\n"
SAVED = {
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "cp1252": lambda text: text.encode("cp1252"),
    "utf-16": lambda text: text.encode("utf-16"),
    "no-break spaces": lambda text: text.replace("  ", "\xa0\xa0"),
    "tab indents": lambda text: text.replace("  ", "\t"),
    "tabs after keys": lambda text: text.replace(": ", ":\t").replace("\n", "\t\n"),
    "copied from a chat": lambda text: f"```yaml\n{text}```\n",
    "capital keys": lambda text: re.sub(r"(?m)^\w+:", lambda key: key[0].title(), text),
    "curly quotes": lambda text: re.sub(r'"([^"#]*)"(?=[],\n])', r"“\1”", text),
}


@pytest.fixture
def load(tmp_path):
    """Loads a whole file, byte for byte."""

    def load(content):
        data = content if isinstance(content, bytes) else content.encode()
        (tmp_path / "business.yaml").write_bytes(data)
        return load_business(tmp_path)

    return load


@pytest.mark.parametrize("example", EXAMPLES)
@pytest.mark.parametrize("way", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(load, example, way):
    text = (EXAMPLES[example] / "business.yaml").read_text(encoding="utf-8")
    assert load(SAVED[way](text)) == load_business(EXAMPLES[example])


@pytest.mark.parametrize(
    "name", ["Ñ", "Açaí & Pão", "¡¡Uñas!! 💅✨💖💅✨💖", "★★★ Spa ★★★", "NO", "1.50", "Sushi 寿司"]
)
def test_a_name_stays_as_it_was_typed(load, name):
    assert load(f"name: {name}\ntimezone: UTC").name == name


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("country: México", "country: MX"),
        ("country: no", "country: Norway"),
        ("language: Português", "language: pt"),
        ("language: pt-BR", "language: pt"),
        ("Closed on holidays: Sí", "closed_on_holidays: true"),
        ("booking: {notice-minutes: 1h30}", "booking: {notice_minutes: 90}"),
        ("booking: {horizon_days: 30 días}", "booking: {horizon_days: 30}"),
        ("hours:\n  sábado: 9 a 14\n  domingo: cerrado", 'hours: {sat: ["09:00-14:00"]}'),
        ("resources: {ana: Ana}", "resources: {ana: {name: Ana}}"),
        (
            "resources:\n  ana:\n    aliases: Anita, Ani",
            "resources: {ana: {aliases: [Anita, Ani]}}",
        ),
        ("resources: {a: &t {seats: 2}, b: {<<: *t}}", "resources: {a: {seats: 2}, b: {seats: 2}}"),
        ("address:\nservices:\nclosed: []", ""),
    ],
)
def test_a_value_as_people_type_it_equals_the_clean_one(load, typed, clean):
    assert load(HEAD + typed) == load(HEAD + clean)


@pytest.mark.parametrize(
    ("zone", "follows"),
    [
        ("america/bogota", ("CO", "COP", "es")),
        ("America/Bogotá", ("CO", "COP", "es")),
        ("America/São Paulo", ("BR", "BRL", "pt")),
        ("America/New_York", ("US", "USD", "en")),
        ("America/Argentina/Buenos_Aires", ("AR", "ARS", "es")),
        ("UTC", (None, None, "es")),
    ],
)
def test_country_currency_and_language_follow_the_time_zone(load, zone, follows):
    business = load(f"name: Salón\ntimezone: {zone}")
    assert (business.country, business.currency, business.language) == follows


@pytest.mark.parametrize(
    ("text", "days"),
    [
        *((text, [0, 1, 2, 3, 4]) for text in ("Lunes a Viernes", "seg-sex", "L-V", "M-F")),
        ("de segunda-feira a sexta-feira", [0, 1, 2, 3, 4]),
        ("Sábados y domingos", [5, 6]),
        ("weekends", [5, 6]),
        ("fri-mon", [4, 5, 6, 0]),
        ("Mon/Wed/Fri", [0, 2, 4]),
    ],
)
def test_days_are_read_in_three_languages(text, days):
    assert parse_days(text) == days


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("9am – 5:30 PM", [(9, 17.5)]),
        ("das 9h às 18h30", [(9, 18.5)]),
        ("de 9 a 13 y de 14 a 18", [(9, 13), (14, 18)]),
        ("8:00 a. m. - 12:00 m.", [(8, 12)]),
        ("2-6pm", [(14, 18)]),
        ("9-5pm", [(9, 17)]),
        ("8pm-2am", [(20, 26)]),
        ("18:00-00:00", [(18, 24)]),
        ("24 horas", [(0, 24)]),
        ("Fechado", []),
    ],
)
def test_periods_are_read_on_either_clock(text, hours):
    assert [(period.start / 60, period.end / 60) for period in parse_periods(text)] == hours


@pytest.mark.parametrize("typed", ["300 555 0101", "(300) 555-0101", "+57 300 555 0101"])
def test_a_phone_without_a_code_is_in_the_businesss_country(typed):
    assert parse_phone(typed, "CO") == "+573005550101"


@pytest.mark.parametrize("typed", ["", "12", "call me"])
def test_what_is_not_a_phone_is_refused_with_an_example(typed):
    with pytest.raises(BadPhone, match="Write it like"):
        parse_phone(typed, "CO")
