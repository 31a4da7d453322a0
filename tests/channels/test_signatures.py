from dataclasses import replace
from datetime import UTC, datetime, timedelta
from urllib.parse import urlencode

import pytest

from atiende.channels.meta import MetaWebhook
from atiende.channels.twilio import webhook_url
from atiende.domain.channel import BadSignature
from tests.channels.wiring import LUCIA_PHONE, on, webhook_for
from tests.fakes import Request
from tests.fakes.twilio_webhooks import sign

everywhere = on("meta", "relay", "twilio")
TWILIO_VECTOR = {
    "Body": "Sí, mañana",
    "From": "whatsapp:+573005550142",
    "MessageSid": "SM0001",
    "ReferralBody": "",
}


def with_headers(request, suffix, value):
    changed = {name: value for name in request.headers if name.endswith(suffix)}
    return replace(request, headers=request.headers | changed)


@on("meta")
def test_metas_known_signature_is_accepted(fake):
    signature = "sha256=e3b74c01b71bc47c8df8523a3156ee480198e411d70189907d849622c9c45882"
    request = Request("/", {"x-hub-signature-256": signature}, rb'{"text":"ma\u00f1ana"}')
    assert webhook_for(fake, app_secret="test-secret")(request) == []


@on("twilio")
def test_twilios_known_signature_is_accepted(fake):
    headers = {"x-twilio-signature": "S6LkDFHJQY/2rzuGd+MB+Rb7UYw="}
    request = Request("/hooks/twilio/c1?out=42", headers, urlencode(TWILIO_VECTOR).encode())
    assert webhook_for(fake, auth_token="test-token")(request) == []


def test_the_fake_signs_with_a_shared_key_as_twilio_does():
    url = "https://desk.example/hooks/twilio/c1?out=42"
    signature = sign("test-token", url, TWILIO_VECTOR.items(), "sha256")
    assert signature == "812Xk2osbG7HrfGsahYT1lAln07X8cPZenF4SIGju1Q="


@everywhere
def test_a_changed_body_is_refused(fake, receive):
    request = fake.text(LUCIA_PHONE, "hola")
    assert receive(request)[0].text == "hola"
    with pytest.raises(BadSignature):
        receive(replace(request, body=request.body.replace(b"hola", b"bola")))


@everywhere
@pytest.mark.parametrize("value", ["", "sha256=", "ñ" * 28, "\udcff" * 71, "\x00", "9" * 5000])
@pytest.mark.parametrize("header", ["signature", "signature-256", "timestamp"])
def test_any_bytes_in_a_header_are_refused_calmly(fake, receive, header, value):
    request = fake.text(LUCIA_PHONE, "hola")
    forged = with_headers(request, header, value)
    with pytest.raises(BadSignature):
        receive(forged if forged != request else replace(request, headers={}))


@everywhere
@pytest.mark.parametrize(
    "body", [b"", b"\xff\xfe", b"a=1&" * 1000], ids=["empty", "binary", "wide"]
)
def test_an_unsigned_body_of_any_shape_is_refused(fake, receive, body):
    with pytest.raises(BadSignature):
        receive(replace(fake.text(LUCIA_PHONE, "hola"), body=body))


@everywhere
def test_an_empty_secret_opens_nothing(fake):
    fake.app_secret = fake.signing_key = fake.auth_token = ""
    with pytest.raises(BadSignature):
        webhook_for(fake)(fake.text(LUCIA_PHONE, "hola"))


@on("twilio")
def test_signature_behind_a_proxy(fake, receive):
    form = {"MessageSid": "SM1", "From": f"whatsapp:{LUCIA_PHONE}", "To": f"whatsapp:{fake.number}"}
    request = fake.signed(form | {"Body": "¿Mañana? 💃"}, path="/twilio?b=1")
    internal = {"host": "10.0.0.5:8000", "x-forwarded-proto": "http"}
    request = replace(request, headers=request.headers | internal)

    assert receive(request)[0].text == "¿Mañana? 💃"
    with pytest.raises(BadSignature):
        receive(replace(request, body=request.body.replace(b"ana", b"ena")))


@on("twilio")
@pytest.mark.parametrize(
    ("configured", "signed"),
    [
        ("https://desk.example/", "https://desk.example:443"),
        ("https://desk.example:8443", "https://desk.example"),
        ("https://desk.example/front", "https://desk.example/front"),
    ],
)
def test_the_public_url_may_have_a_port_or_a_prefix(fake, configured, signed):
    fake.public_url = signed
    assert webhook_for(fake, public_url=configured)(fake.text(LUCIA_PHONE, "hola"))


@on("twilio")
def test_repeated_and_unknown_fields_are_signed_too(fake, receive):
    assert receive(fake.signed([("New", "b"), ("New", "a"), ("Blank", "")])) == []


@on("twilio")
def test_a_shared_key_is_refused_with_the_mend(fake, receive):
    with pytest.raises(BadSignature, match="Webhook Rule"):
        receive(fake.signed(TWILIO_VECTOR, shared_key="another secret"))


def test_twilios_url_asks_for_retries():
    url = "https://desk.example/twilio/whatsapp#rc=3&rp=ct,rt,5xx&rt=4000"
    assert webhook_url("https://desk.example/") == url


@on("relay")
@pytest.mark.parametrize("direction", [1, -1])
def test_a_relayed_request_is_good_for_five_minutes(fake, direction):
    now = datetime(2027, 3, 1, tzinfo=UTC)
    fake.clock = lambda: now
    request = fake.text(LUCIA_PHONE, "hola")

    def receive_after(seconds):
        return webhook_for(fake, clock=lambda: now + direction * timedelta(seconds=seconds))(
            request
        )

    assert receive_after(300)
    with pytest.raises(BadSignature):
        receive_after(301)


@on("relay")
def test_the_relays_timestamp_is_signed(fake, receive):
    request = fake.text(LUCIA_PHONE, "hola")
    later = str(int(request.headers["x-relay-timestamp"]) + 1)
    with pytest.raises(BadSignature):
        receive(with_headers(request, "timestamp", later))


def handshake(ours, given, mode="subscribe"):
    webhook = MetaWebhook(app_secret="secret", verify_token=ours, phone_number_id="1")
    return webhook.handshake({"hub.mode": mode, "hub.verify_token": given, "hub.challenge": "42"})


def test_the_handshake_returns_the_challenge():
    assert handshake("señal", "señal") == "42"


@pytest.mark.parametrize(
    "case", [("a", "b"), ("a", "ñ"), (None, ""), ("", ""), ("a", "a", "other")]
)
def test_a_wrong_handshake_is_refused(case):
    with pytest.raises(BadSignature):
        handshake(*case)
