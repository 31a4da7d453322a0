"""Order status, for the asker's own orders only."""

import re

from atiende.agents.answers import wording
from atiende.agents.answers.question import Question
from atiende.domain.knowledge import Order, Orders
from atiende.domain.phones import phone_key
from atiende.language.speaker import Speaker

MOST_ORDERS = 3
_NUMBER = re.compile(r"(?<![$\d.,])\d{3,}(?![.,]?\d)|(?<=#)\d+|(?<=[A-Za-z]-)\d+")
_FOLLOW_UP = re.compile(
    r"\W*(?:y|e|and) (?:el |la |o |a |the )?(?:#|[a-z]+-)?\d+\W*", re.IGNORECASE
)


async def own_orders(orders: Orders, phone: str | None, text: str) -> list[Order]:
    """Those that the text names come first. An adapter is not trusted to have filtered."""
    if not phone:
        return []
    own = [one for one in await orders.of(phone) if phone_key(one.phone) == phone_key(phone)]
    return sorted(own, key=lambda one: not _is_named(one, text))


def is_follow_up(text: str) -> bool:
    """As "¿y el 1002?" is."""
    return bool(_FOLLOW_UP.fullmatch(text) and _NUMBER.search(text))


def asks_for_order(question: Question) -> bool:
    if question.has("order", "my order") and _NUMBER.search(question.text):
        return not question.has("price", "want") or not question.subject
    # "¿Puedo devolver mi pedido?" is about returns.
    topics = [w for w in question.subject if w.role == "topic" and "shipping" not in w.senses]
    is_theirs = question.has("my order") or (question.has("order") and question.has("tracking"))
    return is_theirs and not topics


def status(question: Question, own: list[Order], speaker: Speaker) -> str:
    """Another customer's number gets the very words that an unknown one does."""
    named = [one for one in own if _is_named(one, question.text)]
    if not named and _NUMBER.search(question.text):
        return speaker.say("answer.no_such_order")
    lines = [wording.order(speaker, one) for one in (named or own)[:MOST_ORDERS]]
    return "\n".join(lines) or speaker.say("answer.no_orders")


def _is_named(order: Order, text: str) -> bool:
    """People leave out the prefix and the zeros of "PED-00123"."""
    digits = re.sub(r"\D", "", order.number).lstrip("0")
    whole = re.search(rf"(?<!\w){re.escape(order.number)}(?!\w)", text, re.IGNORECASE)
    return bool(whole) or digits in (number.lstrip("0") for number in _NUMBER.findall(text))
