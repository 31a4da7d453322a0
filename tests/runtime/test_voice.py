import os
import sys
import threading
from pathlib import Path

import pytest
from structlog.testing import capture_logs

from atiende.domain.errors import AtiendeError
from atiende.store import inbox
from atiende.tools.speech import RemoteTranscriber, connect_transcriber
from tests.fakes import FakeMeta, FakeTwilio, ModelError
from tests.support.front import eventually
from tests.support.talk import BRUNO, LUCIA, settings_from

# Ogg/Opus at 16 kbit/s, of WISH as spoken by `espeak-ng -v es -s 140`.
NOTE_FILE = Path(__file__).with_name("voice_note.ogg")
NOTE = NOTE_FILE.read_bytes()
WISH = "Hola, quiero reservar la clase de salsa del jueves."
SALSA = ("salsa", "2027-03-04T19:00")
PLEASE_TYPE = "No pude escuchar tu audio"
WHISPER_MODEL = os.environ.get("TEST_WHISPER_MODEL")


def lasting(seconds):
    page = NOTE.rfind(b"OggS")
    return NOTE[: page + 6] + (seconds * 48_000).to_bytes(8, "little") + NOTE[page + 14 :]


async def send_note(front, data=NOTE, who=LUCIA):
    request = front.fake.media(who, "audio", data, "audio/ogg; codecs=opus")
    assert await front.post(request) == 200
    return request


async def speak(front, data=NOTE, who=LUCIA):
    """Send a voice note, and return the reply."""
    before = len(front.fake.sent_to(who))
    await send_note(front, data, who)
    return (await front.replies(before + 1, who))[before]


async def transcripts(front):
    return [message["text"] for message in await front.thread() if message["kind"] == "audio"]


async def spent(front):
    """The business's calls and dollars."""
    rows = [row for row in await front.rows("usage") if row.contact_id == 0]
    return sum(row.calls for row in rows), sum(row.usd for row in rows)


@pytest.fixture
async def front(open_front, model):
    model.hear = lambda upload: WISH
    return await open_front(**model.env)


@pytest.fixture
def answer_now(front, model):
    """The transcription waits until this is called."""
    gate = threading.Event()
    model.hear = lambda upload: gate.wait(10) and WISH
    yield gate.set
    gate.set()


@pytest.mark.parametrize("provider", [FakeMeta, FakeTwilio])
async def test_a_voice_note_books_a_class(open_front, model, provider):
    model.hear = lambda upload: WISH if upload.data == NOTE else ""
    front = await open_front(provider=provider, **model.env)
    assert "jueves 4" in (await speak(front)).text
    assert await front.bookings() == []
    await front.say("sí")
    assert await front.bookings() == [SALSA]
    [upload] = model.uploads
    assert (upload.file_name, upload.mime_type) == ("voice.ogg", "audio/ogg")
    assert upload.fields["languages[]"] == ["es", "pt", "en"]
    assert {"Salsa", "Laura"} < set(upload.fields["keywords[]"])


async def test_a_whisper_server_gets_the_conversations_one_language(open_front, model):
    model.hear = lambda upload: "I want to book a salsa class"
    front = await open_front(**model.env, TRANSCRIPTION_MODEL="whisper-1")
    await front.say("Hello, what are your opening hours?")
    await speak(front)
    assert model.uploads[0].fields["language"] == ["en"]


@pytest.mark.parametrize(
    "heard",
    [
        "",
        " ... ",
        "[Música]",
        "Subtítulos realizados por la comunidad de Amara.org",
        "Legendas pela comunidade Amara.org",
        "¡Gracias por ver el video! ¡Suscríbete!",
        "Thanks for watching!",
        "you",
        {"text": "Sí.", "languages": []},
    ],
    ids=repr,
)
async def test_silence_asks_the_customer_to_type(front, model, heard):
    model.hear = lambda upload: heard
    assert PLEASE_TYPE in (await speak(front)).text
    assert await transcripts(front) == [""]


@pytest.mark.parametrize(
    ("heard", "kept"),
    [
        (f"{WISH} Subtítulos por la comunidad de Amara.org", WISH),
        ("Gracias por ver mi caso.", "Gracias por ver mi caso."),
        ("ho\0la\ud83d", "hola"),
        ("a" * 5000, "a" * 4096),
    ],
    ids=["credits", "thanks", "unstorable", "long"],
)
async def test_what_is_kept_of_a_transcript(front, model, heard, kept):
    model.hear = lambda upload: heard
    await speak(front)
    assert await transcripts(front) == [kept]


@pytest.mark.parametrize(
    ("answer", "requests"),
    [(ModelError(503), 2), (ModelError(400, "unsupported_value"), 1), ({"words": []}, 1)],
    ids=repr,
)
async def test_a_failure_asks_the_customer_to_type(front, model, answer, requests):
    model.hear = lambda upload: answer
    assert PLEASE_TYPE in (await speak(front)).text
    assert (len(model.uploads), await spent(front)) == (requests, (1, 0))
    assert await front.items("alerts") == []


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (ModelError(401, "invalid_api_key"), "OPENAI_API_KEY"),
        (ModelError(429, "insufficient_quota"), "no credit"),
        (ModelError(404, "model_not_found"), "TRANSCRIPTION_MODEL"),
    ],
    ids=repr,
)
async def test_what_the_owner_must_mend_is_one_alert(front, model, answer, cause):
    model.hear = lambda upload: answer
    for who in (LUCIA, BRUNO):
        assert PLEASE_TYPE in (await speak(front, who=who)).text
    [alert] = await front.items("alerts", open=True)
    assert (alert["kind"], alert["times"], len(model.uploads)) == ("transcription", 2, 2)
    assert cause in alert["detail"]
    model.hear = lambda upload: WISH
    front.clock.skip(hours=1)
    await speak(front)
    assert await front.items("alerts", open=True) == []


@pytest.mark.parametrize(
    "data",
    [NOTE.ljust(16 * 2**20 + 1, b"\0"), lasting(181), b"#!AMR\n" + bytes(99), b"<html>"],
    ids=["too large", "too long", "amr", "not audio"],
)
async def test_an_unfit_file_costs_nothing(front, model, data):
    assert PLEASE_TYPE in (await speak(front, data)).text
    assert (model.uploads, await spent(front)) == ([], (0, 0))


async def test_a_failed_download_asks_the_customer_to_type(front):
    front.fake.media_misses = 9
    assert PLEASE_TYPE in (await speak(front)).text


async def test_a_call_past_the_deadline_is_dropped_and_charged(front, answer_now, monkeypatch):
    monkeypatch.setattr(RemoteTranscriber, "deadline_seconds", 1.5)
    assert PLEASE_TYPE in (await speak(front, lasting(60))).text
    assert await spent(front) == (1, pytest.approx(0.0045))


async def test_the_servers_count_of_seconds_is_what_is_charged(front, model):
    model.hear = lambda upload: {"text": WISH, "usage": {"type": "duration", "seconds": 120}}
    await speak(front)
    assert await spent(front) == (1, pytest.approx(0.009))


async def test_past_a_spending_limit_nothing_is_sent(open_front, model):
    model.hear = lambda upload: WISH
    front = await open_front(**model.env, MODEL_CONTACT_DAILY_USD=0.004)
    await speak(front, lasting(60))
    assert PLEASE_TYPE in (await speak(front)).text
    assert len(model.uploads) == 1


async def test_without_a_transcriber_the_customer_is_asked_to_type(open_front):
    assert PLEASE_TYPE in (await speak(await open_front())).text


async def test_staff_read_the_transcript_during_a_hand_off(front):
    await front.say("hola")
    await front.staff("take-over")
    await send_note(front)
    await front.settle()
    assert await transcripts(front) == [WISH]
    assert len(front.fake.sent_to(LUCIA)) == 1


async def test_a_superseded_turn_pays_once(front, model, answer_now):
    await send_note(front)
    await eventually(lambda: model.uploads)
    await front.write("por favor")
    answer_now()
    [reply] = await front.replies(1)
    assert "jueves 4" in reply.text
    assert len(model.uploads) == 1


async def test_a_restarted_turn_pays_once(open_front, model):
    model.hear = lambda upload: WISH
    first = await open_front(**model.env, BURST_SECONDS=60)
    await send_note(first)

    async def stored():
        return await transcripts(first) == [WISH]

    await eventually(stored)
    await first.crash()
    first.clock.skip(minutes=5)
    second = await open_front(**model.env)
    assert "jueves 4" in (await second.replies(1))[0].text
    assert len(model.uploads) == 1


async def test_a_note_revoked_meanwhile_stays_empty(front, model, answer_now):
    request = await send_note(front)
    await eventually(lambda: model.uploads)
    await front.desk.store.write(inbox.revoke, request.id)
    answer_now()
    await front.settle()
    [row] = await front.rows("messages")
    assert (row.kind, row.text, row.details) == ("revoked", "", None)


async def test_logs_hold_no_words(front):
    with capture_logs() as logs:
        await speak(front)
    assert "transcribed" in [entry["event"] for entry in logs]
    assert "quiero" not in str(logs)


async def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "faster_whisper", None)
    with pytest.raises(AtiendeError, match=r"\.\[voice\]"):
        async with connect_transcriber(settings_from({"WHISPER_MODEL": "small"})):
            pass


async def test_a_local_model_that_does_not_load_is_an_alert(open_front, tmp_path):
    pytest.importorskip("faster_whisper")
    front = await open_front(WHISPER_MODEL=str(tmp_path))
    assert PLEASE_TYPE in (await speak(front)).text
    [alert] = await front.items("alerts")
    assert "WHISPER_MODEL" in alert["detail"]


@pytest.mark.skipif(not WHISPER_MODEL, reason="TEST_WHISPER_MODEL names no faster-whisper model")
async def test_real_whisper_hears_a_booking(talk):
    lucia = await talk(WHISPER_MODEL=WHISPER_MODEL)
    await lucia.send(media=NOTE_FILE)
    assert lucia.awaiting == "confirmation"
    await lucia.say("sí")
    assert lucia.bookings == [SALSA]
