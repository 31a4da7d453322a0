"""Reminders, the follow-up and the waitlist. The clock starts on Monday 1 March 2027 at 10:00."""

import pytest

from atiende.business.folder import EXAMPLES
from tests.support.talk import BRUNO, LUCIA

CARLA, DIEGO = "+573005550103", "+573005550104"
WEDNESDAY = "2027-03-03T18:00"


def studio_with(folder, *rules):
    text = (EXAMPLES["studio"] / "business.yaml").read_text("utf-8")
    lines = "".join(f"  {rule}\n" for rule in rules)
    (folder / "business.yaml").write_text(text.replace("booking:\n", f"booking:\n{lines}"), "utf-8")
    return folder


async def told(chat, moment):
    replies = (await chat.at(moment))["replies"]
    chat.options = {o["title"]: o["id"] for reply in replies for o in reply["options"]}
    return [(reply["to"], reply["text"]) for reply in replies]


async def test_one_reminder_comes_a_day_before_in_the_customers_language(talk):
    chat = await talk()
    await chat.say("private lesson on thursday at 5pm", "yes")
    assert await told(chat, "2027-03-03T16:59") == []
    [(_, text)] = await told(chat, "2027-03-03T17:00")
    assert "Thursday, March 4, 5:00 pm" in text
    assert list(chat.options) == ["Confirm", "Reschedule", "Cancel"]
    assert await told(chat, "2027-03-04T16:00") == []


@pytest.mark.parametrize(
    ("answer", "said", "awaiting"),
    [
        ("Confirmo", "Te esperamos", None),
        ("sí", "Te esperamos", None),
        ("👍", "Te esperamos", None),
        ("ahí estaré", "Te esperamos", None),
        ("Cambiar", "Puedo pasar", "choice"),
        ("Cancelar", "¿Cancelo", "confirmation"),
        ("no", "¿Cancelo", "confirmation"),
        ("no voy a poder, cancélala", "¿Cancelo", "confirmation"),
    ],
)
async def test_an_answer_to_a_reminder_is_about_that_booking(talk, answer, said, awaiting):
    chat = await talk()
    await chat.book("salsa", "2027-03-09T19:00")
    await chat.book("private", "2027-03-04T17:00")
    await told(chat, "2027-03-03T17:00")
    await (chat.tap(answer) if answer in chat.options else chat.say(answer))
    assert said in chat.text
    assert "Clase privada" in chat.text
    assert (chat.awaiting, len(chat.bookings)) == (awaiting, 2)


async def test_a_reminders_button_never_comes_to_mean_another_booking(talk):
    chat = await talk()
    await chat.book("private", "2027-03-04T17:00")
    await chat.book("salsa", "2027-03-09T19:00")
    await told(chat, "2027-03-03T17:00")
    cancel = chat.options["Cancelar"]
    await chat.send(tap=cancel)
    await chat.say("sí")
    await chat.send(tap=cancel)
    await chat.say("sí")
    assert chat.bookings == [("salsa", "2027-03-09T19:00")]


async def test_a_reminder_outlives_no_booking(talk):
    chat = await talk()
    await chat.book("private", "2027-03-05T16:00")
    await chat.book("private", "2027-03-05T16:00", BRUNO)
    await chat.at("2027-03-04T15:59")
    await chat.say("cancela mi clase", "sí")
    await chat.say("pasa mi clase al sábado a las 12", "sí", who=BRUNO)
    assert await told(chat, "2027-03-04T20:00") == []
    [(who, text)] = await told(chat, "2027-03-05T12:00")
    assert (who, "sábado 6" in text) == (BRUNO, True)


@pytest.mark.parametrize(
    ("rule", "start", "silent_at", "sent_at"),
    [
        ("reminder_minutes: 720", "2027-03-04T17:00", "2027-03-04T07:59", "2027-03-04T08:00"),
        ("quiet_hours: 20:00-09:00", "2027-03-04T20:00", "2027-03-04T08:59", "2027-03-04T09:00"),
        (
            "reminder_minutes: 120\n  quiet_hours: 21:00-08:30",
            "2027-03-04T09:00",
            "2027-03-03T20:29",
            "2027-03-03T20:30",
        ),
    ],
)
async def test_no_reminder_goes_at_night(talk, tmp_path, rule, start, silent_at, sent_at):
    chat = await talk(studio_with(tmp_path, rule))
    await chat.book("private", start)
    assert await told(chat, silent_at) == []
    assert len(await told(chat, sent_at)) == 1


@pytest.mark.parametrize(
    ("back_at", "reminders"),
    [("2027-03-04T16:00", 1), ("2027-03-04T17:00", 0), ("2027-03-04T03:00", 0)],
)
async def test_after_an_outage_one_reminder_goes_if_it_still_can(
    talk, tmp_path, back_at, reminders
):
    chat = await talk(studio_with(tmp_path, "reminder_minutes: [2880, 1440]"))
    await chat.book("private", "2027-03-04T17:00")
    assert len(await told(chat, back_at)) == reminders


async def test_a_reminder_waits_for_a_lull_and_takes_no_yes_meant_for_a_proposal(talk):
    chat = await talk()
    await chat.book("private", "2027-03-04T17:00")
    await chat.at("2027-03-03T16:58")
    await chat.say("salsa el sábado")
    assert await told(chat, "2027-03-03T17:01") == []
    assert len(await told(chat, "2027-03-03T17:10")) == 1
    await chat.say("sí")
    assert chat.bookings == [("private", "2027-03-04T17:00")]


async def test_one_follow_up_goes_to_a_customer_who_went_quiet(talk):
    chat = await talk()
    await chat.say("quiero salsa")
    await chat.say("salsa el jueves", "sí", who=BRUNO)
    [(who, text)] = await told(chat, "2027-03-01T13:00")
    assert (who, "Salsa" in text) == (LUCIA, True)
    await chat.say("sí")
    assert (chat.awaiting, chat.bookings) == ("choice", [])
    assert await told(chat, "2027-03-01T19:00") == []


@pytest.mark.parametrize(
    ("later", "sent"), [("2027-03-01T23:00", 0), ("2027-03-02T08:00", 1), ("2027-03-02T20:00", 0)]
)
async def test_a_follow_up_keeps_to_the_day_and_the_window(talk, later, sent):
    chat = await talk(now="2027-03-01T19:30")
    await chat.say("quiero salsa")
    assert len(await told(chat, later)) == sent


@pytest.fixture
async def line(talk):
    """Wednesday's bachata is full, and Carla and then Diego wait for it."""
    chat = await talk()
    await chat.book("bachata", WEDNESDAY)
    await chat.book("bachata", WEDNESDAY, BRUNO)
    await chat.say("bachata el miércoles", who=CARLA)
    await chat.send(CARLA, tap=chat.options["Lista de espera"])
    await chat.say("ponme en la lista de espera de bachata del miércoles", who=DIEGO)
    assert "te anoté" in chat.text
    return chat


async def free_a_seat(chat):
    answer = await chat.say("cancela mi clase", "sí")
    return [reply["to"] for reply in answer["replies"][1:]]


async def test_a_freed_seat_is_held_for_the_first_in_line(line):
    assert await free_a_seat(line) == [CARLA]
    await line.say("bachata el miércoles", who=DIEGO)
    assert "miércoles 3 " not in line.text
    await line.say("sí", who=CARLA)
    assert line.bookings == [("bachata", WEDNESDAY)]
    assert [text for _, text in await told(line, "2027-03-01T12:00") if "liberó" in text] == []


@pytest.mark.parametrize("how", ["silence", "no gracias", "sácame de la lista de espera"])
async def test_a_seat_not_taken_goes_to_the_next(line, how):
    await free_a_seat(line)
    answer = await (line.at("2027-03-01T11:00") if how == "silence" else line.say(how, who=CARLA))
    assert answer["replies"][-1]["to"] == DIEGO
    await line.say("sí", who=CARLA)
    assert line.bookings == []
    await line.say("sí", who=DIEGO)
    assert line.bookings == [("bachata", WEDNESDAY)]


async def test_a_seat_freed_at_night_is_held_until_the_morning(line):
    await line.at("2027-03-01T23:00")
    assert await free_a_seat(line) == []
    [(who, text)] = await told(line, "2027-03-02T08:00")
    assert (who, "9:00 am" in text) == (CARLA, True)


async def test_someone_who_opted_out_is_passed_over(line):
    await line.say("BAJA", who=CARLA)
    assert await free_a_seat(line) == [DIEGO]


async def test_a_full_day_has_a_waitlist_for_any_of_its_times(talk):
    chat = await talk()
    for hour in ("09", "11", "12", "13"):
        await chat.book("private", f"2027-03-06T{hour}:00", LUCIA if hour == "12" else BRUNO)
    await chat.say("privada el sábado", "avísame si se libera algo", who=CARLA)
    assert await free_a_seat(chat) == [CARLA]
    await chat.say("sí", who=CARLA)
    assert chat.bookings == [("private", "2027-03-06T12:00")]


async def test_asking_for_the_waitlist_of_a_class_with_room_offers_the_seat(talk):
    chat = await talk()
    await chat.say("ponme en la lista de espera de salsa del jueves")
    assert chat.awaiting == "confirmation"


@pytest.mark.parametrize("wish", ["cancela mi clase", "pasa mi clase al viernes"])
async def test_past_the_cut_off_a_person_decides(talk, tmp_path, wish):
    chat = await talk(studio_with(tmp_path, "cutoff_minutes: 1440"))
    await chat.book("private", "2027-03-01T17:00")
    assert (await chat.say(wish))["handoff"]
    assert chat.bookings == [("private", "2027-03-01T17:00")]
    assert "fuera de plazo" in (await chat.staff_view()).summary


async def test_declining_one_place_keeps_the_wait_for_another(line):
    await line.book("bachata", "2027-03-10T18:00", BRUNO, seats=2)
    await line.say("ponme en la lista de espera de bachata del 10 de marzo", who=CARLA)
    await free_a_seat(line)
    await line.say("no gracias", who=CARLA)
    answer = await line.say("cancela mi clase del 10 de marzo", "sí", who=BRUNO)
    assert answer["replies"][-1]["to"] == CARLA


async def test_a_reminder_waits_while_a_held_place_is_on_offer(line):
    await line.book("private", "2027-03-02T10:30", CARLA)
    await line.at("2027-03-01T10:20")
    await free_a_seat(line)
    assert await told(line, "2027-03-01T10:40") == []
    await line.say("sí", who=CARLA)
    assert ("bachata", WEDNESDAY) in line.bookings
    assert [who for who, _ in await told(line, "2027-03-01T10:45")] == [CARLA]
