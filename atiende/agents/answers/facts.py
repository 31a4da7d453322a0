"""Questions that the business file answers: hours, address, phone, website and staff."""

from datetime import date, datetime, timedelta

from atiende.agents.answers import wording
from atiende.agents.answers.question import PLAIN, Question
from atiende.language.reader import Cue, Reader
from atiende.language.speaker import Speaker

_CONTACTS = ("address", "phone", "website")
_NOW = frozenset({"ahora", "ahorita", "agora", "now", "right now"})


def facts(question: Question, speaker: Speaker, reader: Reader, now: datetime) -> str:
    if _is_about_something_else(question, speaker):
        return ""
    kinds = [kind for kind in _CONTACTS if question.has(kind)]
    if not kinds and question.has("where") and not question.has("order") and not question.subject:
        kinds = ["address"]
    said = [wording.contact(speaker, kind) for kind in kinds]
    asks_who = question.has("staff") or (question.has("who") and question.has("attend", "class"))
    on_a_day = question.has("attend") and question.has("day", "weekday", "weekend")
    if asks_who and not question.subject:
        said.append(wording.staff(speaker))
    elif question.has("open", "holiday") or on_a_day or _asks_when(question):
        said.append(_hours(question, speaker, reader, now))
    return wording.join(*said)


def _asks_when(question: Question) -> bool:
    """A bare "cuándo" or "qué hora es" asks for no opening hours."""
    is_timetable = any(word.text in ("horario", "hour", "schedule") for word in question.words)
    return (
        question.has("when")
        and (is_timetable or question.has("attend"))
        and not question.has("class")
    )


def _is_about_something_else(question: Question, speaker: Speaker) -> bool:
    """As "¿a qué hora abre el banco?" is. Words before a plain cue are mostly small talk."""
    own = Question(speaker.business.name).words
    words = question.words
    cue = next((at for at, word in enumerate(words) if word.senses & PLAIN), 0)
    start = next((at for at, word in enumerate(words[:cue]) if word.role == "cue"), cue)
    return any(word.weighs and word not in own for word in words[start:])


def _hours(question: Question, speaker: Speaker, reader: Reader, now: datetime) -> str:
    business = speaker.business
    if not any(business.hours):
        return ""
    now = now.astimezone(business.zone)
    # "Viernes Santo" is not the coming Friday.
    by_name = question.has("holiday") and not question.has("day", "weekday", "weekend")
    days = [] if by_name else _days(question, reader, Cue(now, speaker.language))
    lines = [wording.hours_on(speaker, day) for day in days]
    if any(word.text in _NOW for word in question.words):
        return wording.join(wording.open_now(speaker, now), wording.hours_on(speaker, now.date()))
    if question.has("holiday") and not days:
        return wording.closed_days(speaker, now) if business.closed_on_holidays else ""
    if days:
        is_shut = not any(business.hours[day.weekday()] for day in days)
        return wording.join(*lines, is_shut and wording.week(speaker))
    return wording.join(wording.week(speaker), wording.closed_days(speaker, now))


def _days(question: Question, reader: Reader, cue: Cue) -> list[date]:
    days = {
        when.day + timedelta(offset)
        for when in reader.read_when(question.text, cue)
        if when.day
        for offset in range(((when.last_day or when.day) - when.day).days + 1)
    }
    return sorted(days) if len(days) <= 3 else []
