from datetime import UTC, datetime
from decimal import Decimal
from string import Formatter

import pytest

from atiende.language.speaker import Speaker, messages
from tests.support.talk import business_named


def placeholders(language):
    return {
        key: {name for _, name, _, _ in Formatter().parse(text) if name}
        for key, text in messages(language).items()
    }


def speaker(name, language):
    business = business_named(name)
    return Speaker(business, language, business.zone)


@pytest.mark.parametrize("language", ["pt", "en"])
def test_every_language_has_the_same_messages(language):
    assert placeholders(language) == placeholders("es")


@pytest.mark.parametrize("language", ["es", "pt", "en"])
def test_buttons_fit_whatsapps_limit(language):
    titles = [text for key, text in messages(language).items() if key.startswith("button.")]
    assert max(map(len, titles)) <= 20


@pytest.mark.parametrize(
    ("business", "language", "said"),
    [
        ("studio", "es", "jueves 4 de marzo, 5:00 pm"),
        ("clinic", "pt", "quinta-feira, 4 de março, 19:00"),
        ("bistro", "en", "Thursday, March 4, 5:00 pm"),
    ],
)
def test_moments_follow_the_language_and_country(business, language, said):
    assert speaker(business, language).moment(datetime(2027, 3, 4, 22, tzinfo=UTC)) == said


@pytest.mark.parametrize(
    ("business", "amount", "said"),
    [
        ("studio", "90000", "$90.000"),
        ("clinic", "1250.5", "R$ 1.250,50"),
        ("bistro", "28.5", "$28.50"),
    ],
)
def test_prices_follow_the_business(business, amount, said):
    assert speaker(business, "en").price(Decimal(amount)).replace("\xa0", " ") == said
