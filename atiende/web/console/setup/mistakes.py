"""The loaders' mistakes, which are in English, put into the visitor's language."""

import re

from atiende.business.folder import FILE_NAME
from atiende.business.mistakes import BusinessError, Mistake
from atiende.business.weekly import WEEKDAYS
from atiende.domain.errors import AtiendeError
from atiende.store.clashes import Clash
from atiende.web.console.pages import say, words
from atiende.web.console.setup.week import day_names
from atiende.web.console.visitor import Visitor

_MOST_SHOWN = 5
_VALUE = r'"(?P<value>.*?)"'
_SPAN = r"[A-Z][a-z]+day [\d:-]+"
# By the key of their words, after "bad_". One that is not here is shown as the loader gave it.
_KNOWN = {
    "missing": r"This is (missing|empty)",
    "time": r"is not a (time\.|period)|needs a day and a time|ends as it starts|could end at",
    "price": rf"{_VALUE} (is not a price|could be \d+ or|is in [A-Z]{{3}})",
    "range": r"from (?P<least>\d+) to (?P<most>\d+)\.",
    "count": rf"{_VALUE} is not a whole number",
    "phone": rf"{_VALUE} is not one phone",
    "date": r"is not a date|runs backwards",
    "overlap": rf"(?P<one>{_SPAN}) (overlaps|and) (?P<other>{_SPAN})",
    "clash": rf'(?P<one>{_SPAN}) needs .*, and so does "(?P<service>.*)" on (?P<other>{_SPAN})',
    "nobody": r"Nobody who gives it works",
    "too_long": r"It takes \d+ minutes, but the longest period has (?P<most>\d+)",
    "seatless": r'"ask_party_size" needs the size of',
    "quiet": r"leaves some of the day",
    "braces": rf"Braces can only hold {_VALUE}",
    "kept": rf"It must keep {_VALUE}",
    "calendar": r"has a calendar in business.yaml",
    "column": r'There is no (?P<columns>".*?") column',
    "header": r"No row names the columns",
    "service": rf"{_VALUE} is not a service\.",
    "resource": rf"{_VALUE} is not a resource\.",
    "twin": rf"{_VALUE} already has this name",
    "lacks": rf"That version lacks {_VALUE}, which",
    "several": r"Several products match",
    "sheet": r"Only .csv and .xlsx",
    "twice": r"Row (?P<other>\d+) has the same one",
    "booking": r"cannot be had",
    "name": r"A document's name is",
    "taken": r"already a document",
    "scanned": r"This PDF has no text",
    "unreadable": r"This PDF (has a password|cannot be read)|This is not plain text",
    "outdated": r"Someone else saved first",
}


def explain(visitor: Visitor, error: AtiendeError) -> str:
    if isinstance(error, Clash):
        facts = {"service": error.service, "name": error.customer}
        when = visitor.speaker.moment(error.start)
        return say(visitor.language, "setup.bad_booked", when=when, **facts)
    found = error.mistakes if isinstance(error, BusinessError) else [str(error)]
    lines = list(dict.fromkeys(_line(visitor, mistake) for mistake in found))
    if more := len(lines[_MOST_SHOWN:]):
        lines[_MOST_SHOWN:] = [say(visitor.language, "setup.bad_more", count=more)]
    return "\n".join(lines)


def _line(visitor: Visitor, mistake: Mistake | str) -> str:
    if isinstance(mistake, str):
        return _translated(visitor, mistake)
    return ": ".join(
        filter(None, [_place(visitor, mistake), _translated(visitor, mistake.message)])
    )


def _place(visitor: Visitor, mistake: Mistake) -> str:
    if mistake.file.name != FILE_NAME:
        if mistake.file.stem == "one":  # a product's form
            return words(visitor.language).get(f"setup.field_{mistake.key}", "")
        row = say(visitor.language, "setup.row", number=mistake.line)
        return f"{row}, {mistake.key}" if mistake.key else row
    section, *rest = mistake.key.split(".")
    if section == "services" and len(rest) == 1:  # a rule between values, perhaps another form's
        return visitor.speaker.service(rest[0])
    labels = (words(visitor.language).get(f"setup.field_{key}") for key in [*rest[::-1], section])
    return next(filter(None, labels), "")


def _translated(visitor: Visitor, message: str) -> str:
    for key, pattern in _KNOWN.items():
        if match := re.search(pattern, message):
            values = {name: text or "" for name, text in match.groupdict().items()}
            if "service" in values:
                values["service"] = visitor.speaker.service(values["service"])
            if "columns" in values:
                fields = re.findall(r'"(\w+)"', values["columns"])
                known = words(visitor.language)
                values["columns"] = ", ".join(known.get(f"setup.heading_{f}", f) for f in fields)
            said = say(visitor.language, f"setup.bad_{key}", **values)
            for english, name in zip(WEEKDAYS, day_names(visitor.language), strict=True):
                said = said.replace(english, name)
            return said
    return message
