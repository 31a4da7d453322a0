"""Speech to text, through an OpenAI-compatible endpoint or with faster-whisper."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from io import BytesIO
from threading import Event
from typing import TYPE_CHECKING, Any, Protocol

from atiende.domain.errors import AtiendeError
from atiende.domain.model import ModelFailed
from atiende.settings import Settings, SettingsError
from atiende.tools.openai_errors import out_of_credit, status_of
from atiende.tools.openai_http import on_first_use

if TYPE_CHECKING:
    from openai import AsyncOpenAI

LONGEST_SECONDS = 180

NEEDS_WHISPER = (
    "WHISPER_MODEL needs faster-whisper. In Atiende's source folder, run: pip install '.[voice]'"
)
# A file is known by its first bytes, since its MIME type is whatever the sender says.
_SIGNATURES = {
    "ogg": rb"OggS",
    "mp3": rb"ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
    "m4a": rb"....ftyp",
    "wav": rb"RIFF....WAVE",
    "flac": rb"fLaC",
    "webm": rb"\x1a\x45\xdf\xa3",
    "amr": rb"#!AMR",
    "aac": rb"\xff[\xf0\xf1\xf8\xf9]",
}
_ENDPOINT_TYPES = {
    "ogg": "audio/ogg",
    "mp3": "audio/mpeg",
    "m4a": "audio/mp4",
    "wav": "audio/wav",
    "flac": "audio/flac",
    "webm": "audio/webm",
}
_BYTES_A_SECOND = 16_000  # 128 kbit/s, to guess the length of a file that does not tell it
_OPUS_RATE = 48_000
_WHISPER_RATE = 16_000
_SURE_OF_LANGUAGE = 0.7
_RETRY_PAUSE = 0.3


class BadRecording(AtiendeError):
    pass


@dataclass(frozen=True, slots=True)
class Recording:
    data: bytes
    format: str
    seconds: float


@dataclass(frozen=True, slots=True)
class Hints:
    languages: tuple[str, ...]  # the likeliest first
    keywords: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Transcript:
    text: str
    billed_seconds: float | None = None  # when the server says


class Transcriber(Protocol):
    formats: frozenset[str]
    usd_a_minute: float
    deadline_seconds: float  # the caller enforces it, by cancelling

    async def transcribe(self, recording: Recording, hints: Hints) -> Transcript:
        """Raises `ModelFailed` or `BadRecording`."""


def recording_of(data: bytes, formats: frozenset[str]) -> Recording:
    """Raises `BadRecording` for a file that is not worth a call."""
    found = next((name for name, sign in _SIGNATURES.items() if re.match(sign, data, re.S)), None)
    if found is None or found not in formats:
        raise BadRecording(f"The format ({found or 'unknown'}) cannot be transcribed.")
    seconds = len(data) / _BYTES_A_SECOND
    if found == "ogg":  # the last page's header counts the samples
        page = data.rfind(b"OggS\0")
        samples = int.from_bytes(data[page + 6 : page + 14], "little", signed=True)
        seconds = max(seconds, samples / _OPUS_RATE)
    _check_length(seconds)
    return Recording(data, found, seconds)


def _check_length(seconds: float) -> None:
    if seconds > LONGEST_SECONDS:
        raise BadRecording(f"The recording is longer than {LONGEST_SECONDS} seconds.")


class RemoteTranscriber:
    formats = frozenset(_ENDPOINT_TYPES)
    deadline_seconds = 30.0

    def __init__(self, client: Callable[[], "AsyncOpenAI"], model: str) -> None:
        self._client = client
        self._model = model
        self._whisper_style = not model.rpartition("/")[2].startswith("gpt-transcribe")
        self.usd_a_minute = 0.006 if self._whisper_style else 0.0045

    async def transcribe(self, recording: Recording, hints: Hints) -> Transcript:
        try:
            return await self._request(recording, hints)
        except ModelFailed as failure:
            if failure.outage != "unavailable":
                raise
        await asyncio.sleep(_RETRY_PAUSE)
        return await self._request(recording, hints)

    async def _request(self, recording: Recording, hints: Hints) -> Transcript:
        from openai import OpenAIError

        options: dict[str, Any] = (
            {"language": hints.languages[0]}
            if self._whisper_style
            else {"languages": list(hints.languages), "keywords": list(hints.keywords)}
        )
        # The endpoint goes by the name's ending, and refuses ".oga" and ".opus".
        file = (f"voice.{recording.format}", recording.data, _ENDPOINT_TYPES[recording.format])
        try:
            reply = await self._client().audio.transcriptions.create(
                model=self._model, file=file, response_format="json", **options
            )
        except OpenAIError as error:
            raise _failure(error) from None
        text = getattr(reply, "text", None)
        if not isinstance(text, str):
            raise ModelFailed("nonsense", "The transcription server's answer holds no text.")
        # Finding no language is this model's only sign that nobody spoke.
        silent = not self._whisper_style and reply.languages == []
        seconds = getattr(reply.usage, "seconds", None)
        return Transcript("" if silent else text, seconds if isinstance(seconds, float) else None)


def _failure(error: Exception) -> AtiendeError:
    """In our own words, since a provider's may quote the key."""
    status = status_of(error)
    answered = f"The transcription server answered {status}."
    if out_of_credit(error):
        return ModelFailed("no_credit", "The transcription account has no credit left.")
    if status in (401, 403):
        return ModelFailed("credentials", f"{answered} Check OPENAI_API_KEY.")
    if status in (404, 405, 501):  # many chat servers do not transcribe
        mend = "Check TRANSCRIPTION_MODEL and OPENAI_BASE_URL, or set WHISPER_MODEL."
        return ModelFailed("credentials", f"{answered} {mend}")
    if status in (400, 413, 415, 422):
        return BadRecording(answered)
    unreachable = "The transcription server cannot be reached."
    return ModelFailed("unavailable", answered if status else unreachable)


class LocalTranscriber:
    """The model is loaded by the first note, so a desk that gets none never waits for it."""

    formats = frozenset(_SIGNATURES)
    usd_a_minute = 0.0
    deadline_seconds = 120.0

    def __init__(self, model: str) -> None:
        self._name = model
        self._model: Any = None
        self._thread = ThreadPoolExecutor(1, "whisper")

    async def transcribe(self, recording: Recording, hints: Hints) -> Transcript:
        abandoned = Event()  # a thread cannot be cancelled, only asked to stop
        try:
            work = self._thread.submit(self._transcribe, recording, hints, abandoned)
            return Transcript(await asyncio.wrap_future(work))
        finally:
            abandoned.set()

    def _transcribe(self, recording: Recording, hints: Hints, abandoned: Event) -> str:
        model, samples = self._loaded(), _decode(recording)
        options = {"vad_filter": True, "hotwords": ", ".join(hints.keywords)}
        # Segments are decoded as they are read, so this call only detects the language.
        segments, info = model.transcribe(samples, **options)
        if info.language not in hints.languages or info.language_probability < _SURE_OF_LANGUAGE:
            segments, _ = model.transcribe(samples, language=hints.languages[0], **options)
        parts = []
        while not abandoned.is_set() and (segment := next(segments, None)):
            parts.append(segment.text)
        return "".join(parts)

    def _loaded(self) -> Any:
        if self._model is None:
            try:
                from faster_whisper import WhisperModel

                self._model = WhisperModel(self._name, device="cpu", compute_type="int8")
            except Exception as error:  # a wrong name, no network, a damaged folder
                detail = f"WHISPER_MODEL cannot be loaded: {error}"
                raise ModelFailed("credentials", detail, called=False) from None
        return self._model


_local = cache(LocalTranscriber)  # one copy of the model for all businesses


def _decode(recording: Recording) -> Any:
    """Unlike faster-whisper's decoder, it stops at the length limit: a header can lie."""
    import av

    numpy = import_module("numpy")  # by name, so that types check without the extra
    resampler = av.AudioResampler(format="flt", layout="mono", rate=_WHISPER_RATE)
    chunks, count = [], 0
    try:
        # Left to guess the format, FFmpeg would also follow playlists.
        with av.open(BytesIO(recording.data), "r", format=recording.format) as file:
            for frame in file.decode(audio=0):
                for resampled in resampler.resample(frame):
                    chunks.append(resampled.to_ndarray()[0])
                    count += resampled.samples
                _check_length(count / _WHISPER_RATE)
        return numpy.concatenate(chunks)
    except (av.FFmpegError, IndexError, ValueError):
        raise BadRecording("The recording cannot be decoded.") from None


@asynccontextmanager
async def connect_transcriber(settings: Settings) -> AsyncIterator[Transcriber | None]:
    if settings.whisper_model:
        if find_spec("faster_whisper") is None:
            raise SettingsError(NEEDS_WHISPER)
        yield _local(settings.whisper_model)
    elif settings.openai_api_key:
        key, url = settings.openai_api_key.get_secret_value(), settings.openai_base_url

        def make(http: Any) -> "AsyncOpenAI":
            from openai import AsyncOpenAI

            return AsyncOpenAI(api_key=key, base_url=url, max_retries=0, http_client=http)

        async with on_first_use(make) as client:
            yield RemoteTranscriber(client, settings.transcription_model)
    else:
        yield None
