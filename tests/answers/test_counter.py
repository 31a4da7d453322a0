"""Whole turns at a hardware shop, with no model."""

import shutil
from pathlib import Path

import pytest
import structlog
from sqlalchemy import select

from atiende import AtiendeError, Order, Product
from atiende.domain.effects import SaveLead
from atiende.graph.team import Team
from atiende.runtime.rehearsal import rehearse
from atiende.settings import Settings
from atiende.store import tables
from atiende.tools.knowledge import watched
from tests.answers.desk import knowledge_of, scene

SHOP = Path(__file__).parent / "businesses/hardware"


@pytest.mark.parametrize(
    ("said", "start", "lacks"),
    [
        ("¿tienen cable 14?", "No encuentro exactamente", "14"),
        ("¿tienen cable 12?", "*Cable #12", "parecido"),
        ("precio de la broca de 3/8", "No encuentro exactamente", "Tenemos"),
        ("precio de la broca de 1/2", "*Broca para concreto 1/2*: $9.500", "1/4"),
        ("¿cuánto valen 4 brocas?", "Tenemos:", "parecido"),
        ("m1", "*Martillo", "Cable"),
        ("precio del 007", "*Taladro percutor", "20V"),
        ("el martillo vale 20 mil cierto?", "*Martillo 16 oz*: $27.000", "20"),
        ("¿alquiler de andamio?", "*Alquiler*\n• Andamio · Día: $12.000", "|"),
        ("hágame un descuento en el martillo", "Los precios son", "5%"),
        ("su cel es 3105550102", "Perdona", "Nequi"),
        ("¿y el 1001?", "Pedido 1001: Enviado", "A-17"),
        ("¿y el 1002?", "No encuentro ese pedido", "Ajeno"),
        ("pedido A-17", "Pedido A-17: Devuelto", "1001"),
        ("y el A-17?", "Pedido A-17: Devuelto", "1001"),
        ("mi número de guía", "Pedido A-17", "Ajeno"),
    ],
)
def test_the_answer_fits(front_desk, said, start, lacks):
    text = front_desk(SHOP).say(said).text
    assert text.startswith(start)
    assert lacks not in text


def test_a_haggler_hears_of_the_discount_that_fits(front_desk):
    assert "5% de descuento" in front_desk(SHOP).say("¿me hace descuento en el cemento?").text


async def test_the_unanswered_half_is_kept():
    knowledge = knowledge_of(SHOP.name)
    quote = await knowledge.quote("¿cuánto vale el martillo? ¿hay wifi?", **scene(knowledge))
    assert (quote.about, quote.unanswered) == ("Martillo 16 oz", "¿hay wifi?")


@pytest.mark.parametrize("said", ["ya pagué por nequi", "I already paid", "cancelen mi pedido"])
def test_payments_and_cancellations_are_for_a_person(front_desk, said):
    desk = front_desk(SHOP)
    turn = desk.say(said)
    assert "Nequi" not in turn.text
    assert desk.tap(turn.options[0]).handoff


@pytest.mark.parametrize(
    ("first", "then", "interest"),
    [
        ("¿cuánto vale el martillo?", "lo llevo", "Martillo 16 oz"),
        ("¿qué taladros tienen?", "me llevo el primero", "Taladro percutor 650W"),
        ("¿qué taladros tienen?", "quiero 2 martillos", "Martillo 16 oz"),
    ],
)
def test_a_buyer_is_a_qualified_lead(front_desk, first, then, interest):
    desk = front_desk(SHOP)
    desk.say(first)
    turn = desk.say(then)
    leads = [(one.stage, one.interest) for one in turn.effects if isinstance(one, SaveLead)]
    assert leads == [("qualified", interest)]
    assert desk.tap(turn.options[0]).handoff


class Down:
    async def search(self, query, limit):
        raise ConnectionError(query)


class Plain:
    def search(self, query, limit):
        return [Product("Lija", price=19.9)]

    def of(self, phone):
        return [Order(88, "300 555 0101", "Listo")]

    def save_lead(self, lead): ...

    def add_note(self, lead, note): ...


def test_opening_hours_need_no_catalog(front_desk):
    turn = front_desk(SHOP, catalog=Down()).say("¿abren el lunes y el martes?")
    assert "abrimos de 8" in turn.text
    assert not turn.handoff


def test_an_adapter_may_be_a_plain_class(front_desk):
    desk = front_desk(SHOP, catalog=Plain, orders=Plain)
    assert "19,90" in desk.say("¿cuánto vale la lija?").text
    assert desk.say("¿cómo va mi pedido?").text == "Pedido 88: Listo"


@pytest.mark.parametrize(("kind", "cause"), [("orders", "lacks of"), ("crm", "async def")])
def test_an_unfit_adapter_is_refused_at_once(front_desk, kind, cause):
    with pytest.raises(AtiendeError, match=cause):
        front_desk(SHOP, **{kind: Down if kind == "orders" else Plain})


def test_a_failure_is_logged_in_brief(front_desk, capsys):
    before = structlog.get_config()
    structlog.reset_defaults()
    try:
        assert front_desk(SHOP, catalog=Down()).say("¿cuánto vale la lija?").handoff
    finally:
        structlog.configure(**before)
    logged = "".join(capsys.readouterr())
    assert "ConnectionError at" in logged
    assert "lija" not in logged
    assert "555" not in logged


async def test_a_bad_edit_is_an_alert_until_it_is_mended(tmp_path, monkeypatch):
    monkeypatch.setattr(watched, "CHECK_SECONDS", 0)
    catalog = shutil.copytree(SHOP, tmp_path / "shop") / "catalog.csv"
    team, good = Team(catalog.parent), catalog.read_text()
    async with rehearse(team, Settings()) as rehearsal:
        store, rehearsal.desk.files.folder = rehearsal.desk.store, team.folder
        await rehearsal.desk.files.keep_up()

        async def alerts_after(text):
            catalog.write_text(text)
            await rehearsal.desk.files.keep_up()
            return await store.read(lambda tx: tx.query(select(tables.alerts)).all())

        [alert] = await alerts_after(good.replace("27000", "27.00.0"))
        assert ("catalog.csv:4: price" in alert.detail, alert.cleared_at) == (True, None)
        assert "catalog.csv:4" in await team.context.knowledge.catalog.problem()
        [alert] = await alerts_after(good)
        assert await team.context.knowledge.catalog.problem() is None
        assert alert.cleared_at
