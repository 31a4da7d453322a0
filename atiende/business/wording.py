"""The desk's messages that a business may put in its own words."""

from string import Formatter

from atiende.business.mistakes import BadValue

LONGEST = 600  # with a booking's card, it still fits a message that has buttons
# Each with the placeholders that it must keep. `{business}` may be left out, or added anywhere.
WORDING: dict[str, tuple[str, ...]] = {
    "welcome": (),
    "welcome_thanks": (),
    "no_answer": (),
    "propose_book": ("booking",),
    "done_book": ("booking",),
    "done_cancel": ("booking",),
    "handoff": (),
    "answer_later": ("day", "time"),
}


def parse_wording(text: str, key: str) -> str:
    if len(text) > LONGEST:
        raise BadValue(f"This is over {LONGEST} characters. Shorten it.")
    known = ("business", *WORDING[key])
    try:
        fields = [parts[1:] for parts in Formatter().parse(text) if parts[1] is not None]
    except ValueError:
        fields = [(None, None, None)]
    if any(name not in known or spec or conversion for name, spec, conversion in fields):
        listed = ", ".join(f"{{{name}}}" for name in known)
        raise BadValue(f'Braces can only hold "{listed}" here. Remove the others.')
    for name in WORDING[key]:
        if (name, "", None) not in fields:
            raise BadValue(f'It must keep "{{{name}}}", which the desk fills in.')
    return text
