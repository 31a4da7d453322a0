"""Numbers and names that are not times: party sizes, prices, ages, options, guests.

They are read first, so that the date grammar never sees them.
"""

from collections.abc import Sequence

from atiende.language.grammar import Grammar, Match
from atiende.language.moments import Moment
from atiende.language.terms import Scene, Term
from atiende.language.vocabulary import Tags

_numerals = Grammar()
_counts = Grammar()

_TIME_FOLLOWS = ("meridiem", "oclock", "part", "month", "unit", "minus", "past_hour", "fraction")


def read_quantities(terms: Sequence[Term], scene: Scene) -> list[Term]:
    return _counts.rewrite(_numerals.rewrite(terms, scene), scene)


@_numerals.rule("tens and? units=number|ordinal")
def _compound(m: Match) -> Tags | None:
    units = m.terms["units"]
    if not 1 <= m["units"] <= 9 or units.has("digits") or (units.has("a") and "and" not in m):
        return None
    return {
        "number" if units.has("number") else "ordinal": m.terms["tens"].tags["number"] + m["units"]
    }


@_counts.rule("currency number|clock", "number|clock currency|measure", "reference number")
def _amount(m: Match) -> Tags | None:
    return None if m.terms["number"].has("a") else {"amount": True}


@_counts.rule("time_of of? place", "place time_of")
def _local_time(m: Match) -> Tags:
    """Read here, or the "hora" of "a las 4 hora de Miami" would go with the 4."""
    return {"moment": Moment(zone=m["place"])}


@_counts.rule("my_name name|unknown surname=unknown?", "title name")
def _introduction(m: Match) -> Tags | None:
    """A person may be called Domingo."""
    return None if m.terms["name"].has("resource") else {"filler": True}


@_counts.rule("greeting|thanks title? resource")
def _addressee(m: Match) -> Tags | None:
    return m.terms["greeting"].tags if m.after.has("pause", "greeting", "want") else None


@_counts.rule("with? my kin and me", "me and my kin")
def _couple(m: Match) -> Tags | None:
    return {"seats": 2} if m.scene.takes_parties and not m.after.has("and") else None


@_counts.rule("for my kin my_name? name|unknown", "for my kin", "for name|unknown")
def _guest(m: Match) -> Tags | None:
    scene, last = m.scene, [*m.terms.values()][-1]
    if m.after.has("and") and m.second_after.has("me"):
        return None
    if "name" in m:
        capital = scene.typed(last).istitle()
        if "kin" not in m:
            # "Para Domingo" is as likely the day, and a small letter makes it any word at all.
            plain = capital and not last.has("weekday", "month", "resource")
            return {"guest": scene.typed(last), "doubt": True} if plain else None
        if not capital and not (last.has("unknown") and m.after.has("pause", "on", "at", "for")):
            return None
    return {"guest": scene.typed(m.terms["my"], last)}


@_counts.rule("number of the|my? number2=number? seat", "number seat")
def _seats_given_up(m: Match) -> Tags | None:
    """ "Cancela uma das vagas"; without the verb, "uma vaga" is any booking."""
    if m.before.has("cancel") or m.after.has("absent", "minus"):
        return _seats(m["number"]) | {"fewer": True}
    return _seats(m["number"]) if m.before.has("only") else None


@_counts.rule("the number")
def _all_of_them(m: Match) -> Tags | None:
    """ "Las dos" is both bookings where we speak of bookings, and elsewhere two o'clock."""
    plural = m.terms["the"].text.endswith("s") and m["number"] > 1
    if not plural or not m.after.has("pause", "booking", "courtesy"):
        return None
    asked = m.scene.cue.topic == "booking" and m["number"] == m.scene.cue.choices
    spelled = m.scene.cue.cancelling and not m.terms["number"].has("digits")
    led = m.before.has("of", "to", "at", "moment", "weekday", "days_ahead", "correction")
    return {"every": True} if m.before.has("cancel") or ((asked or spelled) and not led) else None


@_counts.rule(
    "we_are|for? number people and? more=number others=people",
    "we_are|for? number people",
    "we_are about|only? number",
)
def _party(m: Match) -> Tags | None:
    if "people" not in m and (m.after.has(*_TIME_FOLLOWS) or m.terms["number"].has("a")):
        return None
    if m.terms["number"].has("a") and "we_are" not in m and m.scene.cue.topic != "seats":
        return None  # "un cupo", "a person": an article
    return _seats(m["number"] + (m["more"] or 0))


@_counts.rule("number")
def _party_first(m: Match) -> Tags | None:
    """As in "4 for dinner"."""
    counts = m.before.has("pause") and m.after.has("for") and m.second_after.has("service")
    return _seats(m["number"]) if counts and not m.terms["number"].has("a") else None


@_counts.rule("for number")
def _for_how_many(m: Match) -> Tags | None:
    topic = m.scene.cue.topic
    if m.after.has(*_TIME_FOLLOWS) or m.second_after.has("fraction", "month"):
        return None
    if m.terms["number"].has("a") and not m.after.has("pause", "at", "on", "days_ahead"):
        return None
    if m.after.has("number") and m.after.tags["number"] in (15, 30, 45):
        return None  # "for seven thirty"
    if m.terms["for"].has("at") and topic != "seats":  # English says "for 4" of the hour too
        timed = topic in ("when", "slot") and not m.before.has("booking", "service")
        if timed or not (m.scene.takes_parties or m.before.has("service")):
            return None
        if not m.scene.takes_parties:
            return {"seats": m["number"], "doubt": True} if m.after.has("at", "on") else None
    return _seats(m["number"])


def _seats(count: int) -> Tags:
    return {"seats": count} if 0 < count < 1000 else {"amount": True}


@_counts.rule("option number", "the? ordinal|last option|one", "the? ordinal|last", "the number")
def _option(m: Match) -> Tags | None:
    position = m["number"] or m["ordinal"]
    term = m.terms.get("number") or m.terms["ordinal"]
    if not position or not m.scene.cue.choices or position > m.scene.cue.choices:
        return None
    if "option" in m:
        return {"choice": position}
    if term.has("one", "a"):
        return None  # "that's the one"
    if "number" in m and m.terms["the"].text.endswith("s"):
        return None  # "las dos"
    dated = m.after.has(
        *_TIME_FOLLOWS, "weekday", "week", "next", "at", "clock", "number", "people"
    )
    if dated or m.second_after.has("month", "months_ahead", "fraction"):
        return None
    if m.before.has("in", "of", "at", "next", "this", "weekday", "month", "day", "after", "before"):
        return None
    # Where the same words name a day, the dialogue settles it against the options.
    if term.has("weekday") and "the" not in m:
        if position > 2:
            return None  # "quinta" is far more often Thursday than the fifth
        return {"choice": position, "weekday": term.tags["weekday"]}
    if term.has("digits") and (term.has("ordinal") or m.terms["the"].has("on")):
        return {"choice": position, "monthday": position}
    return {"choice": position}
