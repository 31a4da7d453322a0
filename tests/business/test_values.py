from decimal import Decimal

import pytest

from atiende.business.dates import parse_dates
from atiende.business.mistakes import BadValue
from atiende.business.prices import parse_price
from atiende.business.weekly import parse_days, parse_periods, parse_sessions, show_clock


@pytest.mark.parametrize(
    ("text", "country", "amount"),
    [
        ("$ 45.000", "CO", "45000"),
        ("1.200.000", "CO", "1200000"),
        ("1'200.000 COP", "CO", "1200000"),
        ("45 000 pesos", None, "45000"),
        ("12,5", "ES", "12.50"),
        ("1.250,00 €", "ES", "1250"),
        ("$1,250.50", "MX", "1250.50"),
        ("1,250", "MX", "1250"),
        ("R$ 1.250,50", "BR", "1250.50"),
        ("1250.50", "BR", "1250.50"),
        ("S/. 80", "PE", "80"),
        ("Gs. 150.000", "PY", "150000"),
        ("Gratis", "CO", "0"),
    ],
)
def test_a_price_follows_the_country(text, country, amount):
    assert parse_price(text, country) == Decimal(amount)


def test_words_are_no_price_rather_than_zero():
    assert parse_price("Consultar", "CO") is None


@pytest.mark.parametrize(
    ("text", "country"),
    [
        ("45,000", "CO"),
        ("45.000", "MX"),
        ("45.000", None),
        ("1.250.50", "CO"),
        ("45 mil", "CO"),
        ("desde 40", "ES"),
        ("40-50", "ES"),
        ("-5", "US"),
        (".50", "US"),
        ("50 €", "US"),
    ],
)
def test_a_doubtful_price_is_refused(text, country):
    with pytest.raises(BadValue):
        parse_price(text, country, "USD")


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("MON-FRI", [0, 1, 2, 3, 4]),
        ("de lunes a miércoles", [0, 1, 2]),
        ("Segunda-feira até terça-feira", [0, 1]),
        ("sex \u2013 seg", [4, 5, 6, 0]),
        ("mon, wed", [0, 2]),
        ("lun-mié-vie", [0, 2, 4]),
        ("Tues. & Thurs.", [1, 3]),
        ("Sábados y domingos", [5, 6]),
        ("todos los días", [0, 1, 2, 3, 4, 5, 6]),
    ],
)
def test_days_are_read_in_three_languages(text, days):
    assert parse_days(text) == days


@pytest.mark.parametrize(
    ("text", "periods"),
    [
        ("9:00 - 13:00", [(540, 780)]),
        ("9am-5pm", [(540, 1020)]),
        ("9-5pm", [(540, 1020)]),
        ("2-6pm", [(840, 1080)]),
        ("de 9 a. m. a 12 p. m.", [(540, 720)]),
        ("8h às 12h e 13h30 às 18h", [(480, 720), (810, 1080)]),
        ("9.30\u201414.00", [(570, 840)]),
        ("6:00-14:00", [(360, 840)]),
        ("20:00-02:00", [(1200, 1560)]),
        ("6pm-12am", [(1080, 1440)]),
        ("00:00-24:00", [(0, 1440)]),
        ("24 horas", [(0, 1440)]),
        ("Closed", []),
    ],
)
def test_periods_are_read_as_people_write_them(text, periods):
    assert parse_periods(text) == periods


@pytest.mark.parametrize("text", ["9-5", "2-6", "8pm-11", "9:00", "9-9", "09:00-25:00", "9:75-12"])
def test_a_doubtful_period_is_refused(text):
    with pytest.raises(BadValue):
        parse_periods(text)


@pytest.mark.parametrize(
    ("text", "sessions"),
    [
        ("Tue 7pm", ["1 19:00"]),
        ("martes y jueves a las 19:30", ["1 19:30", "3 19:30"]),
        ("terça às 19h", ["1 19:00"]),
        ("sat 10:00, 12:00, sun 11:00", ["5 10:00", "5 12:00", "6 11:00"]),
    ],
)
def test_sessions_are_read_as_people_write_them(text, sessions):
    assert [f"{s.weekday} {show_clock(s.minute)}" for s in parse_sessions(text)] == sessions


@pytest.mark.parametrize("text", ["19:00", "tue", "tue 5:00", "tue 24:00", "tue 19:00, thu"])
def test_a_doubtful_session_is_refused(text):
    with pytest.raises(BadValue):
        parse_sessions(text)


@pytest.mark.parametrize(
    ("text", "country", "days"),
    [
        ("03/04/2027", "CO", ["2027-04-03"]),
        ("03/04/27", "US", ["2027-03-04"]),
        ("25.12.2027", None, ["2027-12-25"]),
        ("25 de diciembre de 2027", "CO", ["2027-12-25"]),
        ("Dec 25, 2027 and 2027-1-1", "US", ["2027-12-25", "2027-01-01"]),
        ("2027-12-31 - 2028-01-02", "US", ["2027-12-31", "2028-01-01", "2028-01-02"]),
        ("del 30/06/2027 al 01/07/2027", "ES", ["2027-06-30", "2027-07-01"]),
    ],
)
def test_dates_follow_the_country(text, country, days):
    assert [str(day) for day in parse_dates(text, country)] == days


@pytest.mark.parametrize(
    ("text", "country"),
    [
        ("03/04/2027", None),
        ("03/17/2027", "CO"),
        ("25/12", "CO"),
        ("2027-03-05 to 2027-03-01", "CO"),
        ("2027-03-05 to 2072-03-06", "CO"),
    ],
)
def test_a_doubtful_date_is_refused(text, country):
    with pytest.raises(BadValue):
        parse_dates(text, country)


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("media hora", 30),
        ("meia hora", 30),
        ("Una hora", 60),
        ("hora y media", 90),
        ("2 horas e meia", 150),
        ("an hour and a half", 90),
        ("1 hora y 15 minutos", 75),
    ],
)
def test_a_length_in_words(load, text, minutes):
    business = load(f"hours: {{mon: 9-17}}\nservices: {{cut: {{minutes: {text}}}}}")
    assert business.services["cut"].minutes == minutes


@pytest.mark.parametrize("text", ["Ana y Beto, Luz y Sol", "a e b; Luz y Sol"])
def test_staff_are_listed_as_in_a_sentence(load, text):
    business = load(f"""
        hours: {{mon: 9-17}}
        resources: {{a: Ana, b: Beto, luz: Luz, sol: Sol, duo: Luz y Sol}}
        services: {{cut: {{minutes: 30, with: "{text}"}}}}
    """)
    assert business.services["cut"].resources == ("a", "b", "duo")
