"""OpenAI's chat completions and transcriptions endpoints, with scripted answers."""

import asyncio
import json
import time
from dataclasses import dataclass
from uuid import uuid4

from aiohttp import web

from tests.fakes.model_rules import check_request, check_transcription, is_openais
from tests.fakes.server import Server, json_body, require

_SHORTEST_CACHED = 1024  # tokens


@dataclass(frozen=True)
class ModelError:
    """An HTTP error, such as ModelError(429, "insufficient_quota")."""

    status: int = 500
    code: str = "server_error"


@dataclass(frozen=True)
class Refusal:
    text: str = "I cannot help with that."


@dataclass(frozen=True)
class CutOff:
    text: str = '{"'
    reason: str = "length"  # or "content_filter"


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: dict


@dataclass(frozen=True)
class Upload:
    """A transcription request."""

    fields: dict[str, list[str]]
    file_name: str
    mime_type: str
    data: bytes


class FakeModel(Server):
    api_key = "fake-openai-key"
    model = "gpt-6-luna"

    def __init__(self):
        super().__init__()
        self.requests = []  # the bodies that passed the rules
        # From a request's body to a dict (sent as JSON), a string, or one of the classes above.
        self.answer = lambda body: ModelError()
        self.delay = 0  # seconds, or a callable from the body to seconds
        self.shutdown_dates = {self.model: None, "gpt-transcribe": None}  # the models listed
        self.uploads = []  # the transcription requests that passed the rules
        # From an Upload to its text, a dict (the whole reply) or a ModelError.
        self.hear = lambda upload: ModelError()

    @property
    def env(self):
        return {
            "OPENAI_API_KEY": self.api_key,
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "MODEL_NAME": self.model,
        }

    def routes(self):
        return [
            web.get("/v1/models", self._list_models),
            web.get("/v1/models/{name}", self._describe_model),
            web.post("/v1/chat/completions", self._complete),
            web.post("/v1/audio/transcriptions", self._transcribe),
        ]

    def error_response(self, code, reason):
        special = {"api_key": (401, "invalid_api_key"), "model": (404, "model_not_found")}
        status, name = special.get(code, (400, None))
        return _error(status, "invalid_request_error", name, reason, param=code)

    def _authorize(self, request):
        authorized = request.headers.get("Authorization") == f"Bearer {self.api_key}"
        require(authorized, "api_key", "Incorrect API key provided")

    async def _list_models(self, request):
        self._authorize(request)
        models = [{"id": name, "shutdown_date": day} for name, day in self.shutdown_dates.items()]
        return web.json_response({"object": "list", "data": models})

    async def _describe_model(self, request):
        self._authorize(request)
        if (name := request.match_info["name"]) not in self.shutdown_dates:
            return self.error_response("model", f"The model '{name}' does not exist")
        return web.json_response({"id": name, "shutdown_date": self.shutdown_dates[name]})

    async def _transcribe(self, request):
        self._authorize(request)
        upload = await _upload(request)
        check_transcription(upload)
        self.uploads.append(upload)
        answer = await asyncio.to_thread(self.hear, upload)  # so that a script may wait
        if isinstance(answer, ModelError):
            return _error(answer.status, answer.code, answer.code, "A scripted error")
        return web.json_response({"text": answer} if isinstance(answer, str) else answer)

    async def _complete(self, request):
        self._authorize(request)
        body = await json_body(request, "body")
        check_request(body)
        self.requests.append(body)
        answer = self.answer(body)
        await asyncio.sleep(self.delay(body) if callable(self.delay) else self.delay)
        if isinstance(answer, ModelError):
            return _error(answer.status, answer.code, answer.code, "A scripted error")
        message, finish_reason = _message(answer)
        read, written = request.content.total_bytes // 4, len(json.dumps(message)) // 4
        cached = read if is_openais(body) and read >= _SHORTEST_CACHED else 0
        choice = {"index": 0, "finish_reason": finish_reason, "message": message}
        return web.json_response(
            {
                "id": f"chatcmpl-{uuid4().hex}",
                "object": "chat.completion",
                "created": int(time.time()),
                "model": body["model"],
                "choices": [choice],
                "usage": {
                    "prompt_tokens": read,
                    "prompt_tokens_details": {"cached_tokens": 0, "cache_write_tokens": cached},
                    "completion_tokens": written,
                    "total_tokens": read + written,
                },
            }
        )


async def _upload(request):
    require(request.content_type == "multipart/form-data", "body", "The body must be multipart")
    fields, file = {}, None
    async for part in await request.multipart():
        if part.name == "file":
            file = part.filename or "", part.headers.get("Content-Type"), bytes(await part.read())
        else:
            fields.setdefault(part.name, []).append(await part.text())
    require(file, "file", "There must be a file")
    return Upload(fields, *file)


def _message(answer):
    message = {"role": "assistant", "content": None, "refusal": None}
    match answer:
        case Refusal(text):
            return message | {"refusal": text}, "stop"
        case CutOff(text, reason):
            return message | {"content": text}, reason
        case ToolCall(name, arguments):
            function = {"name": name, "arguments": json.dumps(arguments)}
            call = {"id": f"call_{uuid4().hex}", "type": "function", "function": function}
            return message | {"tool_calls": [call]}, "tool_calls"
        case str():
            return message | {"content": answer}, "stop"
    return message | {"content": json.dumps(answer, ensure_ascii=False)}, "stop"


def _error(status, kind, code, message, param=None):
    error = {"message": message, "type": kind, "code": code, "param": param}
    return web.json_response({"error": error}, status=status)
