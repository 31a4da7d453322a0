"""The simple values of business.yaml, from their text."""

import re

from atiende.business.mistakes import BadValue
from atiende.business.text import fold
from atiende.domain.messages import Language

MAX_ID = 64

_YES = {"true", "yes", "y", "on", "1", "si", "sim", "verdadero", "verdadeiro"}
_NO = {"false", "no", "n", "off", "0", "nao", "falso"}
_LANGUAGES: dict[Language, tuple[str, ...]] = {
    "es": ("es", "spanish", "espanol", "espanhol", "castellano"),
    "pt": ("pt", "portuguese", "portugues"),
    "en": ("en", "english", "ingles"),
}
_DURATION = re.compile(
    r"(?:(?P<hours>\d{1,4}) ?(?:hr?s?|horas?|hours?) ?)?"
    r"(?:(?P<minutes>\d{1,6}) ?(?:m|mins?|minut[eo]s)?)?"
)
_IN_WORDS = (
    (r"^(?:me[di]i?a hora|half an hour)$", "30"),
    (r"^(?:(?:una|uma|an|one) )?(?=hora\b|hour\b)", "1 "),
    (r" (?:y media|e meia|and a half)$", " 30"),
    (r" (?:y|e|and) (?=\d)", " "),
)


def parse_id(text: str) -> str:
    if not 0 < len(text) <= MAX_ID:
        raise BadValue(f"An id has 1 to {MAX_ID} characters. Choose a short word.")
    return text


def parse_flag(text: str) -> bool:
    if fold(text) not in _YES | _NO:
        raise BadValue(f'"{text}" is neither yes nor no. Write true or false.')
    return fold(text) in _YES


def parse_language(text: str) -> Language:
    word = re.split("[-_ ]", fold(text))[0]  # "pt-BR"
    for language, names in _LANGUAGES.items():
        if word in names:
            return language
    raise BadValue(f'"{text}" is not a language that the desk speaks. Write es, pt or en.')


def parse_count(text: str, least: int, most: int) -> int:
    match = re.fullmatch(r"(\d{1,9})(?:[.,]00?)?(?: days?| dias?)?", fold(text))
    if not match or not least <= int(match[1]) <= most:
        raise BadValue(f'"{text}" will not do. Write a whole number from {least} to {most}.')
    return int(match[1])


def parse_minutes(text: str, least: int, most: int) -> int:
    """The minutes in "90", "90 min", "1h30" or "hora y media"."""
    plain = re.sub(r"[.,]00?$", "", fold(text))
    for words, figures in _IN_WORDS:
        plain = re.sub(words, figures, plain)
    match = _DURATION.fullmatch(plain)
    minutes = int(match["hours"] or 0) * 60 + int(match["minutes"] or 0) if match else -1
    if not least <= minutes <= most:
        raise BadValue(f'"{text}" will not do. Write a number of minutes from {least} to {most}.')
    return minutes


def split_names(text: str) -> list[str]:
    return [name.strip() for name in re.split("[,;]", text) if name.strip()]
