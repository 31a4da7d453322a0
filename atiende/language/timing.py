"""How the moments in a message relate: parts of one time, alternatives, ranges, corrections."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

from atiende.domain.commands import When
from atiende.language.days import DAYS
from atiende.language.grammar import Grammar, Match
from atiende.language.hours import HOURS, readings
from atiende.language.moments import Moment
from atiende.language.terms import Cue, Scene, Term, beside, tags_of
from atiende.language.vocabulary import Tags

MOST_ALTERNATIVES = 8
_OPEN_ENDED = timedelta(13)  # how far "a partir del lunes" is taken to reach
_NEW_PASSAGE = frozenset({"unknown", "correction", "no", "fragment", "book", "want"})
_ASKED_FOR = frozenset({"correction", "book", "want", "service", "booking"})
_POLITE = frozenset({"filler", "pause", "comma", "thanks", "courtesy"})

_bare_numbers = Grammar()
_bounds = Grammar()


def read_moments(terms: Sequence[Term], scene: Scene) -> list[Term]:
    """Rewrite each time that is said in one breath into one term tagged `moment`.

    One that names an hour is also tagged `timed`.
    """
    for grammar in (DAYS, HOURS, _bare_numbers, _bounds):
        terms = grammar.rewrite(terms, scene)
    return _join(terms)


@_bare_numbers.rule("number")
def _bare_number(m: Match) -> Tags | None:
    """A number with no "a las" or "pm" of its own is what its neighbours make it."""
    number, term = m["number"], m.terms["number"]
    if m.after.has("unit", "unknown", "booking", "service", "occasion"):
        return None
    before: Moment | None = m.before.tags.get("moment")
    linked = m.after.has("or", "to", "and", "until", "comma", "of") and not m.after.has("moment")
    after: Moment | None = (m.second_after if linked else m.after).tags.get("moment")
    if term.has("a", "one"):  # "one in the afternoon", but not "the morning one" or "an evening"
        return hour_tags(1) if after and after.part and m.after.has("of") else None
    if before and before.weekday is not None:
        timed = after and after.has_hour and not m.after.has("or", "to", "until")
        is_date = number > 12 or timed or (m.scene.language == "es" and not (after and after.part))
    else:
        is_date = bool(linked and after and (after.month or after.last_day))
    if is_date:
        return {"moment": Moment(monthday=number)} if 1 <= number <= 31 else None
    led = m.before.has("after", "before", "between", "about", "until")
    ranged = linked and m.second_after.has("number") and m.before.has("from", "of", "moment")
    if before or led or ranged or (after and (after.part or linked == after.has_hour)):
        return hour_tags(number)
    return None


def read_lone_number(terms: list[Term], cue: Cue) -> list[Term]:
    """A number with nothing to lean on answers what we last asked."""
    numbers = [i for i, term in enumerate(terms) if term.has("number") and not term.has("one")]
    numbers = [i for i in numbers if not terms[i].has("a")] or numbers
    if len(numbers) != 1:
        return terms
    index = numbers[0]
    term, others = terms[index], tags_of([*terms[:index], *terms[index + 1 :]])
    number, after = term.tags["number"], beside(terms, index, 1)
    moved = "move" in others and index > 0 and terms[index - 1].has("to")
    if after.has("unknown", "unit", "booking", "service", "month") or (
        term.has("a") and others - _POLITE
    ):
        return terms
    tags: Tags = {}
    if (cue.topic == "seats" or cue.counting) and 0 < number < 1000 and not moved:
        tags = {"seats": number}
    elif moved or (cue.topic and others.isdisjoint({"unknown", "order", "ask", "inquiry"})):
        tags = hour_tags(number) or {}
        if 1 <= number <= cue.choices and not moved and "moment" not in others:
            tags["choice"] = number
        elif (cue.topic == "day" and number <= 31) or 24 < number <= 31:
            tags = {"moment": Moment(monthday=number)}
    return [*terms[:index], term.meaning(tags or term.tags), *terms[index + 1 :]]


def hour_tags(number: int) -> Tags | None:
    if 100 <= number < 1000 and number % 100 not in (15, 30, 45):
        return None  # "730" is an hour, and "200" a price
    times = readings(*divmod(number, 100)) if number >= 100 else readings(number)
    return {"moment": Moment(times=times)} if times and number else None


@_bounds.rule("between the? moment and|to|until the2=the? end=moment|number")
def _between(m: Match) -> Tags | None:
    end = m["end"] if m.terms["end"].has("moment") else _like(m["moment"], m["end"])
    stretch = end and _stretch(m["moment"], end, m.scene.cue)
    return {"moment": stretch} if stretch else None


@_bounds.rule("busy until the? moment", "released moment")
def _free_afterwards(m: Match) -> Tags | None:
    """ "I work until 3" and "salgo a las 3" both ask for a later time."""
    said: Moment = m["moment"]
    return {"moment": Moment(after=said.times)} if said.times else None


@_bounds.rule("after|before|until moment", "after|before|until of? the? moment", "moment onwards")
def _bound(m: Match) -> Tags | None:
    said: Moment = m["moment"]
    word = m.terms.get("after") or m.terms["onwards"]
    if word.has("until") and m.before.has("moment"):
        return None
    starts, inclusive = word.has("after", "onwards"), word.has("onwards", "from", "until")
    if said.times:
        return {"moment": Moment(after=said.times) if starts else Moment(before=said.times)}
    when = said.resolve(m.scene.cue)
    if when is None or when.day is None:
        return None
    gap = timedelta(0 if inclusive else 1)
    if starts:
        first = when.day if inclusive else (when.last_day or when.day) + gap
        return {"moment": Moment(day=first, last_day=first + _OPEN_ENDED)}
    today = m.scene.today
    return {"moment": Moment(day=today, last_day=max(today, when.day - gap))}


@_bounds.rule("or|to|until|instead number")
def _second_of_a_pair(m: Match) -> Tags | None:
    """The number in "a las 3 o 4" and "de 3 a 5" is of the same kind as the first."""
    if m.terms["number"].has("a", "one") or m.after.has("unit", "unknown", "booking", "service"):
        return None
    before: Moment | None = m.before.tags.get("moment")
    if before is None or not (moment := _like(before, m["number"])):
        return None
    link = m.terms["or"].tags
    if "instead" in link:
        return {"instead": True, "avoided": moment}
    if "moment" in link:
        return None
    return {tag: True for tag in ("or", "to", "until") if tag in link} | {"moment": moment}


def _like(model: Moment, number: int) -> Moment | None:
    if model.monthday:
        return Moment(monthday=number, month=model.month) if 1 <= number <= 31 else None
    tags = hour_tags(number)
    return tags["moment"] if tags else None


def _stretch(start: Moment, end: Moment, cue: Cue) -> Moment | None:
    if start.times and end.times and not (start.has_day and end.has_day):
        return replace(start.plus(end), times=None, after=start.times, before=end.times)
    first, last = replace(start, month=start.month or end.month).resolve(cue), end.resolve(cue)
    if not (first and last and first.day and last.day) or start.has_hour:
        return None
    last_day = last.day + timedelta(7 if last.day < first.day and end.weekday is not None else 0)
    if last_day <= first.day:
        return None
    return replace(end.hours(), day=first.day, last_day=last_day)


def _join(terms: Sequence[Term]) -> list[Term]:
    """Merge the parts of one time. A "to" keeps two apart: "move Friday to 8:30"."""
    joined: list[Term] = []
    last = None  # the position of the latest moment, while only glue has followed it
    for term in terms:
        if "moment" not in term.tags:
            last = last if term.is_glue and not term.has("to") else None
        elif last is not None and not term.has("to", "or", "until", "choice"):
            first, adjacent = joined[last], last == len(joined) - 1
            said, more = first.tags["moment"], term.tags["moment"]
            # "Mañana viernes" is one day even when tomorrow is a Thursday.
            if said.fits(more) or (adjacent and said.day and more.said().keys() == {"weekday"}):
                kept = {tag: True for tag in ("doubt", "toward") if tag in term.tags}
                tags = first.tags | kept | {"moment": said.plus(more)}
                joined[last:] = [Term(first.text, tags, first.start, term.end)]
                continue
        if "moment" in term.tags:
            last = len(joined)
        joined.append(term)
    return [_marked(term) if "moment" in term.tags else term for term in joined]


def _marked(term: Term) -> Term:
    return term.meaning(term.tags | {"timed": True}) if term.tags["moment"].times else term


def alternatives(terms: Sequence[Term], cue: Cue, tag: str = "moment") -> tuple[When, ...]:
    """The times that the terms with this tag add up to."""
    positions = [index for index, term in enumerate(terms) if tag in term.tags]
    if not positions:
        return ()
    settled: list[Moment] = []  # from earlier passages
    passage, overrides = [terms[positions[0]].tags[tag]], True
    for previous, index in pairwise(positions):
        moment, link = terms[index].tags[tag], tags_of(terms[previous + 1 : index + 1])
        if "or" in link or link.isdisjoint(_NEW_PASSAGE):
            _extend(passage, moment, link, cue)
            continue
        settled = _overlay(settled, _shared(passage), overrides)
        # After unknown words, a time is an aside unless the request or a correction comes with it.
        asked_for = not link.isdisjoint(_ASKED_FOR)
        passage, overrides = [moment], asked_for or "unknown" not in link
    resolved = (moment.resolve(cue) for moment in _overlay(settled, _shared(passage), overrides))
    return tuple(dict.fromkeys(when for when in resolved if when))


def _extend(passage: list[Moment], moment: Moment, link: set[str], cue: Cue) -> None:
    last = passage[-1]
    if "or" not in link and last.fits(moment):
        passage[-1] = last.plus(moment)
    elif (
        "or" not in link
        and link & {"to", "until", "toward"}
        and (stretch := _stretch(last, moment, cue))
    ):
        passage[-1] = stretch
    elif len(passage) < MOST_ALTERNATIVES:
        passage.append(moment)


def _shared(passage: list[Moment]) -> list[Moment]:
    """Give each alternative what was said only once: "martes o jueves a las 5"."""
    if len(passage) == 1:
        return passage
    timed = [moment for moment in passage if moment.has_hour or moment.part]
    dated = [moment for moment in passage if moment.has_day]
    last, shared = passage[-1], []
    day = dated[0].days() if dated else Moment()
    for moment in passage:
        day = moment.days() if moment.has_day else day
        whole = day.plus(moment)
        if len(timed) == 1 and moment not in timed:
            whole = whole.plus(timed[0].hours())
        if moment.monthday and not moment.month:
            whole = replace(whole, month=last.month)
        if moment.weekday is not None and last.weekday is not None and last.last_day:
            whole = replace(whole, day=last.day, last_day=last.last_day)
        shared.append(replace(whole, zone=whole.zone or last.zone))
    return shared


def _overlay(old: list[Moment], new: list[Moment], overrides: bool) -> list[Moment]:
    """Let one passage correct another, which still supplies what the first leaves out."""
    old, new = ([moment for moment in moments if not moment.void] for moments in (old, new))
    if not (old and new):
        return old or new
    strong, weak = (new, old) if overrides else (old, new)
    combined = (_completed(one, other) for one in strong for other in weak)
    return [*dict.fromkeys(combined)][:MOST_ALTERNATIVES]


def _completed(moment: Moment, other: Moment) -> Moment:
    if other.fits(moment) and not (moment.has_day and other.has_day and not other.last_day):
        return other.plus(moment)
    days = moment if moment.has_day else other
    hours = moment if moment.has_hour or moment.part else other
    if moment.times and other.times and len(other.times) == 1 and not moment.part:
        # "7pm", "make it 7:30": the reading nearest to the first one is meant.
        nearest = min(moment.times, key=lambda one: abs(one.hour - (other.times or ())[0].hour))
        hours = replace(hours, times=(nearest,))
    return days.days().plus(hours.hours())
