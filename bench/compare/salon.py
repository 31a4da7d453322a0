"""One large business, served from its folder, for the measures that concern Atiende alone."""

from contextlib import contextmanager
from datetime import timedelta

from bench.compare.processes import run_atiende
from bench.compare.systems import time_turn
from bench.compare.workload import Conversation, Failed, Turn
from tests.fakes import FakeModel
from tests.support.front import MONDAY

_CHAIRS = 40
_BUSINESS = f"""
id: salon
name: Salón Alba
timezone: America/Bogota
country: CO
hours: {{mon-sun: ["08:00-20:00"]}}
resources: {{{", ".join(f"chair{n}: {{name: Silla {n}}}" for n in range(_CHAIRS))}}}
services:
  cut: {{name: Corte, minutes: 30, price: 30000}}
  colour: {{name: Tinte, minutes: 90, price: 120000}}
"""
_QUESTION, _ANSWER = "¿tienen parqueadero?", "Tenemos parqueadero gratis para clientes."


def write_folder(folder):
    (folder / "docs").mkdir(parents=True)
    (folder / "business.yaml").write_text(_BUSINESS, "utf-8")
    (folder / "docs" / "preguntas.md").write_text(f"## Parqueadero\n{_ANSWER}\n", "utf-8")


def visit(customer):
    """Books, asks, looks up and cancels, which leaves the diary as it was."""
    day = MONDAY + timedelta(days=2 + customer % 25)
    request = f"quiero un corte el {day.day}/{day.month} a las {1 + customer % 6} pm"
    texts = [request, "sí", _QUESTION, "¿cuándo es mi cita?", "cancela mi cita", "sí"]
    turns = [Turn(f"+57300{customer:07}", [text]) for text in texts]
    return Conversation(f"customer {customer}", "salon", MONDAY, steps=turns)


class _Answer:
    missing = ()

    def __call__(self, body):
        question = {"intent": "question", "text": _QUESTION, "answer": _ANSWER}
        return {"language": "es", "requests": [question | {"search": False, "interest": None}]}


class Salon:
    def __init__(self, name, server, model, number, customers):
        self.name, self.server, self.model, self.number = name, server, model, number
        self.conversations = [visit(customer) for customer in customers]
        self.numbers = [number] * len(customers)

    def prepare(self):
        """Each visit has undone itself."""

    def play(self, conversation, number):
        return [(turn, time_turn(number, turn.sender, turn.texts)) for turn in conversation.turns]

    def check(self):
        for conversation in self.conversations:
            last = self.number.sent_to(conversation.turns[0].sender)[-1].text
            if "cancelé" not in last:
                raise Failed(f"{conversation.name} ended with {last!r}.")


@contextmanager
def open_salon(folder, exchange, customers, **settings):
    number = exchange.new_number()
    with FakeModel() as model:
        model.answer = _Answer()
        env = number.env | model.env | settings | {"BENCH_LEAD": str(number.set_clock(MONDAY))}
        with run_atiende(folder, ".", env) as server:
            number.webhook_url = server.url
            yield Salon(folder.name, server, model, number, customers)
