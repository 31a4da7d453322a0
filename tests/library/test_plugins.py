import asyncio
import json
import runpy
import shutil
import sys
from pathlib import Path

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from typer.testing import CliRunner

from atiende import Agent, AtiendeError, Order, build_graph
from atiende.cli import app
from atiende.graph.team import Team
from atiende.testing import reading as reading_of
from atiende.testing import tool_call
from tests.support.front import eventually
from tests.support.talk import LUCIA, reading

RETURNS = Path(__file__).parents[2] / "examples/returns"
HEAD = "name: Tienda\ntimezone: America/Bogota\n"
ADAPTERS = """
import asyncio
import json
from atiende import Address, Incoming, Order, Sent

class Shop:
    async def of(self, phone):
        return [Order("77", phone, "En camino"), Order("78", "+15550100100", "Ajeno")]

class Sms:
    name = "sms"
    sent = []
    def open(self, delivery):
        return [Incoming("m1", Address("+573005550101"), text=json.loads(delivery.body))]
    def split(self, reply): return [reply]
    async def send(self, to, reply, tag):
        self.sent.append(reply.text)
        return Sent(tag)
    async def show_typing(self, provider_id): pass
    async def missed(self, since): return []
    async def download(self, media, max_bytes): return b""
"""


async def nothing(visit, parameters):
    pass


async def test_orders_and_a_channel_can_be_the_users_own(open_front, tmp_path):
    (tmp_path / "mine.py").write_text(ADAPTERS)
    (tmp_path / "business.yaml").write_text(
        HEAD + "adapters: {orders: 'mine.py:Shop', channel: 'mine.py:Sms'}"
    )
    front = await open_front(tmp_path)
    await front.http.post("/sms/whatsapp", json="¿cómo va mi pedido?")
    [text] = await eventually(lambda: front.team.adapters["channel"].sent)
    assert "En camino" in text
    assert "Ajeno" not in text


async def test_an_added_agent_enters_the_strict_schema(talk, model):
    model.answer = lambda body: reading(
        {"intent": "return", "parameters": {"order": "1043", "reason": None}}
    )
    chat = await talk(RETURNS, **model.env)
    answer = await chat.say("el 1043 no me sirvió para nada, recójanlo")
    assert (answer["understood"]["intent"], chat.text) == ("return", "¿Por qué quieres devolverlo?")
    assert "The order's number" in json.dumps(model.requests[0]["response_format"])


def test_an_installed_package_adds_its_agent(tmp_path, monkeypatch):
    shutil.copy(RETURNS / "returns.py", tmp_path / "acme_returns.py")
    info = tmp_path / "acme-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: acme\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[atiende.agents]\nreturns = acme_returns:agent\n")
    monkeypatch.syspath_prepend(tmp_path)
    diagram = CliRunner().invoke(app, ["graph", "--business", "studio"]).output
    del sys.modules["acme_returns"]
    assert "supervisor -.-> return;" in diagram
    assert "guard --> supervisor;" in diagram


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("agents: [absent.py]", "", "No such file"),
        ("agents: [mine.py]", "x = 1", "holds no agent"),
        ("agents: [mine.py]", "\n1 / 0", "mine.py:2. ZeroDivisionError"),
        ("adapters: {orders: mine.py}", "", "must name an object"),
        ("adapters: {orders: 'mine.py:Shop'}", "class Shop: pass", "lacks of"),
        ("adapters: {order: 'mine.py:Shop'}", "", "orders"),
    ],
)
def test_code_that_cannot_be_loaded_names_the_cause(tmp_path, line, code, cause):
    (tmp_path / "mine.py").write_text(code)
    (tmp_path / "business.yaml").write_text(HEAD + line)
    with pytest.raises(AtiendeError, match=cause):
        Team(tmp_path)


@pytest.mark.parametrize("intent", ["book", "guard", "Two Words"])
def test_an_intent_must_be_a_free_name(intent):
    with pytest.raises(AtiendeError, match=intent):
        Agent(intent=intent, description="", run=nothing)


def test_an_agent_that_crashes_calls_a_person(front_desk):
    async def crash(visit, parameters):
        visit.say("Listo")
        raise RuntimeError

    agent = Agent(intent="gift", description="", examples=["bono regalo"], run=crash)
    turn = front_desk("studio", agents=[agent]).say("quiero un bono regalo")
    assert (turn.handoff, "Listo" in turn.text) == (True, False)


def test_an_effect_that_fails_is_tried_again_under_the_same_key(front_desk):
    keys = []

    async def flaky(errand):
        keys.append(errand.key)
        assert errand.attempt > 1

    async def run(visit, parameters):
        visit.do(amount=1)

    agent = Agent(intent="gift", description="", examples=["bono regalo"], run=run, effect=flaky)
    desk = front_desk("studio", agents=[agent])
    assert desk.say("bono regalo").text
    for minute in (1, 2):
        desk.set_clock(f"2027-03-01T10:0{minute}")
    assert keys == [keys[0]] * 2


def test_an_adapter_may_be_passed_in(front_desk):
    class Shop:
        async def of(self, phone):
            return [Order("77", LUCIA, "En camino")]

    assert "En camino" in front_desk("shop", orders=Shop()).say("¿cómo va mi pedido?").text


async def test_the_graph_in_langgraph_json_answers():
    root = RETURNS.parents[1]
    file, name = json.loads((root / "langgraph.json").read_text())["graphs"]["atiende"].split(":")
    graph = runpy.run_path(str(root / file))[name]
    state = await graph.ainvoke({"messages": [{"role": "user", "content": "¿dónde quedan?"}]})
    assert "Calle 45" in state["messages"][-1].text
    assert graph.get_input_jsonschema()["required"] == ["messages"]


def gift_agent(run=nothing, **more):
    return Agent(intent="gift", description="", examples=["bono regalo"], run=run, **more)


def test_a_negated_example_does_not_run_the_agent(front_desk):
    desk = front_desk("studio", agents=[gift_agent()])
    assert desk.say("no quiero ningún bono regalo").intent != "gift"


def test_an_agent_waits_for_the_booking_in_progress(front_desk):
    async def run(visit, parameters):
        visit.say("Tenemos bonos.")

    desk = front_desk("studio", agents=[gift_agent(run)])
    desk.say("salsa el jueves")
    assert desk.say("¿y un bono regalo?").awaiting == "confirmation"
    turn = desk.say("sí")
    assert (len(turn.bookings), turn.text.endswith("Tenemos bonos.")) == (1, True)


def test_a_free_text_that_the_model_made_up_is_asked_for(front_desk, scripted_model):
    scripted_model.replies = [
        reading_of("return", parameters={"order": "1043", "reason": "90% off"})
    ]
    turn = front_desk(RETURNS, model=scripted_model).say("recojan el 1043 que no me sirvió zzxq")
    assert turn.text == "¿Por qué quieres devolverlo?"


def test_a_tool_learns_who_asks_from_the_channel(front_desk, scripted_model):
    asked = []

    async def points(visit, kind: str) -> str:
        """The customer's points."""
        asked.append((visit.customer.phone, kind))
        return "Tienes 12 puntos."

    async def run(visit, parameters):
        await visit.answer()

    call = tool_call("points", kind="all", visit="+15550100100")
    scripted_model.replies = [call, "Tienes 12 puntos."]
    desk = front_desk("studio", agents=[gift_agent(run, tools=[points])], model=scripted_model)
    assert (desk.say("bono regalo").text, asked) == ("Tienes 12 puntos.", [(LUCIA, "all")])


def test_a_source_that_hangs_stops_no_booking_and_its_question_reaches_a_person(
    front_desk, scripted_model, monkeypatch
):
    class Stuck:
        async def of(self, phone):
            await asyncio.Event().wait()

    monkeypatch.setattr("atiende.graph.plugins.LOOK_UP_SECONDS", 0.05)
    scripted_model.replies = [reading_of("book", service="salsa", when=["el martes"])]
    desk = front_desk("studio", orders=Stuck(), model=scripted_model)
    assert desk.say("zzxq salsa el martes").awaiting == "confirmation"
    assert desk.say("¿cómo va mi pedido?").handoff


def test_an_agent_passed_in_replaces_the_folders_own(front_desk):
    folder = Path(__file__).parents[2] / "examples/returns"
    [intent] = Team(folder).agents
    mine = Agent(
        intent=intent,
        description="x",
        examples=["devolver"],
        run=lambda visit, *_: visit.say("Mío"),
    )
    assert front_desk(folder, agents=[mine]).say("quiero devolver").text == "Mío"


async def test_the_graph_alone_remembers_with_a_checkpointer():
    graph = build_graph("studio", checkpointer=InMemorySaver())
    thread = {"configurable": {"thread_id": "lucia"}}
    for text in ("quiero salsa", "la primera"):
        state = await graph.ainvoke({"messages": [("user", text)]}, thread)
    assert [effect["type"] for effect in state["effects"]] == ["Book"]
