import math
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from atiende.store import deliveries
from atiende.store.database import NotFound
from tests.data.support import atiende
from tests.fakes import FakeAlertWebhook
from tests.support.front import eventually
from tests.support.talk import BRUNO, LUCIA

UNREACHABLE = 131026


async def failed_reply_to(front, text, who=LUCIA):
    before = len(await front.items("deliveries"))
    front.fake.refuse(UNREACHABLE)
    await front.write(text, who)
    await front.desk.drain()
    return (await front.items("deliveries"))[before]


async def retry(front, delivery):
    return await front.http.post(f"/api/deliveries/{delivery['id']}/retry")


async def refusal(front, delivery):
    response = await retry(front, delivery)
    assert response.status_code == 409
    assert (await front.items("deliveries"))[0]["refusal"] == response.json()["detail"]
    return response.json()["detail"]


async def test_a_failed_proposal_is_sent_once_and_can_then_be_confirmed(front):
    failed = await failed_reply_to(front, "salsa el martes")
    assert (failed["kind"], failed["state"], failed["refusal"]) == ("whatsapp", "failed", None)
    assert str(UNREACHABLE) in failed["error"]
    assert (await retry(front, failed)).json()["state"] == "pending"
    assert (await retry(front, failed)).status_code == 409
    await front.delivery_becomes("delivered")
    assert [message.text for message in front.fake.sent] == [failed["text"]]
    assert await front.items("deliveries") == []
    assert "confirmada" in (await front.say("sí")).text


async def test_a_retry_waits_for_the_window_to_open(front):
    failed = await failed_reply_to(front, "dónde quedan?")
    front.clock.skip(hours=25)
    assert "24-hour window" in await refusal(front, failed)
    await front.say("hola")
    assert (await retry(front, failed)).status_code == 200


@pytest.mark.parametrize(
    ("since", "cause"),
    [
        (lambda front: front.say("mejor el jueves"), "overtaken"),
        (lambda front: front.say("STOP"), "no more messages"),
        (lambda front: front.staff("take-over"), "withdrawn"),
    ],
)
async def test_what_happened_since_forbids_a_retry(front, since, cause):
    failed = await failed_reply_to(front, "salsa el martes")
    await since(front)
    assert cause in await refusal(front, failed)


async def test_news_of_a_booking_is_not_sent_once_it_is_cancelled(front):
    await front.say("salsa el martes")
    failed = await failed_reply_to(front, "sí")
    assert failed["refusal"] is None
    await front.http.post("/api/bookings/1/cancel")
    assert "outdated" in await refusal(front, failed)


@pytest.mark.parametrize("cancelled", [False, True])
async def test_a_reminder_goes_as_its_template_unless_its_booking_changed(front, cancelled):
    await front.book("private", "2027-03-03T11:00")
    front.clock.skip(hours=26)
    [failed] = await eventually(lambda: front.items("deliveries"))
    front.fake.approve_templates()
    if cancelled:
        await front.http.post("/api/bookings/1/cancel")
        assert "outdated" in await refusal(front, failed)
    else:
        await retry(front, failed)
        assert (await front.replies(1))[0].template


async def test_errands_follow_sends_across_pages_and_keep_their_key(open_front):
    with FakeAlertWebhook() as webhook:
        front = await open_front(**webhook.env)
        webhook.clock, webhook.statuses = front.clock, [503] * 10
        await failed_reply_to(front, "hola")
        await failed_reply_to(front, "hola", BRUNO)
        front.clock.skip(days=8)
        await front.desk.drain()
        pages, after = [], {}
        while after.get("after", True):
            page = (await front.http.get("/api/deliveries", params={"limit": 1, **after})).json()
            pages, after = [*pages, *page["items"]], {"after": page["next"]}
        assert [item["id"] for item in pages] == ["send-1", "send-2", "errand-1"]
        webhook.statuses = []
        await retry(front, pages[-1])
        await front.desk.drain()
    assert [row.state for row in await front.rows("errands")] == ["done"]
    assert len({alert["id"] for alert in webhook.alerts}) == 1


@pytest.mark.parametrize("name", ["send-9", "errand-1", "1", f"send-{10**30}"])
async def test_an_unknown_id_is_not_found(front, name):
    assert (await retry(front, {"id": name})).status_code == 404


async def test_another_business_neither_sees_nor_retries_it(front):
    failed = await failed_reply_to(front, "hola")
    other = replace(front.desk.store, business="other")
    assert await other.read(deliveries.page, None, 10) == ([], None)
    with pytest.raises(NotFound):
        await other.write(deliveries.retry, failed["id"])


@pytest.mark.parametrize("where", [[], ["--business", "studio"]])
async def test_retrying_all_skips_what_may_have_arrived(front, database_url, where):
    def run(*arguments):
        return atiende("deliveries", *arguments, *where, database=database_url).output

    front.clock.set(datetime.now(UTC))
    assert run() == "No delivery has failed.\n"
    front.fake.receipts = ()
    await failed_reply_to(front, "dónde quedan?")
    front.fake.drop(to=BRUNO, times=math.inf)
    await front.write("dónde quedan?", BRUNO)
    for _ in range(2):
        await front.desk.drain()
        front.clock.skip(seconds=121)
    front.fake.clear_faults()
    assert "send-2  main  whatsapp  unknown" in run()
    assert run("--retry", "all").startswith("send-1: queued.\nsend-2: skipped. It may have")
    await front.delivery_becomes("sent", "unknown")
    assert run("--retry", "send-2") == "send-2: queued.\n"
    await front.delivery_becomes("sent", "sent")
    assert "its state is sent" in run("--retry", "send-2")
