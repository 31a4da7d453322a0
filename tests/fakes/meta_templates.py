"""The templates of an account at Meta: submitted, reviewed, listed and filled in."""

from tests.fakes.provider import require_text
from tests.fakes.server import Rejection, require
from tests.fakes.templates import PLACEHOLDER, check_template, check_values, product_templates

INVALID, WRONG_COUNT, NO_SUCH_TEMPLATE, TOO_LONG, BAD_FORMAT = 100, 132000, 132001, 132005, 132012
_STOPPED = {"PAUSED": 132015, "DISABLED": 132016}


class MetaTemplates(dict):
    """By name and language code."""

    def create(self, template):
        try:
            parts = {component["type"]: component for component in template["components"]}
            body, buttons = parts["BODY"], parts.get("BUTTONS", {}).get("buttons", [])
            require(all(b["type"] == "QUICK_REPLY" for b in buttons), INVALID, "a button's type")
            [examples] = body.get("example", {"body_text": [[]]})["body_text"]
            key, titles = (template["name"], template["language"]), [b["text"] for b in buttons]
            category, seconds = template["category"], template.get("message_send_ttl_seconds")
            check_template(*key, category, body["text"], examples, titles, seconds, INVALID)
        except (KeyError, TypeError, ValueError) as error:
            raise Rejection(INVALID, f"a field is missing or wrong: {error!r}") from error
        require(key not in self, INVALID, "content in this language already exists")
        state = {"id": str(7000 + len(self)), "status": "PENDING", "rejected_reason": "NONE"}
        self[key] = template | state | {"body": body["text"], "titles": titles}
        return self[key]

    def approve_all(self):
        for draft in product_templates():
            if (draft.name, draft.language) not in self:
                example = {"body_text": [draft.examples]}
                buttons = [{"type": "QUICK_REPLY", "text": title} for title in draft.buttons]
                components = [
                    {"type": "BODY", "text": draft.body, "example": example},
                    {"type": "BUTTONS", "buttons": buttons},
                ]
                names = {"name": draft.name, "language": draft.language, "category": "UTILITY"}
                self.create(names | {"components": components})
        for template in self.values():
            template["status"] = "APPROVED"

    def fill_in(self, send):
        """The text and options that the customer sees."""
        template = self.get((send["name"], send["language"]["code"]), {"status": "MISSING"})
        status = template["status"]
        require(status == "APPROVED", _STOPPED.get(status, NO_SUCH_TEMPLATE), f"it is {status}")
        values, payloads = [], {}
        for component in send.get("components", []):
            if component["type"] == "body":
                require(all(p["type"] == "text" for p in component["parameters"]), BAD_FORMAT, "")
                values = [parameter["text"] for parameter in component["parameters"]]
            else:
                [parameter] = component["parameters"]
                shape = component["type"], component["sub_type"], parameter["type"]
                require(shape == ("button", "quick_reply", "payload"), BAD_FORMAT, "a button")
                require_text(parameter["payload"], 128, INVALID, "a payload")
                payloads[int(component["index"])] = parameter["payload"]
        body, titles = template["body"], template["titles"]
        require(len(values) == len(PLACEHOLDER.findall(body)), WRONG_COUNT, "the number of values")
        # Stricter than Meta, which gives a button without a payload its title.
        require(sorted(payloads) == list(range(len(titles))), WRONG_COUNT, "the number of buttons")
        check_values(values, BAD_FORMAT)
        text = PLACEHOLDER.sub(lambda found: values[int(found[1]) - 1], body)
        require_text(text, 1024, TOO_LONG, "the filled body")
        return text, [(payloads[index], title) for index, title in enumerate(titles)]
