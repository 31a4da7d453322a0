import asyncio
import json
from datetime import timedelta

import pytest

from atiende.store import tables
from tests.support.front import eventually
from tests.support.talk import BRUNO, LUCIA, reading

THURSDAY = "privada con Laura el jueves a las 5"
MURMUR = "zzxq plm wrt"  # the local reader cannot settle it, so it waits for the model


@pytest.fixture
async def slow(open_front, model):
    """A desk whose model takes long enough for something to happen meanwhile."""
    model.delay = 0.4
    model.answer = lambda body: reading("greeting")
    return await open_front(**model.env)


async def thinking(model, calls=1):
    await eventually(lambda: len(model.requests) >= calls)


async def test_a_yes_does_not_confirm_a_proposal_that_is_still_in_the_outbox(front):
    await front.say(THURSDAY)
    front.fake.refuse(131056, text="6:00")
    await front.write("mejor a las 6")
    await front.settle()
    await front.write("sí")
    await front.settle()
    assert await front.bookings() == []
    front.clock.skip(seconds=10)
    assert "6:00 pm" in (await front.replies(3))[-1].text
    await front.say("sí")
    assert await front.bookings() == [("private", "2027-03-04T18:00")]


async def test_a_yes_written_before_the_proposal_and_delivered_after_confirms_nothing(front):
    await front.say(THURSDAY)
    old_yes = front.fake.text(LUCIA, "sí")
    front.clock.skip(seconds=5)
    await front.say("mejor a las 6")
    await front.post(old_yes)
    assert "6:00 pm" in (await front.replies(3))[-1].text
    assert await front.bookings() == []


async def test_a_yes_that_quotes_an_older_proposal_confirms_nothing(front):
    older = await front.say(THURSDAY)
    await front.say("mejor a las 6")
    await front.settle()
    quoting = {"type": "text", "text": {"body": "sí"}, "context": {"id": older.id}}
    await front.post(front.fake.message(LUCIA, quoting))
    await front.replies(3)
    assert await front.bookings() == []


async def test_a_choice_that_loses_its_seat_gets_an_offer_and_no_second_model_call(slow, model):
    model.answer = lambda body: reading({"intent": "choose", "choice": 1})
    await slow.say("quiero bachata")
    await slow.write(MURMUR)
    await thinking(model)
    await slow.book("bachata", "2027-03-01T18:00", BRUNO, seats=2)
    reply = (await slow.replies(2))[-1]
    assert "ya no está disponible" in reply.text
    assert "miércoles 3" in reply.text
    assert len(await slow.bookings()) == len(model.requests) == 1


async def test_two_people_take_the_last_place_on_different_workers(open_front):
    workers = {LUCIA: await open_front(), BRUNO: await open_front()}
    for who, worker in workers.items():
        await worker.say("privada con Laura el martes a las 5", who)
    replies = await asyncio.gather(*(worker.say("sí", who) for who, worker in workers.items()))
    winner, loser = sorted(replies, key=lambda reply: "confirmada" not in reply.text)
    assert [booking["phone"] for booking in await workers[LUCIA].items("bookings")] == [winner.to]
    assert "ya no está disponible" in loser.text
    assert len(loser.options) == 3


async def test_thirty_customers_confirm_at_once_for_two_seats(open_front):
    workers = [await open_front(), await open_front()]
    crowd = [(workers[n % 2], f"+5730055502{n:02}") for n in range(30)]
    await asyncio.gather(*(worker.say("bachata el miércoles", who) for worker, who in crowd))
    replies = await asyncio.gather(*(worker.say("sí", who) for worker, who in crowd))
    confirmed = {reply.to for reply in replies if "confirmada" in reply.text}
    offered = [reply for reply in replies if "ya no está disponible" in reply.text]
    assert sorted(b["phone"] for b in await workers[0].items("bookings")) == sorted(confirmed)
    assert (len(confirmed), len(offered)) == (2, 28)
    assert all(reply.options and "miércoles 3 " not in reply.text for reply in offered)
    assert "confirmada" in (await workers[0].tap(offered[0].options[0], offered[0].to)).text


async def test_a_correction_while_the_model_is_still_working(slow, model):
    def answer(body):
        corrected = "miércoles" in json.loads(body["messages"][-1]["content"])["new_messages"]
        day = "el miércoles" if corrected else "el martes"
        return reading({"intent": "book", "service": "private", "when": [f"{day} a las 5"]})

    model.answer = answer
    texts = [f"quiero el martes a las 5 {MURMUR}", "perdón, el miércoles"]
    await slow.write(texts[0])
    await thinking(model)
    await slow.write(texts[1])
    await asyncio.sleep(0.1)
    assert len(model.requests) == 1  # never two turns at once
    await slow.settle()
    [reply] = slow.fake.sent
    assert "miércoles 3 de marzo, 5:00 pm" in reply.text
    assert [message["text"] for message in await slow.thread()] == [*texts, reply.text]


async def test_a_new_message_just_before_the_commit_stops_the_write(slow, model):
    model.answer = lambda body: reading("yes")
    await slow.say(THURSDAY)
    await slow.write(MURMUR)
    await thinking(model)
    await slow.write("no, mejor el viernes")
    await slow.settle()
    assert await slow.bookings() == []


async def test_a_newer_message_never_drops_the_confirmation_of_a_write(front):
    await front.say(THURSDAY)
    front.fake.throttle(text="confirmada")
    await front.write("sí")
    await front.settle()
    await front.write("gracias")
    _, confirmation, thanks = await front.replies(3)
    assert "confirmada" in confirmation.text
    assert "Aquí estoy" in thanks.text


@pytest.mark.parametrize("how", ["api", "phone app"])
async def test_the_bot_does_not_talk_over_a_staff_member(slow, model, how):
    await slow.write(MURMUR)
    await thinking(model)
    if how == "api":
        await slow.staff("reply", text="Yo te atiendo", author="Marta")
    else:
        await slow.post(slow.fake.echo(LUCIA, "Yo te atiendo"))
    await slow.write("sí, gracias")
    await slow.stop()
    await slow.start()
    await slow.write("hola")
    await slow.settle()
    assert [message.text for message in slow.fake.sent] == (
        ["Yo te atiendo"] if how == "api" else []
    )
    assert [m["author"] for m in await slow.thread()] == [
        "customer",
        "staff",
        "customer",
        "customer",
    ]
    assert (await slow.conversation())["handler"] == "staff"
    await slow.staff("hand-back")
    assert "asistente" in (await slow.say("hola")).text


async def test_a_takeover_withdraws_unsent_replies_and_shows_them(front):
    front.fake.refuse(131056)
    await front.write(THURSDAY)
    await front.settle()
    await front.staff("take-over")
    front.clock.skip(seconds=10)
    await front.settle()
    assert front.fake.sent == []
    assert (await front.thread())[-1]["delivery"] == "withdrawn"


async def test_a_proposal_from_before_a_takeover_cannot_be_confirmed_after_it(front):
    proposal = await front.say(THURSDAY)
    await front.staff("take-over")
    await front.staff("hand-back")
    await front.tap(proposal.options[0])
    assert await front.bookings() == []


async def test_a_customer_who_supersedes_every_turn_gets_a_reply_but_no_write(slow, model):
    model.answer = lambda body: reading("yes")
    await slow.say(THURSDAY)
    for calls in range(4):
        await thinking(model, calls)
        await slow.write(MURMUR)
    reply = (await slow.replies(2))[1]
    assert "¿Confirmo la reserva?" in reply.text
    assert await slow.bookings() == []


@pytest.mark.parametrize("with_staff", [False, True])
@pytest.mark.parametrize(
    ("text", "field", "value"),
    [("BAJA", "opted_out", True), ("es una emergencia, está sangrando", "reason", "emergency")],
)
async def test_opt_out_and_emergency_always_commit(front, with_staff, text, field, value):
    await front.say("hola")
    if with_staff:
        await front.staff("take-over")
    await asyncio.gather(front.write(text), *(front.write("hola") for _ in range(5)))
    await front.settle()
    assert (await front.conversation())[field] == value


@pytest.mark.parametrize("fault", ["hang", "drop"])
async def test_after_a_crash_the_wait_for_a_receipt_counts_from_recovery(front, fault):
    front.fake.receipts = ()
    getattr(front.fake, fault)()
    reply = await front.say("hola")
    await front.delivery_becomes("sending" if fault == "hang" else "unknown")
    await front.crash()
    front.clock.skip(minutes=30)
    await front.start()
    await front.settle()
    [row] = await front.rows("outbox")
    assert row.state == "unknown"
    assert row.due_at > front.clock() + timedelta(seconds=100)
    await front.post(front.fake.status(reply, "delivered"))
    front.clock.skip(minutes=30)
    await front.settle()
    assert len(front.fake.sent) == 1


async def test_later_replies_pass_an_unknown_question_which_is_then_never_resent(front):
    front.fake.drop(accept=False)
    await front.write(THURSDAY)
    await front.delivery_becomes("unknown")
    await front.write("mejor a las 6")
    await front.settle()
    assert front.fake.sent == []
    front.clock.skip(seconds=4)
    await front.delivery_becomes("unknown", "delivered")
    front.clock.skip(minutes=5)
    await front.settle()
    assert ["6:00 pm" in message.text for message in front.fake.sent] == [True]


async def test_a_worker_that_outlives_its_lease_writes_nothing(slow, open_front, model):
    model.answer = lambda body: reading("yes")
    await slow.say(THURSDAY)
    colleague = await open_front(**model.env)
    await slow.write(MURMUR)
    await thinking(model)
    slow.clock.skip(seconds=30)
    await colleague.settle()
    await slow.settle()
    assert len(await slow.bookings()) == 1
    assert len(slow.fake.sent) == 2


async def test_a_question_that_fails_late_is_not_resent_after_a_newer_one(front):
    front.fake.receipts = ()
    older = await front.say(THURSDAY)
    await front.say("mejor a las 6")
    await front.post(front.fake.status(older, "failed", 131000))
    await front.delivery_becomes("withdrawn", "sent")


@pytest.mark.parametrize("stopped_by", ["staff", "opt-out"])
async def test_a_reply_that_fails_late_is_not_resent_once_the_bot_must_be_quiet(front, stopped_by):
    front.fake.receipts = ()
    reply = await front.say("gracias")
    await (front.staff("reply", text="Voy") if stopped_by == "staff" else front.write("BAJA"))
    await front.settle()
    await front.post(front.fake.status(reply, "failed", 131000))
    await front.delivery_becomes("withdrawn", "sent")


async def test_an_overtaken_confirmation_is_resent_without_its_question(front):
    await front.book("salsa", "2027-03-02T19:00")
    await front.say("cancela la de salsa y agéndame una privada el jueves a las 5")
    front.fake.drop(accept=False)
    await front.write("sí")
    await front.delivery_becomes("delivered", "unknown")
    front.clock.skip(seconds=4)
    await front.say("mejor a las 6")
    front.clock.skip(minutes=3)
    resent = (await front.replies(3))[-1]
    assert ("cancelé" in resent.text, "?" in resent.text, resent.options) == (True, False, [])


async def test_staff_hear_of_a_customer_who_writes_to_them_and_an_idle_takeover_ends(front):
    await front.post(front.fake.echo(LUCIA, "¡Feliz cumpleaños!"))
    await front.write("¡Gracias!")
    assert [c["reason"] for c in await front.items("conversations", flagged=True)] == ["unread"]
    await front.post(front.fake.echo(LUCIA, "Un abrazo"))
    assert await front.items("conversations", flagged=True) == []
    await front.settle()
    front.clock.skip(days=20)
    await front.settle()
    assert "Clase privada" in (await front.say(THURSDAY)).text


async def test_a_failed_send_does_not_hide_an_emergency(front):
    await front.say("hola")
    await front.staff("take-over")
    front.fake.refuse(131026)
    await front.write("es una emergencia, está sangrando")
    await front.settle()
    assert (await front.conversation())["reason"] == "emergency"


async def test_a_stored_state_that_cannot_be_read_blocks_nobody(front):
    old = await front.say(THURSDAY)
    await front.desk.store.write(lambda tx: tx.update(tables.conversations, 1, dialogue="[]"))
    await front.say("privada el viernes a las 10")
    await front.tap(old.options[0])
    assert await front.bookings() == []


async def test_a_turn_that_crashes_calls_a_person(front):
    async def crash(turn, command):
        raise RuntimeError

    front.desk.team.specialists["greeting"] = crash
    assert "persona" in (await front.say("hola")).text
    assert (await front.conversation())["reason"] == "error"
