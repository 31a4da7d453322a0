"""Finds links, e-mail addresses and phone numbers, spelled out or not."""

import re

_ENDINGS = "com|net|org|info|io|app|ly|example"
_DOT = re.compile(
    rf" ?[\[({{] ?(?:\.|dot|punto|ponto) ?[\])}}] ?| (?:dot|punto|ponto|\.) (?=(?:{_ENDINGS})\b)",
    re.IGNORECASE,
)
_SLASH = re.compile(rf"(\.(?:{_ENDINGS})) (?:/|slash|barra) ", re.IGNORECASE)
_AT = re.compile(r" ?[\[({] ?(?:@|at|arroba) ?[\])}] ?| arroba | @ ", re.IGNORECASE)
# The look-behind tries each run of characters once, which keeps the search linear.
_LINK = re.compile(
    r"""(?<![\w.@+-])(?:
        (?:[a-zA-Z]{2,8}://|www\.)[^\s<>()\[\]]+
      | [\w.+-]*@[\w-]+(?:\.[\w-]+)*
      | [\w-]{2,}(?:\.[\w-]+)*\.(?:[a-z]{2,}|[A-Z]{2,})\b(?:[/?\#][^\s<>()\[\]]*)?
    )""",
    re.VERBOSE,
)
_PHONE = re.compile(r"(?<![\d$.,:])\+?\(?\d(?:[ ().–-]{0,3}\d){6,}+(?![:,]\d)")
_NO_PHONE = re.compile(r"\d{1,3}(?:\.\d{3})+|[\d ]+ 000|\d{4}-\d\d-\d\d|\d+\.\d\d|\d{1,4}000")
_RANGE = re.compile(r" [–-] ")


def links(text: str) -> set[str]:
    """Links, e-mail addresses and handles, without what does not change where they lead."""
    found = (link.lower().rstrip(".,;:!?*_/\"'") for link in _LINK.findall(_undisguised(text)))
    return {re.sub(r"^(https?://)?(www\.)?", "", link) for link in found}


def phones(text: str) -> set[str]:
    return {re.sub(r"\D", "", found) for found in _PHONE.findall(text) if _is_phone(found)}


def without_contacts(text: str) -> str:
    """So that their digits and dots are not read as figures and full stops. Each leaves a "§"."""
    text = _LINK.sub(lambda link: "§" + "." * link[0].endswith("."), _undisguised(text))
    return _PHONE.sub(lambda found: "§" if _is_phone(found[0]) else found[0], text)


def _is_phone(digits: str) -> bool:
    return not all(_NO_PHONE.fullmatch(side) for side in _RANGE.split(digits))


def _undisguised(text: str) -> str:
    return _SLASH.sub(r"\1/", _AT.sub("@", _DOT.sub(".", text)))
