from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from atiende.business.folder import EXAMPLES, BusinessError, load_business

OPEN = "hours: {mon-fri: 9-17}\n"
CLASS = "minutes: 60, seats: 5, sessions"


@pytest.mark.parametrize(
    ("text", "place", "mend"),
    [
        ("hours:\n  mon: 9-17\n\ttue: 9-17", "5", "spaces, not tabs"),
        ("hours:\n  mon: 6-2am", "4: hours.mon", '"06:00" or "18:00"'),
        ("welcome: Hola: pasa", "3", "in quotes"),
        ('welcome: "Hola\nphone: 1\n', "3", "Close the quotes"),
        ("closed: [2027-01-01\nphone: 1\n", "3", "Close the bracket"),
        ("welcome: Hola\x07", "3", "control character"),
        ("name: Luna", "3: name", "already on line 1"),
        ("adress: x", "3: adress", 'Did you mean "address"?'),
        ("Dirección: x", "3: Dirección", 'Did you mean "address"?'),
        ("horario: x", "3: horario", 'Did you mean "hours"?'),
        (OPEN + "services: {a: {minutes: 5, preço: 1}}", "4: services.a.preço", '"price"?'),
        (OPEN + "services: {a: {minutes: 5, with: todos}}", "4: services.a.with", "Remove this"),
        ("colour: x", "3: colour", "The keys here are"),
        ("address: Calle 45 # 13-20", "3: address", "in quotes"),
        ("phone: [1, 2]", "3: phone", "One value"),
        ("country: Colonbia", "3: country", 'Did you mean "Colombia"?'),
        ("currency: pesos", "3: currency", "three-letter"),
        ("language: fr", "3: language", "es, pt or en"),
        ("closed_on_holidays: maybe", "3: closed_on_holidays", "true or false"),
        ("closed:\n- 2027-01-01\n- 2027-02-30", "5: closed", "not a date"),
        ("booking: {step_minutes: 0}", "3: booking.step_minutes", "from 1 to"),
        ("hours: 9-17", "3: hours", "mon-fri: 09:00-17:00"),
        ("hours: {mnday: 9-17}", "3: hours.mnday", "not a day"),
        ("hours: {mon-fri: [9-14, 13-17]}", "3: hours.mon-fri", "overlaps Monday 13:00-17:00"),
        ("hours: {sun: 20:00-02:00, mon: 01:00-09:00}", "3: hours.sun", "overlaps Sunday"),
        ("hours:\n  mon-fri: 9-17\n  fri: 9-13", "5: hours.fri", "Friday already has hours"),
        ("services: {cut: {minutes: 30}}", "3: services.cut", 'Add or widen "hours"'),
        (OPEN + "services: {cut: {price: 1}}", "4: services.cut.minutes", "minutes: 60"),
        (OPEN + "services: {cut: {minutes: 600}}", "4: services.cut", "longest period has 480"),
        (OPEN + "services: {a: {minutes: 5, seats: 3}}", "4: services.a.seats", "Only a class"),
        (OPEN + "services: {a: {minutes: 5, ask_party_size: yes}}", "4: services.a", '"seats"'),
        (
            OPEN + "resources: {laura: Laura}\nservices: {a: {minutes: 5, with: lara}}",
            "5: services.a.with",
            'Did you mean "laura"?',
        ),
        ("services: {a: {minutes: 5, sessions: tue 19:00}}", "3: services.a.seats", "seats: 12"),
        (f"services: {{a: {{{CLASS}: [tue 19:00, tue 19:30]}}}}", "3: services.a", "overlap"),
        (
            f"services:\n  a: {{{CLASS}: sun 23:30}}\n  b: {{{CLASS}: mon 00:00}}",
            "5: services.b",
            'so does "a" on Sunday 23:30-00:30',
        ),
        (
            f"resources: {{x: X, y: Y}}\nservices: {{a: {{{CLASS}: tue 19:00}}}}",
            "4: services.a.with",
            "with: x",
        ),
    ],
)
def test_a_mistake_gives_its_line_key_and_mend(load, text, place, mend):
    with pytest.raises(BusinessError) as error:
        load(text)
    [line] = str(error.value).splitlines()
    assert f"business.yaml:{place}: " in line
    assert mend in line


@pytest.mark.parametrize("timezone", ["Bogota", "Bogotá", "Colombia/Bogota"])
def test_an_unknown_zone_suggests_the_right_one(load, timezone):
    with pytest.raises(BusinessError, match=r':2: timezone: .* Did you mean "America/Bogota"'):
        load(timezone=timezone)


def test_holidays_need_a_country(load):
    with pytest.raises(BusinessError, match="country: CO"):
        load("closed_on_holidays: true", timezone="UTC")


def test_all_mistakes_are_told_at_once_in_order(load):
    with pytest.raises(BusinessError) as error:
        load(f"""\
            services:
              a: {{{CLASS}: tue 19:00, price: 1-2}}
              b: {{{CLASS}: tue 19:30}}
            hours: {{mon: 9-5}}
            fone: 1
        """)
    lines = str(error.value).splitlines()
    assert [line.split("business.yaml:")[1][0] for line in lines] == list("4567")


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("# padding\n" * 30_000, "256 KB"),
        ("closed: " + "[" * 2000, "10 levels"),
        ("closed: &self [*self]", "10 levels"),
        (
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(8)),
            "20000 values",
        ),
    ],
    ids=["size", "nesting", "cycle", "aliases"],
)
def test_an_outsized_file_names_the_limit(load, text, limit):
    with pytest.raises(BusinessError, match=limit):
        load(text)


@pytest.mark.parametrize("content", [b"", b"- a", b"hello", rb'a: "\U99999999"', bytes(range(256))])
def test_a_file_that_is_no_business_is_refused(tmp_path, content):
    (tmp_path / "business.yaml").write_bytes(content)
    with pytest.raises(BusinessError):
        load_business(tmp_path)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(
    example=st.sampled_from(sorted(EXAMPLES)),
    at=st.integers(0, 1000),
    cut=st.integers(0, 12),
    typed=st.text(" \n:-,.#[]{}\"'&*!?019apmhé", max_size=4),
)
def test_no_slip_of_the_keyboard_gives_a_traceback(tmp_path_factory, example, at, cut, typed):
    text = (EXAMPLES[example] / "business.yaml").read_text(encoding="utf-8")
    at %= len(text)
    folder = tmp_path_factory.mktemp("slip")
    (folder / "business.yaml").write_text(text[:at] + typed + text[at + cut :], encoding="utf-8")
    with suppress(BusinessError):
        load_business(folder)


@pytest.mark.parametrize(
    ("written", "meant"),
    [("America/Ciudad de México", "America/Mexico_City"), ("Nova York", "America/New_York")],
)
def test_a_city_in_the_owners_language_finds_its_zone(load, written, meant):
    with pytest.raises(BusinessError, match=f'Did you mean "{meant}"'):
        load(timezone=written)
