"""The parts of a customer's message that read the same from either provider."""

import re

from atiende.domain.messages import Address


def address(number: str, user_id: str) -> Address | None:
    """`number` is the field meant for a phone, which holds a user id when there is no phone."""
    if phone := re.fullmatch(r"\+?([0-9]+)", number):
        return Address(f"+{phone[1]}", user_id or None)
    return Address(None, user_id or number) if user_id or number else None


def place(name: str, street: str, latitude: str, longitude: str) -> str:
    point = f"({latitude}, {longitude})" if latitude and longitude else ""
    return " ".join(filter(None, (", ".join(filter(None, (name, street))), point)))


def referral(ad_id: str, url: str, headline: str) -> dict[str, str] | None:
    fields = {"id": ad_id, "url": url, "headline": headline}
    return {name: value for name, value in fields.items() if value} or None
