"""The businesses. Each has a word that no other uses, in every name and fact that it gives."""

from dataclasses import dataclass

from tests.faults.provider import UnreliableMeta

WORDS = (
    *("Zafiro", "Topacio", "Granate", "Amatista", "Obsidiana", "Turquesa", "Malaquita"),
    *("Alabastro", "Basalto", "Cuarzo", "Berilo", "Jaspe", "Pirita", "Fluorita", "Azurita"),
    *("Circonio", "Feldespato", "Olivino", "Peridoto", "Rodonita"),
)
SEATS = {"cut": 1, "massage": 1, "yoga": 2}

_BUSINESS = """
name: Casa {word}
language: es
country: CO
timezone: America/Bogota
hours: {{mon-sun: ["08:00-20:00"]}}
resources:
  a: {{name: Silla A}}
  b: {{name: Silla B}}
  bed: {{name: Camilla}}
  hall: {{name: Sala}}
services:
  cut: {{name: Corte {word}, aliases: [corte], minutes: 30, with: [a, b]}}
  massage: {{name: Masaje {word}, aliases: [masaje], minutes: 60, with: [bed]}}
  yoga:
    name: Yoga {word}
    aliases: [yoga]
    minutes: 60
    with: [hall]
    seats: {seats}
    sessions: [mon 18:00, tue 18:00, wed 18:00, thu 18:00, fri 18:00, sat 18:00, sun 18:00]
"""
_FACTS = "# Parqueadero\n\nEl parqueadero de Casa {word} es gratuito.\n"


@dataclass(frozen=True)
class Salon:
    word: str
    meta: UnreliableMeta

    @property
    def id(self):
        return self.word.lower()

    @property
    def registration(self):
        files = {
            "business.yaml": _BUSINESS.format(word=self.word, seats=SEATS["yoga"]),
            "docs/facts.md": _FACTS.format(word=self.word),
        }
        return {"id": self.id, "files": files, "settings": self.meta.env}


def new_salon(number, mishaps):
    """Half have a webhook address of their own, and half share one."""
    salon = Salon(WORDS[number], UnreliableMeta(number, mishaps))
    if number % 2:
        salon.meta.path = f"/b/{salon.id}/meta/whatsapp"
    return salon


def words_in(text):
    return {word for word in WORDS if word in text}
