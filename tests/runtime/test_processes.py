"""What only a real process shows: a shutdown, a turn that kills it, its logs and its metrics."""

import json
import time

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.fakes import FakeMeta
from tests.hosting.support import definition
from tests.support.process import Served
from tests.support.talk import BRUNO, LUCIA, reading

UNSURE = "zzxq wubba lorem"
KILLER = """
import os
from atiende import Agent

async def run(visit, request):
    os._exit(1)

agent = Agent(intent="boom", description="dies", examples=["kaboom now"], run=run)
"""


@pytest.fixture
def fake():
    with FakeMeta() as provider:
        yield provider


@pytest.fixture
def serve(tmp_path, fake, servers):
    def make(extra="", **env):
        (tmp_path / "business.yaml").write_text(definition("alba") + extra, "utf-8")
        served = Served(tmp_path, ".", fake.env | servers | {"BURST_SECONDS": "0"} | env)
        fake.webhook_url = served.url
        return served

    return make


def wait_until(check):
    deadline = time.monotonic() + 20
    while not check():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_shutdown_finishes_the_turn_and_the_send_under_way(serve, fake, model):
    model.answer, model.delay = lambda body: reading("greeting"), 1.5
    fake.delay(3, to=BRUNO)
    fake.receipts = ()
    with serve(**model.env) as served:
        fake.post(fake.text(LUCIA, UNSURE))
        fake.post(fake.text(BRUNO, "hola"))
        wait_until(lambda: model.requests and fake.attempts)
        assert served.stop() == 0
        assert len(fake.sent) == 2
        served.start()
        threads = [served.items(f"conversations/{number}/messages") for number in (1, 2)]
    assert [thread[-1]["delivery"] for thread in threads] == ["sent", "sent"]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_message_that_kills_its_process_goes_to_a_person_and_takes_nobody_along(
    serve, fake, model, tmp_path
):
    (tmp_path / "killer.py").write_text(KILLER)
    # Slow, so that Bruno's turn is running at each death.
    model.answer, model.delay = lambda body: reading("greeting"), 3
    pace = {"BURST_SECONDS": "0.5", "RECONCILE_SECONDS": "20"}
    with serve("agents: [killer.py]", **model.env, **pace) as served:
        fake.post(fake.batch([fake.text(BRUNO, UNSURE), fake.text(LUCIA, "kaboom now")]))
        deaths, deadline = 0, time.monotonic() + 120
        while len(fake.sent) < 2 and time.monotonic() < deadline:
            if served.process.poll() is not None:
                deaths += 1
                served.launch()
            time.sleep(0.05)
        handlers = [(one["handler"], one["reason"]) for one in served.items("conversations")]
    assert (deaths, handlers) == (3, [("bot", None), ("waiting", "error")])
    assert [len(fake.sent_to(who)) for who in (BRUNO, LUCIA)] == [1, 1]


def test_one_id_follows_a_message_and_the_metrics_count_it(serve, fake, model):
    lie = {"intent": "question", "question": "x", "answer": "Sí, el parqueadero vale $7.000."}
    model.answer = lambda body: reading(lie) if "response_format" in body else lie["answer"]
    with serve(**model.env) as served:
        fake.post(fake.text(LUCIA, "¿y el zzxq del carro qué?"))
        wait_until(lambda: '"delivered"' in served.log.read_text())
        assert served.http.get("/metrics", headers={"Authorization": ""}).status_code == 401
        families = text_string_to_metric_families(served.http.get("/metrics").text)
    lines = [json.loads(line) for line in served.log.read_text().splitlines() if line[0] == "{"]
    events = {line["event"] for line in lines if line.get("trace") == "message:1"}
    assert events >= {"received", "guard_blocked", "turn", "sent", "receipt"}
    samples = {
        (sample.name.removeprefix("atiende_"), *sample.labels.values()): sample.value
        for family in families
        for sample in family.samples
    }
    assert samples["model_calls_total", "main", "ok"] == len(model.requests)
    assert samples["model_cost_usd_total", "main"] > 0
    assert samples["guard_blocks_total", "main"] == 2
    assert samples["sends_total", "main", "meta", "sent"] == 1
    assert samples["turn_seconds_count", "meta"] == 1
    assert samples["queue_age_seconds", "turns"] == 0
