"""How Twilio names our number and our webhook."""

import re
from urllib.parse import urlencode

PREFIX = "whatsapp:"
TAG = "tag"
OPTIONS = "options"  # marks the receipts of buttons or a list
# Without this fragment Twilio gives up on a webhook that is slow or answers 5xx.
_RETRIES = "#rc=3&rp=ct,rt,5xx&rt=4000"


def sender_phone(sender: str) -> str:
    """Our number as "+" and digits, however it was typed."""
    return "+" + re.sub("[^0-9]", "", sender)


def webhook_url(public_url: str, tag: str | None = None, *, options: bool = False) -> str:
    """The URL to paste in Twilio's console or, with a tag, the one for a send's receipts."""
    query = f"?{urlencode({TAG: tag})}" if tag else ""
    mark = f"&{OPTIONS}=1" if options else ""
    return f"{public_url.rstrip('/')}/twilio/whatsapp{query}{mark}{_RETRIES}"
