"""What WhatsApp demands of a template and of its values, through either provider."""

import re

from tests.fakes.server import require

PLACEHOLDER = re.compile(r"\{\{(\d+)\}\}")


def check_template(name, language, category, body, examples, buttons, seconds_to_live, code):
    numbers = PLACEHOLDER.findall(body)
    require(re.fullmatch("[a-z0-9_]{1,512}", name), code, "the name is not valid")
    require(language in ("es", "pt_BR", "pt_PT", "en", "en_US"), code, "no such language")
    require(category in ("UTILITY", "MARKETING"), code, "no such category")
    require(len(body) <= 1024, code, "the body is too long")
    require(numbers == [str(n + 1) for n in range(len(numbers))], code, "variables out of order")
    require(not re.search(r"^\W*\{\{|\}\}\W*$|\}\}\s*\{\{", body), code, "a dangling variable")
    require(len(examples) == len(numbers) and all(examples), code, "a variable has no example")
    require(len(set(buttons)) == len(buttons) <= 10, code, "twin buttons, or too many")
    require(all(1 <= len(title) <= 25 for title in buttons), code, "a button's title")
    require(seconds_to_live is None or 30 <= seconds_to_live <= 43_200, code, "the time to live")


def check_values(values, code):
    for value in values:
        valid = isinstance(value, str) and value.strip() and not re.search(r"[\n\t]| {5}", value)
        require(valid, code, "a value is empty, or holds a line break, a tab or many spaces")


def product_templates():
    """The one import from the product. Each fake still holds these to its own rules."""
    from atiende.channels.templates import drafts

    return drafts()
