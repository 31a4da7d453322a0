"""A business's facts, services, products and orders, in a customer's language."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from itertools import groupby

from babel.lists import format_list

from atiende.booking.hours import is_closed, is_open, next_opening, opening_periods
from atiende.business.model import Business, Period, Service
from atiende.domain.knowledge import Order, Passage, Product
from atiende.language.speaker import Speaker

_DAYS_AHEAD = 45
_MOST_CLOSED_DAYS = 8
_DESCRIPTION = 300  # characters


def week(speaker: Speaker) -> str:
    lines = []
    for periods, run in groupby(range(7), speaker.business.hours.__getitem__):
        first, *rest = (_weekday(speaker, day) for day in run)
        days = speaker.say("answer.days", first=first, last=rest[-1]) if rest else first
        lines.append(f"• {days}: {_periods(speaker, periods) or speaker.say('answer.closed')}")
    return speaker.say("answer.hours", week="\n".join(lines))


def hours_on(speaker: Speaker, day: date) -> str:
    periods = [period for period in opening_periods(speaker.business, day) if period.start >= 0]
    key = "answer.open_on" if periods else "answer.closed_on"
    return speaker.say(key, day=speaker.day(day), periods=_periods(speaker, periods))


def open_now(speaker: Speaker, now: datetime) -> str:
    opening = next_opening(speaker.business, now)
    if opening is None or is_open(speaker.business, now):
        return speaker.say("answer.open_now")
    return speaker.say("answer.closed_now", moment=speaker.moment(opening))


def closed_days(speaker: Speaker, now: datetime) -> str:
    business = speaker.business
    today = now.astimezone(business.zone).date()
    ahead = (today + timedelta(days) for days in range(_DAYS_AHEAD))
    closed = [speaker.day(day) for day in ahead if is_closed(business, day)][:_MOST_CLOSED_DAYS]
    return join(
        business.closed_on_holidays and speaker.say("answer.holidays_closed"),
        closed and speaker.say("answer.closed_days", days="; ".join(closed)),
        by=" ",
    )


def contact(speaker: Speaker, kind: str) -> str:
    """The address, the phone or the website."""
    value = getattr(speaker.business, kind)
    return speaker.say(f"answer.{kind}", **{kind: value}) if value else ""


def staff(speaker: Speaker) -> str:
    names = _people(speaker.business, speaker.business.resources)
    return speaker.say("answer.staff", names=_listed(speaker, names)) if names else ""


def item(speaker: Speaker, one: Service | Product, *, brief: bool = False) -> str:
    if isinstance(one, Service):
        details, more = _service(speaker, one), _timetable(speaker, one)
    else:
        details, more = _product(speaker, one), ""
    heading = join(f"*{one.name}*", details, by=": ")
    if brief:
        return join(heading, more, by=" · ")
    description = one.description
    if len(description) > _DESCRIPTION:
        description = description[:_DESCRIPTION].rpartition(" ")[0] + "…"
    return join(heading, more, description)


def items(speaker: Speaker, some: Iterable[Service | Product]) -> str:
    return "\n".join(f"• {item(speaker, one, brief=True)}" for one in some)


def passage(one: Passage) -> str:
    return join(one.title and f"*{one.title}*", one.text)


def order(speaker: Speaker, one: Order) -> str:
    status = speaker.say("answer.order", number=one.number, status=one.status)
    return join(status, one.detail, by=". ")


def join(*parts: object, by: str = "\n") -> str:
    return by.join(str(part) for part in parts if part)


def _service(speaker: Speaker, service: Service) -> str:
    names = _people(speaker.business, service.resources)
    return join(
        service.price is not None and speaker.price(service.price),
        speaker.say("answer.minutes", count=service.minutes),
        service.seats and speaker.say("answer.seats", count=service.seats),
        names and speaker.say("answer.with", names=_listed(speaker, names)),
        by=" · ",
    )


def _product(speaker: Speaker, product: Product) -> str:
    price = (
        speaker.say("answer.no_price") if product.price is None else speaker.price(product.price)
    )
    if product.stock is None:
        return price
    key = "answer.stock" if product.stock > 0 else "answer.sold_out"
    return f"{price} · {speaker.say(key, count=product.stock)}"


def _timetable(speaker: Speaker, service: Service) -> str:
    return ", ".join(
        f"{_weekday(speaker, session.weekday)} {speaker.time(session.time)}"
        for session in sorted(service.sessions)
    )


def _people(business: Business, ids: Iterable[str]) -> list[str]:
    """A resource with seats is a table or a room."""
    resources = (business.resources[one] for one in ids)
    return [one.name for one in resources if one.name and one.seats is None]


def _periods(speaker: Speaker, periods: Iterable[Period]) -> str:
    def clock(minute: int) -> str:
        return speaker.time(time(minute // 60 % 24, minute % 60))

    said = [speaker.say("answer.period", start=clock(a), end=clock(b)) for a, b in periods]
    return _listed(speaker, said)


def _weekday(speaker: Speaker, day: int) -> str:
    return str(speaker.locale.days["format"]["wide"][day])


def _listed(speaker: Speaker, parts: list[str]) -> str:
    return format_list(parts, locale=speaker.locale)
