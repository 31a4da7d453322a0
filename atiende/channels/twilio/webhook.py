"""Proving that a request came from Twilio, and that it concerns our number."""

from urllib.parse import parse_qsl

from multidict import MultiDict
from twilio.request_validator import RequestValidator

from atiende.channels.twilio.addresses import OPTIONS, PREFIX, TAG, sender_phone
from atiende.channels.twilio.events import read_message, read_receipt
from atiende.channels.untrusted import Json
from atiende.domain.channel import BadSignature, Delivery, Event
from atiende.domain.phones import phone_key

_MOST_FIELDS = 500  # the form is parsed before it can be trusted


class TwilioWebhook:
    def __init__(self, *, account_sid: str, auth_token: str, sender: str, public_url: str) -> None:
        self._account_sid = account_sid
        self._validator = RequestValidator(auth_token) if auth_token else None
        self._sender_key = phone_key(sender_phone(sender))
        self._public_url = public_url.rstrip("/")

    def open(self, delivery: Delivery) -> list[Event]:
        form = self._verified_form(delivery)
        if not form["MessageSid"].key or form["AccountSid"].text not in ("", self._account_sid):
            return []
        if form["MessageStatus"].text in ("", "receiving", "received"):
            return [*read_message(form)] if self._is_ours(form["To"].text) else []
        if form["From"] and not self._is_ours(form["From"].text):  # a callback may omit it
            return []
        query = Json(dict(parse_qsl(delivery.target.partition("?")[2])))
        receipt = read_receipt(form, query[TAG].text or None, options=bool(query[OPTIONS]))
        return [receipt] if receipt else []

    def _verified_form(self, delivery: Delivery) -> Json:
        if delivery.headers.get("x-twilio-webhooks-signature-settings"):
            raise BadSignature("Twilio signed with a shared key: remove this URL's Webhook Rule")
        # Twilio signed the URL that it called. Behind a proxy only our own setting knows it.
        url = self._public_url + delivery.target
        signature = delivery.headers.get("x-twilio-signature", "")
        try:
            body = delivery.body.decode()
            fields = parse_qsl(body, keep_blank_values=True, max_num_fields=_MOST_FIELDS)
            if self._validator and self._validator.validate(url, MultiDict(fields), signature):
                return Json(dict(fields))
        except ValueError:
            raise BadSignature("The request is not one of Twilio's forms") from None
        raise BadSignature("The request was not signed with TWILIO_AUTH_TOKEN for PUBLIC_URL")

    def _is_ours(self, address: str) -> bool:
        phone = address.removeprefix(PREFIX)
        return phone != address and phone_key(phone) == self._sender_key  # an SMS has no prefix
