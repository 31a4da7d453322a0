"""From tokens to terms: respell each word, then look up the longest phrases."""

import re
from collections.abc import Iterator, Sequence

from atiende.domain.messages import LANGUAGES
from atiende.language.names import Names, keys_in
from atiende.language.spelling import mend_keyword, respell
from atiende.language.terms import EDGE, Scene, Term
from atiende.language.tokens import Token
from atiende.language.vocabulary import Tags, vocabulary

_UNKNOWN: Tags = {"unknown": True}
_NAMED = ("service", "resource")
_FIGURES = re.compile(r"\d+")
# A word of the business's that also has one of these meanings keeps both.
_COMPATIBLE = frozenset({"service", "resource", "booking", "title", "kin", "people", "name"})
# Mixed-language bursts borrow these: "una cita for tomorrow".
_BORROWED = frozenset({"weekday", "days_ahead", "greeting", "thanks", "booking", "cancel", "book"})


def scan(tokens: Sequence[Token], names: Names, scene: Scene) -> list[Term]:
    known = vocabulary(scene.language)
    # Most emoji are decoration.
    tokens = [token for token in tokens if token.kind != "sign" or token.text in known.tags]
    words = [_spell(token, names, scene) for token in tokens]
    terms: list[Term] = []
    index = 0
    while index < len(tokens):
        token, word = tokens[index], words[index]
        length, tags = known.longest(words, index)
        name_length, name_tags = names.phrases.longest(words, index)
        if name_length and name_length >= length:
            length, tags = name_length, name_tags
        elif length <= 1 and token.kind == "word":
            tags = {**(tags or _borrowed(word)), **names.tags(word)}
        elif not length:
            tags = _figures(token)
        end = index + (length or 1)
        text = " ".join(words[index:end])
        if not (text == "." and terms and _is_abbreviation(terms[-1])):
            terms.append(Term(text, tags or _UNKNOWN, token.start, tokens[end - 1].end))
        index = end
    return list(_settle(terms, names, scene))


def _is_abbreviation(term: Term) -> bool:
    """The dot of "Dra." or "sáb." ends no sentence."""
    return len(term.text) <= 4 and term.has("title", "weekday", "month")


def _spell(token: Token, names: Names, scene: Scene) -> str:
    word = token.text
    if token.kind != "word" or word in names.words:
        return word
    if known := respell(word, scene.language):
        return known
    if names.tags(word) or _is_proper_noun(token, scene.text):
        return word
    return names.speller.mend(word) or mend_keyword(word, scene.language) or word


def _is_proper_noun(token: Token, text: str) -> bool:
    inside_a_sentence = text[max(token.start - 2, 0) : token.start].rstrip(" ").isalpha()
    return inside_a_sentence and text[token.start : token.end].istitle()


def _borrowed(word: str) -> Tags:
    # Short words mean too many different things: "dos", "once", "sale".
    for language in LANGUAGES if len(word) >= 5 else ():
        tags = vocabulary(language).tags.get(word, {})
        if not _BORROWED.isdisjoint(tags):
            return tags
    return {}


def _figures(token: Token) -> Tags:
    if token.kind == "email":
        return {"email": True}
    if token.kind == "link" or len(token.text) > 10:
        return {}
    figures = tuple(map(int, _FIGURES.findall(token.text)))
    if token.kind in ("date", "clock"):
        return {token.kind: figures}
    if len(figures) > 1 or figures[0] > 9999:  # "45.000", a phone number
        return {"amount": True}
    year = {"year": figures[0]} if 2000 <= figures[0] < 2100 else {}
    return {token.kind: figures[0], "digits": True, **year}


def _settle(terms: list[Term], names: Names, scene: Scene) -> Iterator[Term]:
    """Decide the words whose meaning depends on their neighbours."""
    phrases = [term for term in terms if " " in term.text]
    # Once "oil change" is there in full, any other "change" is the verb.
    loose = {kind: keys_in(kind, terms) - keys_in(kind, phrases) for kind in _NAMED}
    for before, term, after in zip([EDGE, *terms], terms, [*terms[1:], EDGE], strict=False):
        if "yes" in term.tags and "if" in term.tags:
            yield term.meaning(_yes_or_if(before, scene.typed(term), after))
        elif term.has(*_NAMED) and not term.tags.keys() <= _COMPATIBLE:
            kind = "service" if term.has("service") else "resource"
            key = term.tags[kind]
            whole = names.is_whole(kind, term.text) or names.completes(kind, key, loose[kind])
            if _is_name(before, term, scene.typed(term), whole=whole):
                yield term.meaning({kind: key})
            else:
                others = {tag: value for tag, value in term.tags.items() if tag not in _NAMED}
                yield term.meaning(others)
        else:
            yield term


def _is_name(before: Term, term: Term, typed: str, *, whole: bool) -> bool:
    """Whether a word that is both the business's and the language's is meant as the business's."""
    if term.has("inquiry", "foreign", "unknown", "place"):
        return True
    if term.has("weekday", "month", "days_ahead", "part", "filler", "the", "a", "my", "and"):
        # Domingo, April and Will are people after "with", and "uñas" is not "unas".
        introduced = (
            before.has("with", "title", "is") if term.has("resource") else before.has("the")
        )
        return whole and (introduced or ("ñ" in typed and term.has("a")))
    return whole


def _yes_or_if(before: Term, typed: str, after: Term) -> Tags:
    """Without its accent, "si" is "if" when a clause of its own follows."""
    if "í" in typed.lower() or after.has("pause", "yes", "agree", "thanks", "and"):
        return {"yes": True}
    if before.has("know") or after.has("unknown", "have", "free", "not", "is", "can", "cannot"):
        return {"if": True}
    return {"yes": True} if after.has("ask", "what") else {"yes": True, "perhaps_if": True}
