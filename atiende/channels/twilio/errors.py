"""Twilio's error codes. Any of them may come in a response or in a later status callback."""

from atiende.channels.failures import ErrorTable
from atiende.channels.templates import NOT_APPROVED
from atiende.domain.channel import Failure

CONTENT_GONE = (20404, 21655)
_UNREACHABLE = (21211, 63003, 63014, 63024, 63031, 63032)
_NOT_IN_SANDBOX = (63015,)
_WITHHELD = (63026, 63049)
_NO_MARKETING = (63050,)
_EXPIRED = (30036,)
_UNDELIVERABLE = (*_UNREACHABLE, *_NOT_IN_SANDBOX, *_WITHHELD, *_NO_MARKETING, *_EXPIRED)

# 20500 is left out on purpose: like any unlisted 5xx, it may follow an accepted message.
classify = ErrorTable(
    "Twilio",
    {
        ("throttled", "the number is sending too fast"): (20429, 30001, 63017, 63018),
        ("retry", "a passing fault at Twilio"): (20503, 63009, 63010, 63012),
        ("window", "the 24-hour window is closed"): (63016,),
        ("opted_out", "the customer stopped our messages"): (21610, 63033),
        ("rejected", "the customer stopped marketing messages"): _NO_MARKETING,
        ("rejected", "the message waited too long in Twilio's queue"): _EXPIRED,
        ("rejected", "the customer cannot be reached"): _UNREACHABLE,
        ("rejected", "the customer has not joined the sandbox"): _NOT_IN_SANDBOX,
        ("rejected", "WhatsApp withheld the message under its policies"): _WITHHELD,
        ("rejected", "PUBLIC_URL is not an address that Twilio accepts"): (21609,),
        ("rejected", "the message is not valid"): (21602, 21617, 21910, 63005, 63021, 63030),
        ("rejected", "the content or its values are not valid"): (21654, 21655, 21656, 63028),
        ("rejected", "WhatsApp refused a value's line breaks, spaces or emoji"): (63013,),
        ("rejected", "the file was refused"): (21620, 63019, 63034),
        ("rejected", NOT_APPROVED): (63027, 63040, 63041, 63042),
        ("connection", "the account SID or the auth token is wrong"): (20003,),
        ("connection", "TWILIO_WHATSAPP_FROM is not a sender of this account"): (63002, 63007),
        ("connection", "the sender's link with Meta needs mending"): (63001, 63020),
        ("connection", "the account has reached its daily limit"): (63038,),
        ("connection", "the account is suspended or locked"): (30002, 63051, 63112),
    },
).classify


def text_may_work(failure: Failure, code: int | None) -> bool:
    """Whether to blame a message's buttons or list. Twilio has many codes for that."""
    return failure.trouble == "rejected" and code not in _UNDELIVERABLE
