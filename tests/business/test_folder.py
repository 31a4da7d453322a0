import copy
import subprocess
import sys
import zoneinfo
from datetime import UTC, date, datetime, time
from decimal import Decimal
from pathlib import Path

import pytest

from atiende.business.folder import EXAMPLES, BusinessError, find_business, load_business
from atiende.business.zones import get_zone

STUDIO = (EXAMPLES["studio"] / "business.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["bistro", "clinic", "shop", "studio"])
def test_every_example_loads_by_name(name):
    assert load_business(find_business(name)).name


def test_the_studio_is_read_in_full():
    studio = load_business(EXAMPLES["studio"])
    salsa = studio.services["salsa"]
    assert studio.hours[0] == ((540, 780), (840, 1260))
    assert studio.hours[6] == ()
    assert studio.resources["laura"].hours is None
    assert salsa.sessions == ((1, time(19)), (3, time(19)), (5, time(10)))
    assert (salsa.is_class, salsa.seats, salsa.price) == (True, 12, 35000)
    assert studio.services["private"].resources == ("laura", "mateo")


@pytest.mark.parametrize(
    ("timezone", "expected"),
    [
        ("america/sao paulo", ("America/Sao_Paulo", "BR", "BRL", "pt")),
        ("America/Asuncion", ("America/Asuncion", "PY", "PYG", "es")),
        ("US/Eastern", ("US/Eastern", "US", "USD", "en")),
        ("Europe/Oslo", ("Europe/Oslo", "NO", "NOK", "es")),
        ("UTC", ("UTC", None, None, "es")),
    ],
)
def test_the_time_zone_gives_country_currency_and_language(load, timezone, expected):
    business = load(timezone=timezone)
    assert (business.timezone, business.country, business.currency, business.language) == expected


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("country: NO", "country", "NO"),
        ("country: México", "country", "MX"),
        ("Language: pt-BR", "language", "pt"),
        ("phone: +576015550100", "phone", "+576015550100"),
        ("phone: 0115550100", "phone", "0115550100"),
        ("closed on holidays: Sí", "closed_on_holidays", True),
        ("closed: 04/03/2027", "closed", {date(2027, 3, 4)}),
        ("address: Calle 45 # the old door", "address", "Calle 45"),
        ("welcome: “¡Hola! 💃🕺✨”", "welcome", "¡Hola! 💃🕺✨"),
        (r'welcome: "\ud83d\udc83"', "welcome", "💃"),
        ("website:", "website", None),
    ],
)
def test_a_value_is_read_as_it_was_meant(load, line, key, value):
    assert getattr(load(line), key) == value


def test_a_file_typed_loosely_equals_a_clean_one(load):
    clean = load("""
        hours: {mon-fri: ["09:00-13:00", "14:00-19:00"]}
        resources: {ana: {name: Ana María}}
        services:
          cut: {name: Cut, aliases: [corte, pelo], minutes: 90, price: 45000, with: [ana]}
          yoga: {name: Yoga, minutes: 60, seats: 5, sessions: ["tue 19:00", "thu 19:00"]}
    """)
    loose = load("""
        Hours:
          Lunes a Viernes: 9:00 \u2013 13:00, 2-7pm
          Sáb, Dom: cerrado
        resources:
          ana: Ana María
        services:
          cut:
            aliases: corte, pelo
            minutes: 1h30
            price: 45.000
            with: ana maria
          yoga: {minutes: 60 min, seats: "5", sessions: martes y jueves 19:00}
    """)
    assert loose == clean


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_encoding_does_not_matter(tmp_path, encoding, newline):
    (tmp_path / "business.yaml").write_text(STUDIO, encoding=encoding, newline=newline)
    assert load_business(tmp_path) == load_business(EXAMPLES["studio"])


def test_services_share_one_nameless_resource_when_none_is_listed(load):
    business = load("hours: {mon: 9-17}\nservices: {cut: {minutes: 30}, shave: {minutes: 15}}")
    [resource] = business.resources.values()
    assert resource.name == ""
    assert {service.resources for service in business.services.values()} == {(resource.id,)}


def test_an_appointment_without_with_takes_anyone(load):
    business = load("hours: {mon: 9-17}\nresources: {a: A, b: B}\nservices: {cut: {minutes: 30}}")
    assert business.services["cut"].resources == ("a", "b")


def test_anchors_and_merges_repeat_settings(load):
    business = load("""
        hours: {mon: 9-17}
        services:
          cut: &usual {minutes: 30, price: 12.5}
          dye: {<<: *usual, minutes: 60}
    """)
    assert (business.services["dye"].minutes, business.services["dye"].price) == (
        60,
        Decimal("12.5"),
    )


def test_a_folder_or_its_file_comes_before_an_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "studio").mkdir()
    (tmp_path / "studio/business.yaml").touch()
    assert find_business("studio").resolve() == tmp_path / "studio"
    assert find_business("studio/business.yaml").resolve() == tmp_path / "studio"


@pytest.mark.parametrize("name", ["nowhere", "~nobody-at-all/shop"])
def test_an_unknown_business_lists_the_examples(name):
    with pytest.raises(BusinessError, match="bistro, clinic, shop, studio"):
        find_business(name)


@pytest.mark.parametrize(
    ("file", "mend"), [("notes.txt", "atiende init"), ("business.yml", "Rename")]
)
def test_a_folder_without_the_file_says_what_to_do(tmp_path, file, mend):
    (tmp_path / file).touch()
    with pytest.raises(BusinessError, match=mend):
        load_business(tmp_path)


def test_zones_ignore_the_hosts_data(tmp_path):
    # A host on which Asunción still changes its clock, as New York does.
    script = f"""
import importlib.resources, pathlib, zoneinfo
from datetime import datetime
stale = pathlib.Path({str(tmp_path)!r}, "America/Asuncion")
stale.parent.mkdir()
stale.write_bytes((importlib.resources.files("tzdata") / "zoneinfo/America/New_York").read_bytes())
zoneinfo.reset_tzpath([{str(tmp_path)!r}])
from atiende.business.zones import get_zone
for find in (zoneinfo.ZoneInfo, get_zone):
    print(datetime(2027, 7, 14, tzinfo=find("America/Asuncion")).strftime("%z"))
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.split() == ["-0400", "-0300"]


def test_a_zone_is_one_object_in_any_case_and_survives_a_copy():
    zone = get_zone("europe/MADRID")
    assert isinstance(zone, zoneinfo.ZoneInfo)
    assert copy.deepcopy(datetime.now(UTC).astimezone(zone)).tzinfo is get_zone("Europe/Madrid")


def test_importing_the_loader_leaves_the_slow_libraries_out():
    script = "import sys, atiende.business.folder; print({'babel', 'holidays'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_the_manuals_example_loads(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/business.md").read_text(encoding="utf-8")
    example = manual.split("```yaml\n")[1].split("```")[0]
    (tmp_path / "business.yaml").write_text(example, encoding="utf-8")
    assert load_business(tmp_path).services["salsa"].is_class
