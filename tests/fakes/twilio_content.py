"""What Twilio demands of a Content resource, and how it fills one in."""

import json
import re

from tests.fakes.provider import require_text
from tests.fakes.server import Rejection, require

INVALID, BAD_VARIABLES = 20001, 21656


def check_resource(resource):
    samples = resource.get("variables", {})
    require(resource.get("language"), INVALID, "language is required")
    require(len(samples) <= 100, INVALID, "there are over 100 variables")
    require(all(re.fullmatch(r"\S{1,16}", key) for key in samples), INVALID, "a variable's name")
    try:
        _render(resource["types"], samples, INVALID)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise Rejection(INVALID, f"a field is missing or of the wrong type: {error!r}") from error


def fill_in(resource, variables_json, variable_limit):
    """The kind, text and options that the customer sees."""
    try:
        variables = json.loads(variables_json)
    except ValueError:
        variables = None
    require(isinstance(variables, dict), BAD_VARIABLES, "ContentVariables is not a JSON object")
    for key, value in variables.items():
        require_text(value, variable_limit, BAD_VARIABLES, f"variable {key}")
    # As at Twilio, a variable that is left out silently becomes its sample.
    return _render(resource["types"], resource.get("variables", {}) | variables, BAD_VARIABLES)


def _render(types, values, code):
    def fill(template, limit):
        # One variable after another, the worst case: a value can hold a later placeholder.
        for key, value in values.items():
            template = template.replace("{{" + key + "}}", value)
        require_text(template, limit, code, "a field")
        return template

    [(kind, content)] = types.items()
    if kind == "twilio/text":
        return "text", fill(content["body"], 1600), []
    if kind == "twilio/quick-reply":
        require(1 <= len(content["actions"]) <= 3, code, "unapproved, it takes 1 to 3 buttons")
        kind = "buttons"
        options = [(fill(a["id"], 200), fill(a["title"], 20)) for a in content["actions"]]
        require(len({title for _, title in options}) == len(options), code, "twin titles")
    else:
        require(kind == "twilio/list-picker", code, "an unknown type")
        require(1 <= len(content["items"]) <= 10, code, "a list takes 1 to 10 items")
        kind = "list"
        fill(content["button"], 20)
        for item in content["items"]:
            fill(item["description"], 72)
        options = [(fill(item["id"], 200), fill(item["item"], 24)) for item in content["items"]]
    require(len(dict(options)) == len(options), code, "two options share an id")
    return kind, fill(content["body"], 1024), options
