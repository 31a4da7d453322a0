"""The templates of a WhatsApp Business account, and the message that sends one."""

from typing import Any

from atiende.channels.api import Api
from atiende.channels.templates import Draft, Review, Reviews, language_code
from atiende.channels.untrusted import Json
from atiende.domain.channel import ChannelError
from atiende.domain.messages import Reply, Template

_MOST_PAGES = 100


class MetaTemplates:
    def __init__(self, api: Api, account_url: str) -> None:
        self._api = api
        self._url = f"{account_url}/message_templates"

    async def reviews(self) -> Reviews:
        found: Reviews = {}
        query = {"fields": "name,language,status,category,rejected_reason", "limit": "200"}
        for _ in range(_MOST_PAGES):
            page = await self._api.call("GET", self._url, params=query)
            found |= {(t["name"].text, t["language"].text): _review(t) for t in page["data"]}
            if not page["paging"]["next"]:
                return found
            query["after"] = page["paging"]["cursors"]["after"].text
        raise ChannelError(f"Meta's list of templates has more than {_MOST_PAGES} pages")

    async def submit(self, draft: Draft) -> Review:
        buttons = [{"type": "QUICK_REPLY", "text": title} for title in draft.buttons]
        template = {
            "name": draft.name,
            "language": draft.language,
            "category": "UTILITY",
            "message_send_ttl_seconds": draft.seconds_to_live,
            "components": [
                {"type": "BODY", "text": draft.body, "example": {"body_text": [draft.examples]}},
                {"type": "BUTTONS", "buttons": buttons},
            ],
        }
        return _review(await self._api.call("POST", self._url, json=template))


def template_content(reply: Reply, template: Template) -> dict[str, Any]:
    values = [{"type": "text", "text": value} for value in template.values]
    buttons = [
        {
            "type": "button",
            "sub_type": "quick_reply",
            "index": str(index),
            "parameters": [{"type": "payload", "payload": option.id}],
        }
        for index, option in enumerate(reply.options)
    ]
    return {
        "type": "template",
        "template": {
            "name": template.name,
            "language": {"code": language_code(reply.language)},
            "components": [{"type": "body", "parameters": values}, *buttons],
        },
    }


def _review(template: Json) -> Review:
    reason = template["rejected_reason"].text
    return Review(
        template["status"].text.lower() or "pending",
        "" if reason == "NONE" else reason,
        template["category"].text,
    )
