import pytest

from atiende.tools.dialects import chat_parameters
from atiende.tools.endpoint import connect_model
from tests.fakes.model_rules import output_cap
from tests.support.talk import settings_from

TOOL = {"type": "function", "function": {"name": "search", "parameters": {"type": "object"}}}


async def request_to(model, env, **options):
    model.answer = lambda body: "Hola"
    async with connect_model(settings_from(model.env | env)) as endpoint:
        await endpoint.call([("user", "hola")], **options)
    return model.requests[-1]


@pytest.mark.parametrize(
    ("name", "effort", "cap"),
    [
        ("gpt-6-luna", "none", 700),
        ("openai/gpt-6-luna", "none", 700),
        ("gpt-6.1-sol", "low", 4700),
        ("llama3.1:8b", None, 700),
    ],
)
async def test_each_model_gets_an_effort_and_a_cap_that_it_reads(model, name, effort, cap):
    body = await request_to(model, {"MODEL_NAME": name})
    assert (body.get("reasoning_effort"), output_cap(body)) == (effort, cap)


@pytest.mark.parametrize(("options", "effort"), [({}, "medium"), ({"tools": [TOOL]}, "none")])
async def test_a_chosen_effort_gives_way_only_to_tools(model, options, effort):
    body = await request_to(model, {"MODEL_REASONING_EFFORT": "medium"}, **options)
    assert body["reasoning_effort"] == effort


@pytest.mark.parametrize(
    ("host", "expected"),
    [
        ("api.openai.com", {"max_completion_tokens": 700, "store": False}),
        ("desk.openai.azure.com", {"max_completion_tokens": 700}),
        (
            "openrouter.ai",
            {"extra_body": {"max_tokens": 700, "provider": {"require_parameters": True}}},
        ),
    ],
)
def test_a_known_host_gets_its_own_parameters(host, expected):
    settings = settings_from({"OPENAI_BASE_URL": f"https://{host}/v1", "MODEL_NAME": "front-desk"})
    assert chat_parameters(settings) == {"reasoning_effort": None, **expected}
