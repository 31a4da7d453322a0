"""Turns a burst's voice notes into text, once each, before the graph reads them."""

import asyncio
import re
from dataclasses import dataclass, replace
from datetime import timedelta
from time import perf_counter

import structlog

from atiende.business.model import Business
from atiende.business.text import fold
from atiende.channels.untrusted import storable
from atiende.domain.channel import Channel, ChannelError
from atiende.domain.errors import AtiendeError
from atiende.domain.messages import LANGUAGES, Incoming
from atiende.domain.model import ModelFailed
from atiende.runtime import metering, metrics
from atiende.settings import Settings
from atiende.store import alerts, transcripts, usage
from atiende.store.database import Store, Tx
from atiende.store.turns import Claim
from atiende.tools.speech import Hints, Transcriber, recording_of

log = structlog.get_logger()

MOST_BYTES = 16 * 2**20  # WhatsApp's own limit for audio
_MOST_CHARACTERS = 4096  # and for text
_MOST_KEYWORDS = 50
_AT_ONCE = 16  # each holds its file in memory
_ALERT = "transcription"
_QUIET = timedelta(minutes=30)

# Speech models learnt from subtitles, and fill silence with their credits and sound cues.
_SOUND_CUE = re.compile(r"\[[^\]]{0,40}\]|\((?:m[uú]sica?|silen\w+)\)|[♪♫]", re.IGNORECASE)
_INVENTED = re.compile(
    r"(subtitul\w+|subtitles|legendas?|captions)( \w+)? (por|pel[ao]|by) .*"
    r"|.*\bamara org"
    r"|(muchas )?gracias por ver( (el|este) video)?"
    r"|(muito )?obrigad[oa] por assistir"
    r"|thank(s| you)( so much)? for watching"
    r"|suscribete( al canal)?|inscreva se no canal|(please )?(like and )?subscribe"
    r"|you|"
)


@dataclass(slots=True)
class _Attempt:
    text: str = ""
    usd: float = 0
    failure: AtiendeError | None = None


class Listener:
    def __init__(
        self, store: Store, transcriber: Transcriber | None, settings: Settings, business: Business
    ) -> None:
        self._store = store
        self._transcriber = transcriber
        self._settings = settings
        self._at_once = asyncio.Semaphore(_AT_ONCE)
        self.expect(business)

    def expect(self, business: Business) -> None:
        self._language = business.language
        self._keywords = _keywords(business)

    async def transcribe(self, claim: Claim, channel: Channel | None) -> Claim:
        """Fill in each voice note's text. It is left empty after silence or any failure."""
        if self._transcriber is None:
            return claim
        # One deadline for the burst, so that many notes cannot hold a turn for longer than one.
        deadline = asyncio.get_running_loop().time() + self._transcriber.deadline_seconds
        burst = [
            replace(message, text=await self._text_of(message, claim, channel, deadline))
            if message.kind == "audio"
            else message
            for message in claim.situation.burst
        ]
        return replace(claim, situation=replace(claim.situation, burst=tuple(burst)))

    async def _text_of(
        self, note: Incoming, claim: Claim, channel: Channel | None, deadline: float
    ) -> str:
        if (known := await self._store.read(transcripts.known, note.provider_id)) is not None:
            return known
        attempt, started = _Attempt(), perf_counter()
        try:
            async with asyncio.timeout_at(deadline), self._at_once:
                await self._listen(attempt, note, claim, channel)
        except TimeoutError:
            attempt.failure = ModelFailed("timeout", "The deadline passed.")
        except AtiendeError as error:
            attempt.failure, attempt.usd = error, 0
        except Exception as error:  # only its name, since its words may quote the customer
            attempt.failure = ModelFailed("nonsense", type(error).__name__)
        if attempt.failure:
            log.warning("transcription_failed", detail=str(attempt.failure))
        else:
            ms = round((perf_counter() - started) * 1000)
            log.info("transcribed", characters=len(attempt.text), ms=ms)
        return await self._store.write(_record, claim.contact, note.provider_id, attempt)

    async def _listen(
        self, attempt: _Attempt, note: Incoming, claim: Claim, channel: Channel | None
    ) -> None:
        transcriber = self._transcriber
        assert transcriber
        if channel is None or note.media is None:
            raise ChannelError("The note has no file to download")
        data = await channel.download(note.media, MOST_BYTES)
        recording = recording_of(data, transcriber.formats)
        if transcriber.usd_a_minute:
            await metering.admit(self._store, self._settings, claim.contact)
        # Noted before the call, which is billed even if we stop waiting for it.
        attempt.usd = transcriber.usd_a_minute * recording.seconds / 60
        likeliest = claim.situation.dialogue.language or self._language
        languages = tuple(dict.fromkeys((likeliest, *LANGUAGES)))
        transcript = await transcriber.transcribe(recording, Hints(languages, self._keywords))
        if transcript.billed_seconds:
            attempt.usd = transcriber.usd_a_minute * transcript.billed_seconds / 60
            metrics.MODEL_USD.labels(self._store.business).inc(attempt.usd)
        attempt.text = _spoken(transcript.text)


def _record(tx: Tx, contact: int, provider_id: str, attempt: _Attempt) -> str:
    failure = attempt.failure
    if attempt.usd:
        usage.charge(tx, contact, attempt.usd)
    if failure is None:
        alerts.clear(tx, _ALERT, quiet_for=_QUIET)
    elif isinstance(failure, ModelFailed) and failure.outage in ("credentials", "no_credit"):
        alerts.raise_alert(tx, _ALERT, str(failure))
    return transcripts.save(tx, provider_id, attempt.text)


def _keywords(business: Business) -> tuple[str, ...]:
    names = [service.name for service in business.services.values()]
    names += [resource.name for resource in business.resources.values()]
    plain = (" ".join(re.sub("[<>]", " ", name).split()) for name in names)
    return tuple(dict.fromkeys(filter(None, plain)))[:_MOST_KEYWORDS]


def _spoken(transcript: str) -> str:
    """What the customer said, without what the model made up."""
    text = " ".join(_SOUND_CUE.sub(" ", storable(transcript)).split())[:_MOST_CHARACTERS]
    return " ".join(
        sentence
        for sentence in re.split(r"(?<=[.!?]) ", text)
        if not _INVENTED.fullmatch(" ".join(re.findall(r"\w+", fold(sentence))))
    )
