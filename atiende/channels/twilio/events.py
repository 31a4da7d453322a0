"""From Twilio's forms to events. Fields decide the kind: `MessageType` is only a hint."""

from dataclasses import replace
from typing import Literal

from atiende.channels.inbound import address, place, referral
from atiende.channels.twilio.addresses import PREFIX
from atiende.channels.twilio.errors import classify, text_may_work
from atiende.channels.untrusted import Json
from atiende.domain.channel import Receipt
from atiende.domain.messages import Incoming, Kind, Media

_MOST_FILES = 10
_STATUSES: dict[str, Literal["sent", "delivered", "read", "failed"]] = {
    # The early steps count as sent: they settle a send whose response was lost.
    "accepted": "sent",
    "queued": "sent",
    "sending": "sent",
    "sent": "sent",
    "delivered": "delivered",
    "read": "read",
    "failed": "failed",
    "undelivered": "failed",
}


def read_receipt(form: Json, tag: str | None, *, options: bool) -> Receipt | None:
    status = _STATUSES.get(form["MessageStatus"].text)
    if status is None:
        return None
    code = form["ErrorCode"].number
    failure = classify(code) if status == "failed" else None
    if failure and options and text_may_work(failure, code):
        failure = replace(failure, trouble="options")
    return Receipt(form["MessageSid"].key, status, tag, failure, billed=status != "failed")


def read_message(form: Json) -> list[Incoming]:
    sender = address(
        form["From"].key.removeprefix(PREFIX), form["ExternalUserId"].key.removeprefix(PREFIX)
    )
    if sender is None:
        return []
    kind, text, tap = _content(form)
    ad = (form[f"Referral{field}"].text for field in ("SourceId", "SourceUrl", "Headline"))
    message = Incoming(
        provider_id=form["MessageSid"].key,
        sender=sender,
        kind=kind,
        text=text,
        tap=tap,
        name=form["ProfileName"].text or None,
        quoted_id=form["OriginalRepliedMessageSid"].key or None,
        referral=referral(*ad),
    )
    files = [
        Media(form[f"MediaUrl{index}"].text, form[f"MediaContentType{index}"].text or None)
        for index in range(min(form["NumMedia"].number or 0, _MOST_FILES))
    ]
    return with_files(message, [file for file in files if file.reference])


def with_files(message: Incoming, files: list[Media]) -> list[Incoming]:
    """One message for each file. The first keeps the id and the caption."""
    if not files:
        return [message]
    first, *others = (replace(message, kind=_file_kind(file), media=file) for file in files)
    return [first] + [
        replace(other, provider_id=f"{message.provider_id}:{number}", text="")
        for number, other in enumerate(others, start=1)
    ]


def _content(form: Json) -> tuple[Kind, str, str | None]:
    body = form["Body"].text
    if tap := form["ListId"].text or form["ButtonPayload"].text:
        return "tap", form["ListTitle"].text or form["ButtonText"].text or body, tap
    if form["Latitude"] and form["Longitude"]:
        fields = (form[key].text for key in ("Label", "Address", "Latitude", "Longitude"))
        return "location", place(*fields), None
    if form["MessageType"].text == "reaction":
        return "reaction", body, None
    return ("text", body, None) if body.strip() else ("unsupported", "", None)


def _file_kind(file: Media) -> Kind:
    family, _, subtype = (file.mime_type or "").partition(";")[0].lower().partition("/")
    match family, subtype:
        case "image", "webp":  # WhatsApp sends photos as JPEG
            return "sticker"
        case "text", "vcard" | "x-vcard":
            return "contact"
    kinds: dict[str, Kind] = {"audio": "audio", "image": "image", "video": "video"}
    return kinds.get(family, "document")
