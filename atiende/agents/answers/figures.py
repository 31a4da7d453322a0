"""What a figure in a question is: a size, a code, a quantity or a price."""

import re
from collections.abc import Sequence

from atiende.agents.answers.question import Question
from atiende.agents.answers.relevance import Fit, Item
from atiende.domain.knowledge import Product
from atiende.language.tokens import fold
from atiende.tools.knowledge.lexicon import read
from atiende.tools.knowledge.spelling import with_plain_sizes

_FIGURE = r"\d+(?:[/.,]\d+)?"
_SIZE = re.compile(
    rf"(?<![\w/$.,])(\d+/\d+)|([^\W\d]+) (?:(?:de|del|no|numero|calibre|size) |n?[#°º] ?)*"
    rf"({_FIGURE})(?![\w/:]|[.,]\d)"
)
_QUANTITY = re.compile(
    r"\b(quiero|necesito|dame|deme|llevo|valen|cuestan|quero|custam|want|need|take) \d{1,3}"
    r"(?= [^\W\d]{4,}s\b)(?! (?:kilos|quilos|litros|gramos|gramas|libras|onzas|galones|pounds))",
    re.IGNORECASE,
)
_PRICE_SAID = re.compile(
    r"\$ ?\d[\d.,]*(?: ?mil\b)?|\b\d[\d.,]* ?(?:mil|k|lucas|pesos|reais|euros|dollars)\b(?: pesos)?"
    r"|(?<=vale )\d[\d.,]*\b(?! \w{3,} \w)|\b(?:cierto|verdad|correcto|certo|né|right)\W*$",
    re.IGNORECASE,
)


def without_amounts(question: Question) -> Question:
    """The 2 of "quiero 2 brocas" is no size, and nor is the price that a customer supposes."""
    text = _QUANTITY.sub(r"\1", question.text)
    return Question(_PRICE_SAID.sub("", text) if question.has("price") else text)


def of_that_size(question: Question, fits: Sequence[Fit[Item]]) -> list[Fit[Item]]:
    """Less the products that are named for another size than the one asked for."""
    named = {word for fit in fits for word in fit.named}
    asked = {
        fraction or figure
        for fraction, word, figure in _SIZE.findall(with_plain_sizes(question.text))
        if fraction or named.intersection(read(word))
    }

    def agrees(one: Item) -> bool:
        if not isinstance(one, Product) or not re.search(r"\d", one.name):
            return True
        written = fold(f"{one.name} {one.sku} {one.description}").replace(",", ".")
        return {size.replace(",", ".") for size in asked} <= {*re.findall(_FIGURE, written)}

    return [fit for fit in fits if agrees(fit.entry)]


def codes_in(question: Question) -> set[str]:
    """The words that could be a sku. A short number is more likely a size or a count."""
    words = re.findall(r"\w+(?:[-./]\w+)*", fold(question.text))
    return {w for w in words if re.search(r"\d", w) and (len(w) > 2 or not w.isdigit())}


def with_that_code(question: Question, products: Sequence[Product]) -> list[Item]:
    """Only when the question is about nothing else."""
    codes = codes_in(question)
    return [
        one
        for one in products
        if fold(one.sku) in codes
        if {*question.subject}
        <= {*read(f"{one.sku} ; {one.name} ; sku ref referencia codigo code")}
    ]
