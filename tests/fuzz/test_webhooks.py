"""Whatever is validly signed gets a 200: a provider would retry a 5xx for days, with its batch."""

import json
from functools import partial
from pathlib import Path
from urllib.parse import parse_qsl, quote

import pytest
from structlog.testing import capture_logs

from tests.fakes import FakeMeta, FakeTwilio
from tests.fuzz import mutation
from tests.fuzz.effort import cases

SAMPLES = Path(__file__).parents[1] / "channels/samples"
STATUSES = ["sent", "delivered", "read", "failed"]
CODES = [None, 0, 190, 130429, 131047, 131050, 63016, 21610, 20429]


def samples(provider):
    return [file.read_text("utf-8") for file in sorted((SAMPLES / provider).glob("*.json"))]


META, TWILIO = samples("meta"), samples("twilio")
KEYS = sorted(
    {key for sample in META for _, key in mutation.places(json.loads(sample)) if key == str(key)}
    | {"entry", "changes", "value", "messages", "statuses", "errors", "from", "from_user_id"}
)
FIELDS = sorted(
    {name for sample in TWILIO for name in json.loads(sample)}
    | {"MessageStatus", "ErrorCode", "ExternalUserId", "MediaUrl1", "MessageSid"}
)


def someone(random):
    """Few enough that their numbers and user ids meet, in every combination."""
    phone, user_id = f"+57300555{random.randrange(60):04}", f"CO.{7000 + random.randrange(60)}"
    return random.choice([(phone, None), (phone, user_id), (user_id, None)])


def meta_event(random, fake):
    who, user_id = someone(random)
    match random.randrange(8):
        case 0:
            return fake.echo(who, "Ya te atiendo", user_id=user_id)
        case 1 | 2 if fake.sent:
            sent = random.choice(fake.sent)
            return fake.status(sent, random.choice(STATUSES), random.choice(CODES))
    return fake.message(who, json.loads(random.choice(META)), name="Ana", user_id=user_id)


def meta_request(random, fake):
    events = [meta_event(random, fake) for _ in range(random.choice([1, 1, 3]))]
    payload = json.loads(fake.batch(*events).body)
    change = payload["entry"][0]["changes"][0]["value"]
    match random.randrange(10):
        case 0:
            return fake.signed(mutation.garble(random, json.dumps(payload).encode()))
        case 1:
            payload = mutation.value(random, KEYS, depth=6)
        case 2:
            mutation.mutate(random, payload, KEYS)
        case _:  # with the envelope whole, so that the damage reaches the store
            inner = [part for part in change.values() if isinstance(part, list)]
            mutation.mutate(random, inner, KEYS)
    return fake.signed(json.dumps(payload).encode())


def twilio_request(random, fake):
    who, user_id = someone(random)
    request = fake.message(who, json.loads(random.choice(TWILIO)), name="Ana", user_id=user_id)
    if fake.sent and random.random() < 0.25:
        sent = random.choice(fake.sent)
        request = fake.status(sent, random.choice(STATUSES), random.choice(CODES))
    form = dict(parse_qsl(request.body.decode())) if random.random() < 0.95 else {}
    for _ in range(random.randint(1, 4)):
        form[random.choice([*form, *FIELDS])] = (
            mutation.text(random).encode(errors="replace").decode()
        )
    form.pop(random.choice([*form]))
    for name in form:
        if name.startswith("MediaUrl"):  # with no host, so that nothing is ever fetched
            form[name] = f"file:/x/{form[name]}"
    path = request.path
    if random.random() < 0.1:
        path = f"{fake.path}?tag={quote(mutation.text(random)[:5000], safe='', errors='replace')}"
    return fake.signed(form, path=path)


@pytest.mark.parametrize(
    ("provider", "build", "count"),
    [
        (FakeMeta, meta_request, 200),
        (partial(FakeMeta, relay=True), meta_request, 40),
        (FakeTwilio, twilio_request, 120),
    ],
    ids=["meta", "relay", "twilio"],
)
async def test_a_signed_webhook_is_taken_however_odd(open_front, provider, build, count):
    front = await open_front(provider=provider)
    front.fake.receipts = ()

    with capture_logs() as logs:
        for random in cases(count):
            request = build(random, front.fake)
            assert await front.post(request) == 200, request.body[:2000]
        await front.settle()

    stored = [row for row in await front.rows("messages") if row.author == "customer"]
    assert len(stored) > count / 4
    assert [row.id for row in stored if row.unanswered] == []
    assert [line for line in logs if line["log_level"] == "error"] == []
