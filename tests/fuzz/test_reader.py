"""The local reader and its date grammar, on what nobody would write: no error, and no long wait."""

from datetime import date, datetime
from functools import cache
from time import thread_time

import pytest

from atiende.domain.commands import INTENTS
from atiende.language.reader import Cue
from atiende.language.vocabulary import vocabulary
from tests.fuzz import mutation
from tests.fuzz.effort import cases
from tests.language.reading import business, reader

LONGEST_MESSAGE = 4096  # WhatsApp's limit
MOST_CPU_SECONDS = 1
PLACES = {"es": ["salon", "studio"], "pt": ["vet"], "en": ["garage", "bistro"]}
SENTENCES = {
    "es": [
        "quiero un tinte el jueves 4 de marzo de 2027 a las 5 y media de la tarde",
        "pásala del lunes al 12/3 entre las 3 y las 17:30 hora de Madrid",
        "dentro de 2 semanas o en 3 días , 20 minutos más tarde , para 4 personas",
        "del 28 al 3 de enero menos el primer lunes del mes que viene a las 10 menos 15",
    ],
    "pt": [
        "quero um banho dia 4 de março de 2027 às 5 e meia da tarde",
        "muda de segunda para 12/3 entre 3 e 17h30 , daqui a 2 semanas",
        "de 28 a 3 de janeiro , 15 para as 10 , 2 horas mais cedo , para 4 pessoas",
    ],
    "en": [
        "an oil change on Thursday March 4th 2027 at half past 5 pm Pacific time",
        "move it from Monday to 3/12 between 3 and 5:30 , in 2 weeks , for 4 people",
        "the 28th to the 3rd of January but not the last Friday , 10 to 11 , 2 hours later",
    ],
}
FIGURES = [
    *("0", "00", "1", "12", "13", "24", "29", "31", "32", "60", "99", "366", "2400", "9999"),
    *(
        "9" * 9,
        "9" * 30,
        "9" * 4000,
        "²",
        "½",
        "٣",
        "１２",
        "0th",
        "31st",
        "1º",
        "-5",
        "1.5",
        "1,5",
    ),
    *("0:00", "23:59", "24:00", "12:60", "0am", "13pm", "24h", "5h99", "5-", "5-3", "utc+99"),
    *("29/2", "31/4", "0/0", "1/1/1", "31/12/9999", "0001-01-01", "9999-12-31", "2027-02-30"),
]
NOWS = [
    "2027-03-04T08:00",
    "2027-12-31T23:59",
    "2028-02-29T00:00",
    "2027-03-14T01:59",
    "2027-01-31T12:00",
]
TOPICS = [None, "seats", "day", "when", "slot", "booking", "proposal", "service", "menu"]
FLAGS = ["booked", "cancelling", "counting", "reminded", "waiting"]


@cache
def meanings(language):
    """The phrases of each meaning, so that a rare meaning is drawn as often as a common one."""
    phrases = {}
    for phrase, tags in sorted(vocabulary(language).tags.items()):
        phrases.setdefault(tuple(sorted(tags)), []).append(phrase)
    return list(phrases.values())


def word(random, language):
    match random.randrange(10):
        case 0:
            return mutation.text(random)[:40]
        case 1 | 2 | 3:
            return random.choice(FIGURES)
        case 4:
            return random.choice(random.choice(SENTENCES[language]).split())
    return random.choice(random.choice(meanings(language)))


def sentence(random, language):
    if random.random() < 0.3:
        return " ".join(word(random, language) for _ in range(random.randint(1, 12)))
    words = random.choice(SENTENCES[language]).split()
    start = random.randrange(len(words))
    words = words[start : start + random.randint(2, 20)]
    words = [
        random.choice(FIGURES) if w[0].isdigit() and random.random() < 0.5 else w for w in words
    ]
    for _ in range(random.randrange(3)):
        place = random.randrange(len(words))
        words[place : place + random.randrange(2)] = [word(random, language)]
    return " ".join(words)


def check(random, language, text):
    name, text = random.choice(PLACES[language]), text[:LONGEST_MESSAGE]
    now = datetime.fromisoformat(random.choice(NOWS)).replace(tzinfo=business(name).zone)
    cue = Cue(
        now,
        language,
        topic=random.choice(TOPICS),
        choices=random.choice([0, 2, 10]),
        day=random.choice([None, now.date(), date(2027, 12, 31)]),
        **{flag: random.random() < 0.2 for flag in FLAGS},
    )
    local, start = reader(name), thread_time()
    try:
        reading = local.read([text], cue)
        seconds = thread_time() - start
        local.read_when(text, cue)
        local.expects_more(text)
    except Exception as error:
        error.add_note(f"{name} read {text[:300]!r} with {cue}")
        raise
    assert reading.commands
    assert all(command.intent in INTENTS for command in reading.commands)
    assert seconds < MOST_CPU_SECONDS, text[:300]


@pytest.mark.parametrize("language", PLACES)
def test_a_damaged_sentence_is_read(language):
    for random in cases(1000):
        check(random, language, sentence(random, language))


@pytest.mark.parametrize("language", PLACES)
def test_a_phrase_repeated_to_the_longest_message_is_read_promptly(language):
    for random in cases(15):
        words = sentence(random, language).split()[: random.randint(1, 6)]
        phrase = " ".join(words) + random.choice([" ", ", ", "\n", "", "-", "? "])
        check(random, language, phrase * LONGEST_MESSAGE)
