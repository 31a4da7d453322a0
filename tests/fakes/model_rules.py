"""What OpenAI's endpoints demand of a request. A rejection's code names the parameter."""

import re

from tests.fakes.server import require

_PARAMETERS = {
    "max_completion_tokens",
    "messages",
    "metadata",
    "model",
    "parallel_tool_calls",
    "prompt_cache_key",
    "prompt_cache_options",
    "reasoning_effort",
    "response_format",
    "safety_identifier",
    "seed",
    "service_tier",
    "store",
    "stream",
    "temperature",
    "tool_choice",
    "tools",
    "top_p",
    "user",
    "verbosity",
}  # `stop`, `n` and `max_tokens` are not for reasoning models
_EFFORTS = ("none", "low", "medium", "high", "xhigh")
_RETIRED = re.compile(r"gpt-[34]|o\d|gpt-5(-mini|-nano)?$")
_ALWAYS_REASONS = re.compile(r"gpt-6\.[12]-sol|gpt-.*astra")
_ROLES = ("system", "developer", "user", "assistant", "tool")
# The last two are not known to be accepted, so nothing may depend on them.
_BARRED_KEYWORDS = {"allOf", "not", "if", "then", "else", "oneOf", "discriminator"}

_TRANSCRIPTION_FIELDS = {"model", "response_format", "prompt", "temperature"}
_HINTS = {"gpt-transcribe": {"languages[]", "keywords[]"}, "whisper-1": {"language"}}
# By the file name's ending: the MIME type, and bytes found at the start of such a file.
_AUDIO = {
    "flac": ("audio/flac", b"fLaC"),
    "m4a": ("audio/mp4", b"ftyp"),
    "mp3": ("audio/mpeg", b""),
    "ogg": ("audio/ogg", b"OggS"),
    "wav": ("audio/wav", b"WAVE"),
    "webm": ("audio/webm", b"\x1a\x45\xdf\xa3"),
}


def check_transcription(upload):
    fields = upload.fields
    [model] = fields.get("model", [None])
    require(model in _HINTS, "model", f"The model '{model}' does not exist")
    for name in fields:
        known = name in _TRANSCRIPTION_FIELDS | _HINTS[model]
        require(known, name, f"Unsupported parameter: '{name}'")
    require(fields.get("response_format", ["json"]) == ["json"], "response_format", "Use 'json'")
    for code in fields.get("language", []) + fields.get("languages[]", []):
        require(re.fullmatch("[a-z]{2}", code), "language", f"'{code}' is not an ISO 639-1 code")
    ending = upload.file_name.rpartition(".")[2]
    require(ending in _AUDIO, "file", f"Unsupported file format {ending}")
    mime_type, signature = _AUDIO[ending]
    require(upload.mime_type == mime_type, "file", f"A .{ending} file is {mime_type}")
    require(upload.data and signature in upload.data[:12], "file", "The audio is corrupted")
    require(len(upload.data) <= 25_000_000, "file", "The file is larger than 25 MB")


def is_openais(body):
    """Any other model is served as by Ollama, which ignores the parameters that it lacks."""
    return body["model"].startswith("gpt-")


def output_cap(body):
    return body.get("max_completion_tokens" if is_openais(body) else "max_tokens")


def check_request(body):
    model = body.get("model")
    require(model and not _RETIRED.match(model), "model", f"The model '{model}' does not exist")
    require(not body.get("stream"), "stream", "This fake does not stream")
    if is_openais(body):
        _check_parameters(body)
    _check_messages(body.get("messages"))
    for tool in body.get("tools", []):
        _check_format(tool["function"], "parameters", "tools")
    if body.get("response_format", {}).get("type") == "json_schema":
        _check_format(body["response_format"].get("json_schema", {}), "schema", "response_format")


def _check_parameters(body):
    for name in body:
        require(name in _PARAMETERS, name, f"Unsupported parameter: '{name}'")
    effort = body.get("reasoning_effort", "medium")
    efforts = _EFFORTS[1:] if _ALWAYS_REASONS.match(body["model"]) else _EFFORTS
    require(effort in efforts, "reasoning_effort", f"Unsupported value: {effort!r}")
    if effort != "none":
        require(not body.get("tools"), "reasoning_effort", "Function tools need the effort 'none'")
        for name in ("temperature", "top_p"):
            require(body.get(name, 1) == 1, name, f"'{name}' cannot be set while reasoning")


def _check_messages(messages):
    require(isinstance(messages, list) and messages, "messages", "There must be a message")
    unanswered = set()
    for message in messages:
        require(message.get("role") in _ROLES, "messages", "Unknown role")
        if message["role"] == "tool":
            require(message.get("tool_call_id") in unanswered, "messages", "No such tool call")
            unanswered.remove(message["tool_call_id"])
        else:
            require(not unanswered, "messages", "A tool call has no result")
            unanswered = {call["id"] for call in message.get("tool_calls", [])}
    require(not unanswered, "messages", "A tool call has no result")


def _check_format(definition, key, parameter):
    def check(condition, problem):
        require(condition, parameter, f"Invalid schema for {parameter}: {problem}")

    check(re.fullmatch(r"[\w-]{1,64}", definition.get("name", ""), re.ASCII), "a bad name")
    if not definition.get("strict"):
        return
    root = definition.get(key, {})
    check(root.get("type") == "object" and "anyOf" not in root, "the root must be an object")
    nodes = list(_walk(root, depth=1))
    check(sum(len(node.get("properties", {})) for node, _ in nodes) <= 5000, "too many properties")
    check(sum(len(node.get("enum", [])) for node, _ in nodes) <= 1000, "too many enum values")
    for node, depth in nodes:
        check(not _BARRED_KEYWORDS & set(node), f"{_BARRED_KEYWORDS & set(node)} is not allowed")
        check(node.get("default") is None, "'default' is not allowed")
        check({"type", "anyOf", "$ref"} & set(node), "a schema has no type")
        check("$ref" not in node or len(node) == 1, "$ref cannot have other keywords")
        types = node["type"] if isinstance(node.get("type"), list) else [node.get("type")]
        check("array" not in types or "items" in node, "an array has no items")
        if "object" in types:
            check(depth <= 10, "objects are nested over 10 levels deep")
            check(node.get("additionalProperties") is False, "additionalProperties must be false")
            required = set(node.get("required", []))
            check(required == set(node.get("properties", {})), "every property must be required")


def _walk(node, depth):
    yield node, depth
    for child in node.get("properties", {}).values():
        yield from _walk(child, depth + 1)
    items = [node["items"]] if "items" in node else []
    for child in (*items, *node.get("anyOf", []), *node.get("$defs", {}).values()):
        yield from _walk(child, depth)
