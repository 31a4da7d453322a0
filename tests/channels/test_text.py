import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from atiende.channels.text import clip, split_text, width

PRICES = ["$ 45.000", "R$ 1.250,50", "1.250,00 €", "COP 45 000", "Bs. 120", "US$ 9.99"]
WORDS = ["clase", "mañana.", "💃💃", "https://desk.example/a?b=1"]


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.tuples(st.sampled_from(PRICES + WORDS), st.sampled_from([" ", "\n", "\n\n"]))),
    st.integers(60, 200),
    st.integers(0, 60),
)
def test_parts_fit_and_keep_every_word_and_price_whole(pieces, limit, last_limit):
    text = "".join(f"y de {piece}{gap}" for piece, gap in pieces)

    *parts, last = split_text(text, limit, last_limit)

    assert all(0 < width(part) <= limit for part in parts)
    assert width(last) <= last_limit
    joined = "\n".join([*parts, last])
    assert joined.split() == text.split()
    assert all(joined.count(price) == text.count(price) for price in PRICES)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("aaaa bbbb\n\ncc dd\nee ff gg", ["aaaa bbbb", "cc dd\nee ff gg"]),
        ("Aaaa bbbb. Cc dd ee ff gg", ["Aaaa bbbb.", "Cc dd ee ff gg"]),
        ("a\n\nbbbb cccc dddd eeee ffff gggg", ["a\n\nbbbb cccc dddd", "eeee ffff gggg"]),
        ("$ 45.000 $ 50.000 $ 60.000", ["$ 45.000 $ 50.000", "$ 60.000"]),
        ("💃" * 15, ["💃" * 10, "💃" * 5]),
    ],
    ids=["paragraph", "sentence", "fewest parts first", "only prices", "one long word"],
)
def test_the_best_gap_that_costs_no_message_is_taken(text, parts):
    assert split_text(text, 20, 20) == parts


def test_a_link_too_long_for_the_last_part_goes_whole_before_it():
    text = "Mira https://desk.example/precios"
    assert split_text(text, 40, 10) == [text, ""]


@pytest.mark.parametrize(
    ("text", "clipped"),
    [("abcde", "abcde"), ("abcdef", "abcd…"), ("a💃💃💃", "a💃…"), ("a\nb", "a b")],
)
def test_clipping_counts_utf16_units(text, clipped):
    assert clip(text, 5) == clipped
