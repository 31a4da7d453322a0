"""Invented businesses, and readings written out short enough to fit in a table.

The sentences in these tests are model-written and model-labelled.
"""

from datetime import datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from atiende.business.folder import find_business, load_business
from atiende.language.reader import Cue, Reader

THURSDAY = "2027-03-04T08:00"

INVENTED = {
    "salon": """
        language: es
        timezone: America/Mexico_City
        country: MX
        resources: {rosa: {name: Rosa}, domingo: {name: Domingo}, mario: {name: Mario López},
                    maria: {name: María José}}
        services:
          cut: {name: Corte de cabello, aliases: [corte de pelo], minutes: 30, with: [rosa]}
          combo: {name: Corte y barba, minutes: 60, with: [mario, domingo]}
          dye: {name: Tinte, minutes: 60, with: [rosa]}
          nails: {name: Manicura, aliases: [uñas], minutes: 60, with: [maria]}
          massage: {name: Masaje 60 minutos, minutes: 60, with: [maria]}
          first: {name: Primera consulta, minutes: 30, with: [maria]}""",
    "vet": """
        language: pt
        timezone: America/Sao_Paulo
        country: BR
        resources: {marco: {name: Dr. Marco}, ana: {name: Dra. Ana Paula}}
        services:
          visit: {name: Consulta, minutes: 30, with: [marco, ana]}
          bath: {name: Banho, minutes: 30, with: [ana]}
          groom: {name: Banho e tosa, minutes: 60, with: [ana]}
          shot: {name: Vacinação, minutes: 30, with: [marco]}""",
    "garage": """
        language: en
        timezone: America/Chicago
        country: US
        resources: {will: {name: Will}, april: {name: April}}
        services:
          oil: {name: Oil change, minutes: 30, with: [will, april]}
          brakes: {name: Brake check, aliases: [brakes], minutes: 60, with: [april]}""",
}


@cache
def business(name):
    if name not in INVENTED:
        return load_business(find_business(name))
    with TemporaryDirectory() as folder:
        heading = f'        name: {name}\n        hours: {{mon-sat: ["09:00-19:00"]}}'
        Path(folder, "business.yaml").write_text(heading + INVENTED[name], "utf-8")
        return load_business(Path(folder))


@cache
def reader(name):
    return Reader(business(name))


def cue(name, now=THURSDAY, **asked):
    place = business(name)
    return Cue(datetime.fromisoformat(now).replace(tzinfo=place.zone), place.language, **asked)


def read(name, text, **circumstances):
    """` // ` separates the messages of a burst."""
    return reader(name).read(text.split(" // "), cue(name, **circumstances))


def brief_times(whens):
    """As in "03-12~03-05 17:00|05:00; 03-08..03-14 >12:00 <19:00"."""
    return "; ".join(map(_brief_time, whens))


def _brief_time(when):
    days = [("", when.day), ("..", when.last_day), ("~", when.rival_day)]
    parts = [
        "".join(f"{mark}{day:%m-%d}" for mark, day in days if day),
        "|".join(f"{time:%H:%M}" for time in when.times),
        when.after and f">{when.after:%H:%M}",
        when.before and f"<{when.before:%H:%M}",
        when.zone,
    ]
    return " ".join(filter(None, parts))


def brief(reading):
    """As in "cancel which=03-09 + book service=dye when=03-11"."""
    return " + ".join(map(_brief_command, reading.commands))


def _brief_command(command):
    details = dict(command) | {
        "when": brief_times(command.when),
        "avoid": brief_times(command.avoid),
        "which": command.which and _brief_time(command.which),
    }
    said = (f"{key}={value}" for key, value in details.items() if value and key not in _LEFT_OUT)
    return " ".join([command.intent, *said])


_LEFT_OUT = ("intent", "text", "relation")
