"""Days and times must go together as they do in the opening hours or in a class's sessions."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from atiende.agents.guard.evidence import Evidence, Violation, named, readings
from atiende.agents.guard.figures import Figure
from atiende.agents.guard.sentences import Sentence
from atiende.business.model import DAY, Hours, Service

Days = dict[int, int]  # weekdays, each with its place in the sentence


def wrong_schedule(reply: Sequence[Sentence], evidence: Evidence) -> Iterator[Violation]:
    for sentence in reply:
        for days, times in _pairs(sentence):
            if not all(_fits(day, at, times, sentence, evidence) for day, at in days.items()):
                yield Violation("schedule", f"These are not the days and times: {sentence.quote()}")


def _fits(
    day: int, place: int, times: list[Figure], sentence: Sentence, evidence: Evidence
) -> bool:
    clause = sentence.clauses[place]
    if sentence.denies(place) or sentence.asks(place) or sentence.offers(place):
        return True
    if any(day in _days(one.sentence) for one in evidence.of("passage", "order", "tool")):
        return True  # a document may give an exception
    hours = evidence.business.hours
    shut = sentence.find("closed", within=clause) or (
        not times and sentence.find("closes", within=clause)
    )
    if shut:
        dated = any(figure.kind == "date" for figure in sentence.figures)
        return dated or not hours[day] or bool(times or sentence.about(clause))
    if classes := _classes(sentence, place, evidence):
        return _is_held(classes, day, times)
    every_class = [one for one in evidence.business.services.values() if one.is_class]
    translated = sentence.language != evidence.business.language and not sentence.find("open")
    if translated and _is_held(every_class, day, times):
        return True
    if not any(hours) or not (times or sentence.find("open")):
        return True
    staff = [one.hours for one in evidence.business.resources.values() if one.hours and one.name]
    return any(_is_open(week, day, times, evidence) for week in (hours, *staff))


def _is_held(classes: list[Service], day: int, times: list[Figure]) -> bool:
    """Each time is a session's start, or the end of one whose start is given."""
    said = {minute for time in times for minute in _minutes(time)}
    held = [(s.minute, one.minutes) for one in classes for s in one.sessions if s.weekday == day]
    edges = {edge for start, length in held if start in said for edge in (start, start + length)}
    return bool(held) and all(edges & _minutes(time) for time in times)


def _is_open(hours: Hours, day: int, times: list[Figure], evidence: Evidence) -> bool:
    edges = {edge % DAY for period in hours[day] for edge in period}
    asked = readings(evidence.question)
    return bool(edges) and all(
        edges & _minutes(time)
        or (
            time.readings & asked and any(a <= m < b for a, b in hours[day] for m in _minutes(time))
        )
        for time in times
    )


def _classes(sentence: Sentence, place: int, evidence: Evidence) -> list[Service]:
    if sentence.find("open", "closes"):
        return []
    scopes = [sentence.about(sentence.clauses[place]), sentence.about(), evidence.asked]
    titles = {item.source.title for item in named(scopes, evidence.goods)}
    return [s for s in evidence.business.services.values() if s.is_class and s.name in titles]


def _minutes(time: Figure) -> set[int]:
    return {int(value) % DAY for kind, value in time.readings if kind == "clock"}


def _pairs(sentence: Sentence) -> Iterator[tuple[Days, list[Figure]]]:
    """Each run of days, with the times that follow it, or that come first if the sentence's do."""
    times = {figure.start: figure for figure in sentence.figures if _minutes(figure)}
    places = sorted([*sentence.find("weekday", "days"), *times])
    runs = [list(run) for _, run in groupby(places, times.__contains__)]
    for index in range(0, len(runs), 2):
        pair = [place for run in runs[index : index + 2] for place in run]
        days = _days(sentence, range(pair[0], pair[-1] + 1))
        # In "closed on Monday, open Tuesday at 12", the time is not Monday's.
        for at in list(days.values()):
            if sentence.find("closed", "closes", within=sentence.clauses[at]):
                own = [t for p, t in times.items() if p in sentence.clauses[at]]
                yield {day: days.pop(day) for day in list(days) if days[day] == at}, own
        yield days, [times[place] for place in pair if place in times]


def _days(sentence: Sentence, within: range | None = None) -> Days:
    terms = sentence.terms
    days: Days = {}
    for place in sentence.find("weekday", "days", within=within):
        tags = terms[place].tags
        if "days" in tags:
            if not sentence.find("closed"):  # "every day except Monday"
                days |= dict.fromkeys(map(int, tags["days"]), place)
            continue
        days[tags["weekday"]] = place
        if place > 1 and terms[place - 1].has("through") and terms[place - 2].has("weekday"):
            first = terms[place - 2].tags["weekday"]
            days |= {(first + n) % 7: place for n in range((tags["weekday"] - first) % 7)}
    return days
