"""Each sample holds the fields particular to one kind of message. The fake adds the envelope."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from atiende.domain.channel import Renumbered, Revoked
from atiende.domain.messages import Address, Incoming, Media
from tests.channels.wiring import LUCIA_PHONE, on

SAMPLES = Path(__file__).parent / "samples"
AT = datetime(2027, 3, 2, 18, tzinfo=UTC)
SENDER = Address(LUCIA_PHONE, "CO.7042")
AD = {"id": "5001", "url": "https://fb.me/x1", "headline": "Clase gratis"}
LINK = "https://files.example/1"

ALIKE = {
    "text": {"text": "¿Hay clase hoy?"},
    "list_row": {"kind": "tap", "tap": "slot:7", "text": "Mar 18:00"},
    "location": {"kind": "location", "text": "Casa, Calle 1 (4.65, -74.06)"},
    "unsupported": {"kind": "unsupported"},
    "ad": {"text": "Info", "referral": AD},
}
META = ALIKE | {
    "quote": {"text": "Esta", "quoted_id": "wamid.OUT1"},
    "forward": {"text": "Mira"},
    "button": {"kind": "tap", "tap": "ok:91", "text": "Confirmar", "quoted_id": "wamid.OUT1"},
    "empty_interactive": {"kind": "unsupported"},
    "template_button": {"kind": "tap", "tap": "cancel:91", "text": "Cancelar"},
    "audio": {"kind": "audio", "media": Media("6001", "audio/ogg; codecs=opus")},
    "image": {"kind": "image", "media": Media("6002", "image/jpeg"), "text": "mi pago"},
    "video": {"kind": "video", "media": Media("6003", "video/mp4")},
    "document": {"kind": "document", "media": Media("6004", "application/pdf")},
    "sticker": {"kind": "sticker", "media": Media("6005", "image/webp")},
    "contact": {"kind": "contact", "text": "Bruno, +57 300 5550143"},
    "reaction": {"kind": "reaction", "text": "👍", "quoted_id": "wamid.OUT1"},
    "edit": {"text": "¿Y mañana?"},
    "unknown_type": {"kind": "unsupported"},
}
TWILIO = ALIKE | {
    "quote": {"text": "Esta", "quoted_id": "MM21"},
    "button": {"kind": "tap", "tap": "ok:91", "text": "Confirmar", "quoted_id": "MM21"},
    "bare_list_row": {"text": "slot:7"},
    "audio": {"kind": "audio", "media": Media(LINK, "audio/ogg")},
    "image": {"kind": "image", "media": Media(LINK, "image/jpeg"), "text": "mi pago"},
    "video": {"kind": "video", "media": Media(LINK, "video/mp4")},
    "document": {"kind": "document", "media": Media(LINK, "application/pdf")},
    "sticker": {"kind": "sticker", "media": Media(LINK, "image/webp")},
    "contact": {"kind": "contact", "media": Media(LINK, "text/vcard")},
    "reaction": {"kind": "reaction", "text": "👍"},
}


def sample(fake, name):
    fields = json.loads((SAMPLES / f"{name}.json").read_bytes())
    return fake.message(LUCIA_PHONE, fields, name="Lucía", at=AT, user_id="CO.7042")


@on("meta")
@pytest.mark.parametrize("name", META)
def test_metas_message_is_read(fake, receive, name):
    request = sample(fake, f"meta/{name}")
    assert receive(request) == [Incoming(request.id, SENDER, AT, name="Lucía", **META[name])]


@on("twilio")
@pytest.mark.parametrize("name", TWILIO)
def test_twilios_message_is_read(fake, receive, name):
    request = sample(fake, f"twilio/{name}")
    assert receive(request) == [Incoming(request.id, SENDER, name="Lucía", **TWILIO[name])]


@on("meta")
@pytest.mark.parametrize(
    ("name", "events"),
    [
        ("revoke", [Revoked("wamid.IN0")]),
        ("new_number", [Renumbered(SENDER, Address("+573005550199", "CO.7099"))]),
        ("new_user_id", [Renumbered(SENDER, Address(user_id="CO.7099"))]),
        ("group", []),
    ],
)
def test_what_needs_no_answer_is_not_a_message(fake, receive, name, events):
    assert receive(sample(fake, f"meta/{name}")) == events
