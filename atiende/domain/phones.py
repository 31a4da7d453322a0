"""One person's number has several spellings on WhatsApp."""

import re

# Mexico's "1" and Argentina's "9" mark a mobile, and are often left out.
_MOBILE_MARK = re.compile(r"^\+(?:(52)1|(54)9)(\d{10})$")
# Older Brazilian accounts lack the ninth digit. Landlines start with 2 to 5 and never had it.
_SHORT_BRAZILIAN_MOBILE = re.compile(r"^(\+55\d\d)([6-9]\d{7})$")


def without_mobile_mark(phone: str) -> str:
    return _MOBILE_MARK.sub(r"+\1\2\3", phone)


def phone_key(phone: str) -> str:
    """The same for every spelling of a number. For look-ups only: reply to the number as given."""
    return _SHORT_BRAZILIAN_MOBILE.sub(r"\g<1>9\2", without_mobile_mark(phone))


def spellings(phone: str) -> list[str]:
    """Those that share its `phone_key`, for a search that matches exactly."""
    key = phone_key(phone)
    near = (key, f"{key[:3]}1{key[3:]}", f"{key[:3]}9{key[3:]}", key[:5] + key[6:])
    return [spelling for spelling in dict.fromkeys(near) if phone_key(spelling) == key]
