"""The clock stands at Monday 1 March 2027, 10:00."""

import pytest

from tests.support.talk import BRUNO

THURSDAY = "quiero una privada el jueves a las 5"


@pytest.mark.parametrize(
    ("book", "status", "move", "cancel", "yes", "day"),
    [
        (
            THURSDAY,
            "¿cuándo es mi clase?",
            "cambia mi clase al viernes",
            "cancela mi clase",
            "sí",
            "jueves 4 de marzo",
        ),
        (
            "quero marcar uma aula particular quinta às 17h",
            "quando é minha aula?",
            "quero remarcar para sexta",
            "quero cancelar minha aula",
            "sim",
            "quinta-feira, 4 de março",
        ),
        (
            "I'd like a private lesson on Thursday at 5",
            "when is my class?",
            "can you move it to Friday",
            "please cancel my lesson",
            "yes",
            "Thursday, March 4",
        ),
    ],
    ids=["es", "pt", "en"],
)
async def test_books_looks_up_moves_and_cancels(talk, book, status, move, cancel, yes, day):
    chat = await talk()
    await chat.say(book)
    assert (chat.awaiting, chat.bookings) == ("confirmation", [])
    await chat.say(yes, status)
    assert day in chat.text
    await chat.say(move)
    assert chat.bookings == [("private", "2027-03-04T17:00")]
    await chat.say(yes, cancel)
    assert chat.bookings == [("private", "2027-03-05T17:00")]
    await chat.say(yes)
    assert chat.bookings == []


@pytest.mark.parametrize("pick", ["2", "la segunda", "el jueves a las 7", "jue 4, 7:00 pm"])
async def test_with_no_day_the_next_three_are_offered_and_picking_one_is_the_consent(talk, pick):
    chat = await talk()
    await chat.say("quiero reservar salsa")
    assert list(chat.options) == ["mar 2, 7:00 pm", "jue 4, 7:00 pm", "sáb 6, 10:00 am"]
    await chat.say(pick)
    assert chat.bookings == [("salsa", "2027-03-04T19:00")]


async def test_a_number_that_is_both_a_position_and_an_hour_is_read_back(talk):
    chat = await talk()
    await chat.say("privada el jueves", "4")
    assert (chat.awaiting, chat.bookings) == ("confirmation", [])
    assert "4:00 pm" in chat.text


async def test_asking_about_an_offered_time_does_not_book_it(talk):
    chat = await talk()
    await chat.say("privada el jueves", "¿a las 10?")
    assert (chat.awaiting, chat.bookings) == ("confirmation", [])


async def test_asks_only_for_what_is_missing(talk):
    chat = await talk("bistro")
    await chat.say("can I book dinner on friday at 7")
    assert (chat.awaiting, chat.text) == ("detail", "For how many people?")
    answer = await chat.say("3", "yes")
    assert answer["bookings"] == [
        {"service": "table", "start": "2027-03-05T19:00", "resource": "corner", "seats": 3}
    ]


@pytest.mark.parametrize(
    ("correction", "start"),
    [("sí, pero el viernes", "2027-03-05T17:00"), ("no, mejor a las 6", "2027-03-04T18:00")],
)
async def test_a_correction_gets_a_new_read_back(talk, correction, start):
    chat = await talk()
    await chat.say(THURSDAY, correction)
    assert chat.bookings == []
    await chat.say("sí")
    assert chat.bookings == [("private", start)]


async def test_a_tap_taken_back_in_the_same_burst_writes_nothing(talk):
    chat = await talk()
    await chat.say(THURSDAY)
    await chat.send(tap=chat.options["Sí, confirmar"], text="no, mejor el viernes")
    assert (chat.awaiting, chat.bookings) == ("confirmation", [])


async def test_an_old_button_never_confirms_a_newer_proposal(talk):
    chat = await talk()
    await chat.say(THURSDAY)
    old = chat.options["Sí, confirmar"]
    await chat.say("mejor el viernes")
    await chat.send(tap=old)
    assert chat.bookings == []
    assert "viernes 5" in chat.text


async def test_a_second_tap_or_yes_books_nothing_more(talk):
    chat = await talk()
    await chat.say("salsa el jueves")
    button = chat.options["Sí, confirmar"]
    for _ in range(2):
        await chat.send(tap=button)
    await chat.say("sí", "salsa el jueves", "sí")
    assert chat.bookings == [("salsa", "2027-03-04T19:00")]


@pytest.mark.parametrize("by_tap", [False, True])
async def test_an_expired_proposal_is_read_back_again(talk, by_tap):
    chat = await talk()
    await chat.say(THURSDAY)
    await chat.at("2027-03-02T10:00")
    await (chat.tap("Sí, confirmar") if by_tap else chat.say("sí"))
    assert (chat.awaiting, chat.bookings) == ("confirmation", [])
    await chat.say("sí")
    assert chat.bookings == [("private", "2027-03-04T17:00")]


async def test_a_correction_just_after_a_booking_is_offered_as_a_move(talk):
    chat = await talk()
    await chat.say(THURSDAY, "sí", "perdón, el miércoles", "sí")
    assert chat.bookings == [("private", "2027-03-03T17:00")]


@pytest.mark.parametrize(
    ("wish", "why", "offered"),
    [
        ("privada hoy a las 11", "anticipación", "12:00 pm"),
        ("privada el domingo a las 11", "no abrimos", "11:00 am"),
        ("privada el 22 de marzo a las 10", "no abrimos", "10:00 am"),
        ("privada el jueves a las 12:30", "horario", "12:00 pm"),
        ("privada con Mateo el jueves a las 10", "Mateo no atiende", "2:00 pm"),
        ("privada con Laura el jueves a las 7 pm", "ocupado", "8:00 pm"),
        ("salsa el viernes a las 7", "No hay Salsa", "sáb 6, 10:00 am"),
        ("privada el 20 de agosto a las 10", "hasta el viernes 30 de abril", "12:00 pm"),
    ],
)
async def test_a_time_that_cannot_be_had_gets_the_reason_and_other_times(talk, wish, why, offered):
    chat = await talk()
    await chat.say(wish)
    assert why in chat.text
    assert offered in chat.options
    await chat.say("sí")
    assert chat.bookings == []


async def test_a_party_too_large_is_offered_a_person_who_is_told_the_request(talk):
    chat = await talk("bistro")
    await chat.say("table for 14 on saturday at 7pm", name="Dana")
    assert "up to 8 people" in chat.text
    await chat.say("yes")
    summary = (await chat.staff_view()).summary
    assert "Wants to book Table, Saturday, March 6, 7:00 pm, 14 people. Confirm?" in summary


async def test_a_move_keeps_the_teacher_and_may_overlap_its_old_time(talk):
    chat = await talk()
    await chat.book("private", "2027-03-04T17:00", resource="mateo")
    answer = await chat.say("cambia mi clase a las 5:30", "sí")
    assert [(b["start"], b["resource"]) for b in answer["bookings"]] == [
        ("2027-03-04T17:30", "mateo")
    ]


async def test_a_move_that_loses_its_slot_keeps_the_old_booking(talk):
    chat = await talk()
    await chat.book("private", "2027-03-04T17:00", resource="laura")
    await chat.say("cambia mi clase al viernes a las 10")
    await chat.book("private", "2027-03-05T10:00", BRUNO)
    await chat.say("sí")
    assert (chat.awaiting, chat.bookings) == ("choice", [("private", "2027-03-04T17:00")])


@pytest.mark.parametrize("answer", ["la segunda", "la del viernes", "la privada"])
async def test_asks_which_of_several_bookings(talk, answer):
    chat = await talk()
    await chat.book("salsa", "2027-03-04T19:00")
    await chat.book("private", "2027-03-05T16:00")
    await chat.say("quiero cancelar", answer)
    assert len(chat.bookings) == 2
    await chat.say("sí")
    assert chat.bookings == [("salsa", "2027-03-04T19:00")]


async def test_a_second_request_waits_for_the_first(talk):
    chat = await talk()
    await chat.book("salsa", "2027-03-02T19:00")
    await chat.say("cancela la de salsa y agéndame una privada el jueves a las 5", "sí")
    assert (chat.awaiting, chat.bookings) == ("confirmation", [])
    await chat.say("sí")
    assert chat.bookings == [("private", "2027-03-04T17:00")]


async def test_a_named_zone_is_converted_and_both_times_are_shown(talk):
    chat = await talk(now="2027-03-15T09:00")
    await chat.say("private lesson on thursday at 4pm Miami time")
    assert "4:00 pm New York time (3:00 pm Bogotá time)" in chat.text
    await chat.say("yes")
    assert chat.bookings == [("private", "2027-03-18T15:00")]


async def test_another_time_shows_the_rest_of_the_day(talk):
    chat = await talk()
    await chat.say(THURSDAY)
    await chat.tap("Otro horario")
    assert "jueves 4" in chat.text
    assert len(chat.options) == 10
    assert "5:00 pm" not in chat.options


async def test_the_menus_buttons_never_go_stale(talk):
    chat = await talk()
    await chat.say("hola")
    button = chat.options["Mis reservas"]
    await chat.say(THURSDAY, "sí")
    await chat.send(tap=button)
    assert "jueves 4 de marzo" in chat.text


@pytest.mark.parametrize(
    ("wish", "yes", "left"),
    [
        ("Lo siento, tengo que cancelar mi reserva", "sí", []),
        ("quiero cancelar la reserva", "sí", []),
        ("preciso cancelar minha reserva", "sim", []),
        ("I need to cancel my booking", "yes", []),
        ("quiero cambiar mi reserva al viernes", "sí", [("private", "2027-03-05T17:00")]),
        ("quero mudar a reserva para sexta", "sim", [("private", "2027-03-05T17:00")]),
        ("can I change the booking to Friday", "yes", [("private", "2027-03-05T17:00")]),
    ],
)
async def test_the_noun_for_a_booking_asks_for_no_new_one(talk, wish, yes, left):
    chat = await talk()
    await chat.book("private", "2027-03-04T17:00")
    await chat.say(wish, yes)
    assert (chat.bookings, chat.awaiting) == (left, None)


async def test_a_pack_of_classes_is_bought_and_not_booked(talk):
    chat = await talk()
    await chat.say("quiero comprar el paquete de 8 clases")
    assert "240.000" in chat.text


@pytest.mark.parametrize("busy", [0, 11, 12, 19, 20])
async def test_with_many_resources_the_earliest_time_and_first_free_one_are_offered(
    talk, tmp_path, busy
):
    chairs = ", ".join(f"c{n}: Silla {n}" for n in range(20))
    (tmp_path / "business.yaml").write_text(
        "name: Salón\ntimezone: America/Bogota\nhours: {mon: 09:00-18:00}\n"
        f"resources: {{{chairs}}}\nservices: {{corte: {{minutes: 30}}}}",
        "utf-8",
    )
    chat = await talk(tmp_path)
    for _ in range(busy):
        await chat.book("corte", "2027-03-01T11:00", BRUNO)
    [booking] = (await chat.say("quiero un corte", "la primera"))["bookings"]
    expected = ("11:30", "c0") if busy == 20 else ("11:00", f"c{busy}")
    assert (booking["start"][-5:], booking["resource"]) == expected


async def test_a_day_off_is_given_as_the_reason(talk):
    chat = await talk()
    await chat.say("quiero una privada con Mateo el sábado")
    assert chat.text.startswith("Mateo no atiende")
