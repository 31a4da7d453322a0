"""Bursts that a typed script cannot make, given straight to the graph."""

from datetime import UTC, datetime, timedelta

import pytest

from atiende.agents.turn import Draft, Turn
from atiende.domain.dialogue import Dialogue
from atiende.domain.effects import Cancel
from atiende.domain.messages import Address, Incoming
from atiende.domain.turn import Situation
from tests.support.talk import LUCIA, team_named

NOW = datetime(2027, 3, 2, 15, tzinfo=UTC)  # a Tuesday morning at the studio


def message(text, kind="text", days_ago=0):
    return Incoming("id", Address(LUCIA), NOW - timedelta(days_ago), kind, text)


async def last_outcome(*bursts):
    team, dialogue = (team_named("studio")), Dialogue()
    for burst in bursts:
        situation = Situation(NOW, tuple(burst), dialogue=dialogue, seen_question=dialogue.asked)
        outcome = await team.take_turn(situation, team.context.records)
        dialogue = outcome.dialogue
    return outcome


async def test_a_voice_note_that_was_not_heard_leaves_the_typed_words_standing():
    outcome = await last_outcome([message("", "audio"), message("privada el jueves a las 5")])
    assert "No pude escuchar" in outcome.reply.text
    assert "jueves 4 de marzo, 5:00 pm" in outcome.reply.text


async def test_a_spoken_pick_is_read_back_and_a_spoken_yes_books_it():
    bursts = [[message("privada el jueves")], [message("a las 5", "audio")]]
    assert (await last_outcome(*bursts)).effects == ()
    (booked,) = (await last_outcome(*bursts, [message("sí", "audio")])).effects
    assert booked.slot.start == datetime(2027, 3, 4, 22, tzinfo=UTC)


@pytest.mark.parametrize(
    ("yesterday", "today", "day"),
    [
        ("hola", "privada mañana a las 5", "miércoles 3"),
        ("privada mañana a las 5", "hola", "martes 2"),
    ],
)
async def test_a_date_counts_from_its_own_message(yesterday, today, day):
    outcome = await last_outcome([message(yesterday, days_ago=1), message(today)])
    assert f"{day} de marzo, 5:00 pm" in outcome.reply.text


def test_a_turn_that_runs_again_cannot_write():
    context = team_named("studio").context
    turn = Turn(context, Situation(NOW, (message("sí"),), refusal="taken"), Draft(Dialogue()))
    with pytest.raises(RuntimeError, match="may only offer"):
        turn.do(Cancel(bookings=()))
