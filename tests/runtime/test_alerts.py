import math
from datetime import datetime, timedelta

import pytest

from atiende.language.speaker import messages
from atiende.store import alerts
from tests.fakes import FakeAlertWebhook, FakeMeta, FakeTelegram, FakeTwilio
from tests.support.front import eventually
from tests.support.talk import BRUNO, LUCIA

PERSON = "quiero hablar con una persona"


@pytest.fixture
def telegram():
    with FakeTelegram() as fake:
        yield fake


@pytest.fixture
def webhook():
    with FakeAlertWebhook() as fake:
        yield fake


@pytest.fixture
async def front(telegram, open_front):
    front = await open_front(**telegram.env)
    front.clock.set(datetime.fromisoformat("2027-03-01T18:00-05:00"))
    return front


async def after(front, **duration):
    await front.desk.drain()
    front.clock.skip(**duration or {"seconds": 0})
    await front.desk.remind_owner()
    await front.desk.drain()


async def open_alerts(front):
    return [row.kind for row in await front.rows("alerts") if row.cleared_at is None]


def customers(count):
    return [f"+57300555{1000 + number}" for number in range(count)]


def test_every_language_has_every_alert():
    keys = [{k for k in messages(name) if k.startswith("alert.")} for name in ("es", "pt", "en")]
    assert keys[0] == keys[1] == keys[2]


async def test_a_hand_off_comes_once_with_its_summary_and_link(front, telegram):
    await front.say(PERSON, name="Lucía_<b>")
    await front.write(PERSON)
    await after(front)
    [text] = telegram.texts
    heading, summary, link = text.splitlines()
    assert heading == f"{front.business.name} · Un cliente necesita a alguien del equipo."
    assert PERSON in summary
    assert link == f"{front.url}/inbox/1"


async def test_an_emergency_or_a_new_hand_off_is_not_folded(front, telegram):
    await front.say(PERSON)
    await front.staff("hand-back")
    await front.say(PERSON)
    await front.write("es una emergencia, no puede respirar")
    await after(front)
    assert ["URGENTE" in text for text in telegram.texts] == [False, False, True]


async def test_hand_offs_left_waiting_come_once_in_one_message(front, telegram):
    for who in customers(13):
        await front.say(PERSON, who)
    await front.staff("reply", 1, text="Hola")
    await after(front, minutes=29)
    assert len(telegram.texts) == 13
    await after(front, minutes=2)
    await after(front, minutes=40)
    [reminder] = telegram.texts[13:]
    assert (reminder.count("/inbox/"), "/inbox/1\n" in reminder) == (10, False)
    assert reminder.endswith("…y 2 más.")


async def test_only_opening_time_counts_as_waiting(front, telegram):
    opens = timedelta(minutes=front.business.hours[1][0].start)
    opening = datetime.fromisoformat("2027-03-02T00:00-05:00") + opens
    front.clock.set(opening - timedelta(hours=3))
    await front.say(PERSON)
    await after(front, hours=3, minutes=29)
    assert len(telegram.texts) == 1
    await after(front, minutes=2)
    assert len(telegram.texts) == 2


async def test_sends_that_fail_for_one_cause_are_one_message_an_hour(front, telegram):
    front.fake.refuse(131026, times=math.inf)
    for who in customers(5):
        await front.write("hola", who, name="Ana")
    await after(front, hours=1)
    [text] = telegram.texts
    assert "No se pudo entregar un mensaje a Ana." in text
    assert "131026" in text
    await front.write("hola", BRUNO)
    await after(front)
    assert len(telegram.texts) == 2


@pytest.mark.parametrize(("provider", "code"), [(FakeMeta, 190), (FakeTwilio, 20003)])
async def test_a_dead_token_is_one_message_and_clears_itself(telegram, open_front, provider, code):
    front = await open_front(provider=provider, **telegram.env)
    front.fake.refuse(code, times=math.inf)
    for who in customers(20):
        await front.write("hola", who)
    await after(front, minutes=5)
    [text] = telegram.texts
    assert "WhatsApp no están saliendo" in text
    assert [kind.split(":")[0] for kind in await open_alerts(front)] == ["channel"]
    front.fake.clear_faults()
    await after(front, minutes=5)
    assert (await open_alerts(front), len(telegram.texts)) == ([], 1)


async def test_an_unpaid_account_is_not_cleared_by_a_send_that_is_only_accepted(front, telegram):
    front.fake.fail_later(131042, times=3)
    await front.write("hola")
    await eventually(lambda: len(front.fake.sent_to(LUCIA)) == 4)

    async def cleared():
        return not await open_alerts(front)

    await eventually(cleared)
    await after(front)
    assert (len(await front.rows("alerts")), len(telegram.texts)) == (1, 1)


async def test_an_alert_is_news_when_it_opens_and_after_a_quiet_day(front, telegram):
    for hours in (1, 25, 0):
        await front.desk.store.write(alerts.raise_alert, "crm_failed", "HubSpot answered 400.")
        await after(front, hours=hours)
    assert len(telegram.texts) == 2
    assert "CRM" in telegram.texts[0]


async def test_a_dead_route_never_loops_and_catches_up_on_what_still_matters(front, telegram):
    token, telegram.token = telegram.token, "another"
    await front.say(PERSON)
    await front.say(PERSON, BRUNO)
    await front.staff("reply", 1, text="Hola")
    for _ in range(5):
        await after(front, minutes=2)
    assert await open_alerts(front) == ["alert_telegram"]
    assert len(await front.rows("errands")) == 2
    telegram.token = token
    await after(front, minutes=2)
    assert [text.rpartition("/")[2] for text in telegram.texts] == ["2"]
    assert await open_alerts(front) == []


async def test_two_dead_routes_tell_each_other_once(telegram, webhook, open_front):
    front = await open_front(**telegram.env, **webhook.env)
    telegram.token = webhook.secret = "another"
    await front.say(PERSON)
    for _ in range(4):
        await after(front, minutes=2)
    assert len(await front.rows("errands")) == 4


async def test_a_throttled_or_upgraded_chat_still_gets_it(front, telegram):
    telegram.statuses = [429]
    telegram.former_chat_id, telegram.chat_id = telegram.chat_id, "-1004001"
    await front.say(PERSON)
    await after(front, seconds=8)
    assert len(telegram.texts) == 1


async def test_the_webhook_is_signed_and_repeats_under_one_id(webhook, open_front):
    front = await open_front("clinic", **webhook.env)
    webhook.clock, webhook.statuses = front.clock, [503]
    await front.say("quero falar com uma pessoa")
    await after(front, seconds=3)
    first, second = webhook.alerts
    assert first == second
    assert (first["event"], first["reason"]) == ("handoff", "human")
    assert first["conversations"] == [{"id": 1, "link": f"{front.url}/inbox/1"}]
    assert "Um cliente precisa de alguém da equipe." in first["text"]


async def test_without_a_route_nothing_is_stored(open_front):
    front = await open_front()
    await front.say(PERSON)
    assert await front.rows("errands") == await front.rows("bulletins") == []
