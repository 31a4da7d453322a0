"""What Google Calendar accepts: its discovery document, and the rules given there only in prose."""

import json
import re
from datetime import date, datetime
from functools import cache
from importlib.resources import files

from tests.fakes.server import require

_TYPES = {"string": str, "boolean": bool, "integer": int, "object": dict, "array": list}
_FORMATS = {"date": date.fromisoformat, "date-time": datetime.fromisoformat, "int64": int}
_VALUES = {
    "status": ("confirmed", "tentative", "cancelled"),
    "transparency": ("opaque", "transparent"),
}


@cache
def discovery():
    document = files("googleapiclient") / "discovery_cache/documents/calendar.v3.json"
    return json.loads(document.read_bytes())


def methods():
    return discovery()["resources"]["events"]["methods"]


def check_query(method, query):
    allowed = discovery()["parameters"] | method["parameters"]
    for name, value in query.items():
        rule = allowed.get(name)
        require(rule and rule["location"] == "query", 400, f"unknown parameter {name}")
        require(rule.get("repeated") or len(query.getall(name)) == 1, 400, f"{name} is repeated")
        require(value in rule.get("enum", [value]), 400, f"{name} cannot be {value}")
        if rule["type"] == "boolean":
            require(value in ("true", "false"), 400, f"{name} is not a boolean")
        if rule["type"] == "integer":
            require(value.isdigit() and int(value) >= int(rule.get("minimum", 0)), 400, name)
        if rule.get("format") == "date-time":
            require(_parse("date-time", value, name).tzinfo, 400, f"{name} has no offset")
    require(int(query.get("maxResults", 1)) <= 2500, 400, "maxResults is over 2500")
    if query.get("orderBy") == "startTime":
        require(query.get("singleEvents") == "true", 400, "orderBy needs singleEvents")
    if "timeMin" in query and "timeMax" in query:
        first, last = (datetime.fromisoformat(query[name]) for name in ("timeMin", "timeMax"))
        require(first < last, 400, "timeRangeEmpty")


def check_shape(value, schema, method, where="body"):
    if "$ref" in schema:
        schema = discovery()["schemas"][schema["$ref"]]
    if value is None and method["httpMethod"] == "PATCH":
        return
    require(isinstance(value, _TYPES.get(schema["type"], object)), 400, f"{where}: wrong type")
    if schema.get("format") in _FORMATS:
        _parse(schema["format"], value, where)
    if schema["type"] == "array":
        for item in value:
            check_shape(item, schema["items"], method, where)
    if schema["type"] == "object":
        known = schema.get("properties", {})
        for name, rule in known.items():
            if method["id"] in rule.get("annotations", {}).get("required", ()):
                require(name in value, 400, f"{where}.{name} is required")
        for name, item in value.items():
            rule = known.get(name, schema.get("additionalProperties"))
            require(rule, 400, f"{where}.{name} is unknown")
            check_shape(item, rule, method, f"{where}.{name}")


def check_event(event):
    """An event as a client's write would leave it."""
    require(re.fullmatch("[0-9a-v]{5,1024}", event["id"]), 400, "invalid id")
    require(not event.get("attendees"), 403, "forbiddenForServiceAccounts")
    for name, values in _VALUES.items():
        require(event.get(name, values[0]) in values, 400, f"invalid {name}")
    start, end = event["start"], event["end"]
    for edge in (start, end):
        require(("date" in edge) != ("dateTime" in edge), 400, "give either date or dateTime")
        if "dateTime" in edge:
            aware = datetime.fromisoformat(edge["dateTime"]).tzinfo
            require(aware or "timeZone" in edge, 400, "missing time zone")
    require(("date" in start) == ("date" in end), 400, "start and end are of different kinds")


def _parse(form, value, where):
    try:
        return _FORMATS[form](value)
    except ValueError:
        require(False, 400, f"{where} is not a {form}")
