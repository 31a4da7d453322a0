"""WhatsApp's reviews of an account's Content resources."""

import json

from tests.fakes.server import require
from tests.fakes.templates import PLACEHOLDER, check_template, check_values
from tests.fakes.twilio_content import BAD_VARIABLES, INVALID

UNSUBMITTED = {"status": "unsubmitted", "name": "", "category": "", "rejection_reason": ""}
_STOPPED = {"rejected": 63040, "paused": 63041, "disabled": 63042}


class Approvals(dict):
    """By Content SID."""

    def request(self, resource, request):
        [(kind, content)] = resource["types"].items()
        require(kind != "twilio/list-picker", INVALID, "a list cannot be approved")
        require(resource["sid"] not in self, INVALID, "it has been submitted already")
        name, body = request.get("name", ""), content["body"]
        require(all(other["name"] != name for other in self.values()), INVALID, "the name is taken")
        examples = [resource["variables"].get(number) for number in PLACEHOLDER.findall(body)]
        titles = [action["title"] for action in content.get("actions", [])]
        require(not PLACEHOLDER.search("".join(titles)), INVALID, "a title holds a variable")
        category, seconds = request.get("category"), request.get("send_ttl_seconds")
        check_template(
            name, resource["language"], category, body, examples, titles, seconds, INVALID
        )
        self[resource["sid"]] = UNSUBMITTED | request | {"status": "received"}
        return self[resource["sid"]]

    def template_of(self, resource, variables):
        """Its name if it is approved. Any other resource goes as an ordinary message."""
        status = self.get(resource["sid"], UNSUBMITTED)["status"]
        require(status not in _STOPPED, _STOPPED.get(status), f"the template is {status}")
        if status != "approved":
            return None
        values = json.loads(variables)
        # Stricter than Twilio, which sends the sample of a variable that is left out.
        require(set(values) == set(resource["variables"]), 63028, "the number of variables")
        check_values(values.values(), BAD_VARIABLES)
        return resource["friendly_name"]


def resource_for(draft):
    first = len(draft.examples) + 1
    actions = [{"title": t, "id": "{{" + str(n) + "}}"} for n, t in enumerate(draft.buttons, first)]
    samples = [*draft.examples, *draft.buttons]
    return {
        "friendly_name": draft.name,
        "language": draft.language,
        "variables": {str(number): sample for number, sample in enumerate(samples, 1)},
        "types": {"twilio/quick-reply": {"body": draft.body, "actions": actions}},
    }
