import httpx
import pytest

from tests.fakes import CutOff, FakeModel, ModelError, Refusal


@pytest.fixture(scope="module")
def model():
    with FakeModel() as model:
        yield model


@pytest.fixture(scope="module")
def ask(model):
    def ask(key=model.api_key, **extra):
        body = {"model": model.model, "messages": [{"role": "user", "content": "hola"}], **extra}
        url = model.env["OPENAI_BASE_URL"] + "/chat/completions"
        return client.post(url, json=body, headers={"Authorization": f"Bearer {key}"})

    with httpx.Client(trust_env=False) as client:
        yield ask


def strict(field, **changes):
    root = {"type": "object", "properties": {"a": field}, "required": ["a"]}
    schema = root | {"additionalProperties": False} | changes
    definition = {"name": "reading", "strict": True, "schema": schema}
    return {"response_format": {"type": "json_schema", "json_schema": definition}}


@pytest.mark.parametrize(
    ("answer", "content", "finish_reason"),
    [
        ({"a": "sí"}, '{"a": "sí"}', "stop"),
        ("not JSON", "not JSON", "stop"),
        (Refusal(), None, "stop"),
        (CutOff("{"), "{", "length"),
    ],
)
def test_it_answers_as_scripted(model, ask, answer, content, finish_reason):
    model.answer = lambda body: answer
    [choice] = ask(**strict({"type": ["string", "null"]})).json()["choices"]
    assert (choice["message"]["content"], choice["finish_reason"]) == (content, finish_reason)


def test_it_fails_as_scripted(model, ask):
    model.answer = lambda body: ModelError(429, "insufficient_quota")
    response = ask()
    assert (response.status_code, response.json()["error"]["type"]) == (429, "insufficient_quota")


@pytest.mark.parametrize(
    ("extra", "status"),
    [
        ({"key": "wrong"}, 401),
        ({"model": "gpt-4o"}, 404),
        ({"stop": ["x"]}, 400),
        ({"n": 1}, 400),
        ({"max_tokens": 5}, 400),
        ({"reasoning_effort": None}, 400),
        ({"temperature": 0}, 400),
        ({"tools": [{"type": "function", "function": {"name": "search"}}]}, 400),
        (strict({"type": "object", "additionalProperties": True}), 400),
        (strict({"type": "string", "default": "x"}), 400),
        (strict({"oneOf": [{"type": "string"}]}), 400),
        (strict({"type": "string"}, required=[]), 400),
    ],
)
def test_it_refuses_what_openai_refuses(ask, extra, status):
    assert ask(**extra).status_code == status
