"""One spelling for the forms of a word, and for the ways to write a size."""

import re
from functools import lru_cache

from atiende.language.tokens import fold

_WORD = re.compile(r"[^\W_]+|%")
_TEA = re.compile(r"\bt[ée]s\b|\bté\b", re.IGNORECASE)  # without its accent it is a pronoun
_UNITS = {
    r"kgs?|kilos?|quilos?|[kq]u?ilogram[ao]?s?": (1000, "g"),
    r"g|grs?|gram[ao]?s?": (1, "g"),
    r"l|lts?|litros?|liters?|litres?": (1000, "ml"),
    r"ml|cc|mililitros?": (1, "ml"),
    r"lbs?|libras?|pounds?": (1, "lb"),
    r"oz|onzas?|ounces?": (1, "oz"),
    r"cm|centimetros?": (1, "cm"),
    r"gb|gigas?": (1, "gb"),
}
_AMOUNTS = {"medio": 0.5, "meio": 0.5, "media": 0.5, "half": 0.5, "1/2": 0.5, "1/4": 0.25}
_AMOUNTS |= {"cuarto": 0.25, "quarter": 0.25, "dos": 2, "dois": 2, "two": 2, "tres": 3, "three": 3}
_SIZE = re.compile(
    rf"\b(?:({'|'.join(_AMOUNTS)}|\d{{1,5}}(?:[.,]\d\d?)?) ?(?:de |of a |a )?({'|'.join(_UNITS)})"
    r"|([kq]u?ilo|kg|litro|liter|litre|libra))\b"
)
_PLURALS = [
    (re.compile(ending), instead)
    for ending, instead in {
        r"(?<=..)(?<!sh|at)[oa]es$": "ao",  # cartões, pães
        r"(?<=...)ais$": "al",
        r"(?<=...)ces$": "ce",
        r"(?<=...)ies$": "y",
        r"(?:(?<=.[aeiou][lnrd])|(?<=ch|sh|ss|ox))es$": "",
        r"(?<=..[^s])(?<!oi)s$": "",
    }.items()
]
_ENDING = re.compile(
    r"(?<=....)(?:[aei]r(?:me|se|le|l[oa])?|[aei]mos?|[ae][nm]|[ai]d[oa]"
    r"|it[oa]|(?<=t)ic[oa]|inh[oa]|ing|ed|ie|[aeoy])$"
    r"|(?<=.[aeiou][lnrd])e$"  # "rides" loses its "es", as "redes" does
)
_SOUNDS = {"qu": "k", "ck": "k", "c": "k", "ce": "se", "ci": "si", "ch": "ch", "sh": "ch"}
_SOUNDS |= {"z": "s", "v": "b", "h": "", "ph": "f", "y": "i", "ge": "je", "gi": "ji", "mb": "nb"}
_SOUNDS |= {"mv": "nb", "tion": "sion", "cao": "sion", "cion": "sion"}
_SOUND = re.compile("|".join(sorted(_SOUNDS, key=len, reverse=True)))
_REPEAT = re.compile(r"([^r\d])\1+")  # "pero" is no "perro"


def split(text: str) -> list[str]:
    """Folded words. A size is one word in its smallest unit: "medio kilo" is "500g"."""
    return _WORD.findall(with_plain_sizes(text))


def with_plain_sizes(text: str) -> str:
    plain = fold(text if text.isascii() else _TEA.sub("tea", text))
    return _SIZE.sub(_size, plain.replace("'", "").replace("’", ""))


def _size(found: re.Match[str]) -> str:
    return _in_base_unit(found[1] or "1", found[2] or found[3])


@lru_cache(maxsize=1024)
def _in_base_unit(amount: str, unit: str) -> str:
    factor, base = next(value for units, value in _UNITS.items() if re.fullmatch(units, unit))
    return f"{(_AMOUNTS.get(amount) or float(amount.replace(',', '.'))) * factor:.0f}{base}"


@lru_cache(maxsize=16384)
def singular(word: str) -> str:
    if word.endswith("s"):
        for ending, instead in _PLURALS:
            if ending.search(word):
                return ending.sub(instead, word)
    return word


def root(word: str) -> str:
    """What "envío", "enviamos" and "embio" have in common."""
    if not word.isalpha():
        return word
    sounded = _SOUND.sub(lambda found: _SOUNDS[found[0]], _ENDING.sub("", word, count=1))
    return _REPEAT.sub(lambda found: found[1], sounded)
