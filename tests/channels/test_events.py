import json
from datetime import UTC, datetime

import pytest
from structlog.testing import capture_logs

from atiende.domain.channel import Echo, Receipt
from atiende.domain.messages import Address
from tests.channels.wiring import HELLO, LUCIA, LUCIA_PHONE, on, webhook_for

BRUNO_PHONE = "+573005550143"


def edited(fake, request, edit):
    """The request with its one change passed through `edit`, signed again."""
    payload = json.loads(request.body)
    edit(payload["entry"][0]["changes"][0])
    return fake.signed(payload)


def test_a_sender_with_no_phone_has_only_a_user_id(fake, receive):
    assert receive(fake.text("CO.7001", "hola"))[0].sender == Address(user_id="CO.7001")


def test_a_number_keeps_the_providers_spelling(fake, receive):
    assert receive(fake.text("+5215555500142", "hola"))[0].sender == Address("+5215555500142")


def test_text_is_made_storable(fake, receive):
    [message] = receive(fake.text(LUCIA_PHONE, "ho\x00la", name="Lu\x00cía"))
    assert (message.text, message.name) == ("hola", "Lucía")


def test_an_id_too_long_to_index_reads_as_absent(fake, receive):
    [message] = receive(fake.text(LUCIA_PHONE, "hola", user_id="CO." + "7" * 3000))
    assert message.sender == LUCIA
    assert receive(fake.text("+" + "7" * 3000, "hola")) == []


def test_blank_text_is_unsupported(fake, receive):
    assert receive(fake.text(LUCIA_PHONE, " \n"))[0].kind == "unsupported"


async def test_another_numbers_events_are_not_ours(fake, channel, receive):
    await channel.send(LUCIA, HELLO, "out:1")
    fake.number, fake.phone_number_id = "+576015550199", "800000000000002"

    assert receive(fake.text(LUCIA_PHONE, "hola")) == []
    assert receive(fake.status(fake.sent[0], "read")) == []


@pytest.mark.parametrize(
    ("fake", "theirs", "ours"),
    [
        ("meta", "sent", "sent"),
        ("meta", "delivered", "delivered"),
        ("meta", "played", "read"),
        ("meta", "deleted", None),
        ("twilio", "queued", "sent"),
        ("twilio", "delivered", "delivered"),
        ("twilio", "read", "read"),
        ("twilio", "scheduled", None),
    ],
    indirect=["fake"],
)
async def test_a_receipt_brings_back_its_tag(fake, channel, receive, theirs, ours):
    sent = await channel.send(LUCIA, HELLO, "out:4 2&#+ñ")
    expected = [Receipt(sent.provider_id, ours, "out:4 2&#+ñ", billed=sent.billed)] if ours else []
    assert receive(fake.status(fake.sent[0], theirs)) == expected


async def test_a_failure_without_a_code_is_final(fake, channel, receive):
    await channel.send(LUCIA, HELLO, "out:1")
    assert receive(fake.status(fake.sent[0], "failed"))[0].failure.trouble == "rejected"


@on("meta", "relay")
async def test_several_updates_in_one_delivery(fake, channel, receive):
    await channel.send(LUCIA, HELLO, "out:1")
    lucia = [fake.text(LUCIA_PHONE, text, name="Lucía") for text in ("uno", "dos")]
    statuses = [fake.status(fake.sent[0], status) for status in ("delivered", "read")]

    *messages, delivered, read = receive(
        fake.batch(lucia, [fake.text(BRUNO_PHONE, "tres", name="Bruno"), *statuses])
    )

    assert [(message.name, message.sender.phone, message.text) for message in messages] == [
        ("Lucía", LUCIA_PHONE, "uno"),
        ("Lucía", LUCIA_PHONE, "dos"),
        ("Bruno", BRUNO_PHONE, "tres"),
    ]
    assert (delivered.status, read.status) == ("delivered", "read")


@on("meta")
def test_contacts_are_paired_by_id_and_not_by_position(fake, receive):
    batch = fake.batch([fake.text("CO.1", "a", name="Ana"), fake.text("CO.2", "b", name="Beto")])
    events = receive(edited(fake, batch, lambda change: change["value"]["contacts"].reverse()))
    assert [event.name for event in events] == ["Ana", "Beto"]


@on("meta")
@pytest.mark.parametrize(
    "junk", [None, 7, "text", [], {}, {"id": "wamid.X"}, {"id": {}, "from": []}]
)
@pytest.mark.parametrize("where", ["messages", "contacts", "statuses", "errors"])
def test_a_malformed_item_does_not_lose_the_batch(fake, receive, where, junk):
    request = edited(
        fake,
        fake.text(LUCIA_PHONE, "hola"),
        lambda change: change["value"].setdefault(where, []).insert(0, junk),
    )
    assert [event.text for event in receive(request)] == ["hola"]


@on("meta")
@pytest.mark.parametrize(
    "odd", [{"timestamp": "9" * 30}, {"timestamp": None}, {"context": 3}, {"referral": ["x"]}]
)
def test_an_odd_field_does_not_lose_its_message(fake, receive, odd):
    request = fake.message(LUCIA_PHONE, {"type": "text", "text": {"body": "ho\ud83dla"}, **odd})
    assert [event.text for event in receive(request)] == ["hola"]


@on("meta")
@pytest.mark.parametrize(
    "body", [b"", b"\xff", b"[]", b'{"entry":3}', b"[" * 100_000], ids=lambda body: str(body[:12])
)
def test_signed_nonsense_yields_nothing(fake, receive, body):
    assert receive(fake.signed(body)) == []


@on("meta")
@pytest.mark.parametrize("field", ["standby", "history", "smb_app_state_sync", "something_new"])
def test_messages_on_other_fields_are_not_answered(fake, receive, field):
    request = fake.text(LUCIA_PHONE, "hola")
    assert receive(edited(fake, request, lambda change: change.update(field=field))) == []


@on("meta")
def test_the_owners_reply_is_an_echo(fake, receive):
    at = datetime(2027, 3, 1, tzinfo=UTC)
    request = fake.echo(LUCIA_PHONE, "Yo te atiendo", at=at)
    assert receive(request) == [Echo(request.id, LUCIA, at, "text", "Yo te atiendo")]


@on("meta")
@pytest.mark.parametrize("field", ["account_update", "message_template_status_update"])
def test_a_notice_is_logged_without_its_phone_number(fake, receive, field):
    change = {"field": field, "value": {"event": "DISABLED", "phone_number": "576015550100"}}
    with capture_logs() as logs:
        assert receive(fake.signed({"entry": [{"id": "9", "changes": [change]}]})) == []
    assert logs == [
        {"event": "meta_notice", "log_level": "warning", "field": field, "change": "DISABLED"}
    ]


@on("twilio")
@pytest.mark.parametrize("field", [{"AccountSid": "AC2"}, {"To": "+576015550100"}, {"From": ""}])
def test_another_account_an_sms_or_no_sender_yields_nothing(fake, receive, field):
    assert receive(fake.message(LUCIA_PHONE, {"Body": "hola", **field})) == []


@on("twilio")
def test_our_number_is_known_in_either_spelling(fake):
    fake.number = "+5215555500100"
    assert webhook_for(fake, sender="+52 55 5550 0100")(fake.text(LUCIA_PHONE, "hola"))


@on("twilio")
def test_a_callback_needs_only_its_sid_and_status(fake, receive):
    form = {"MessageSid": "SM21", "MessageStatus": "undelivered", "ErrorCode": "63016"}
    [receipt] = receive(fake.signed(form))
    assert (receipt.status, receipt.tag, receipt.failure.trouble) == ("failed", None, "window")


@on("twilio")
def test_each_file_is_a_message_of_its_own(fake, receive):
    fields = {"Body": "mira", "NumMedia": "2", "MediaUrl0": "first", "MediaUrl1": "second"}
    first, second = receive(fake.message(LUCIA_PHONE, fields))

    assert (first.text, first.media.reference) == ("mira", "first")
    assert (second.text, second.media.reference) == ("", "second")
    assert first.provider_id != second.provider_id
