"""How well the local reader does on public, labelled sentences.

    python bench/understanding.py DATA_FOLDER [--misses]

The folder holds JSON Lines files named SET_LANGUAGE.jsonl; none of them ships with the project.
Every row has `lang` and `text`. The sets, and their other fields:

    dates           now, date, times      Microsoft Recognizers-Text
    yes_no          yes                   Microsoft Recognizers-Text
    dialogues       now, previous_acts, acts, date, time      Schema-Guided Dialogue
    short_intents   label                 CLINC150
    out_of_scope                          MASSIVE
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from atiende.business.folder import find_business, load_business
from atiende.domain.commands import Reading, When
from atiende.language.reader import Cue, Reader

Row = dict[str, Any]
Verdict = tuple[str, str]  # the measure and the outcome

EXAMPLES = {"es": "studio", "pt": "clinic", "en": "bistro"}
ACTIONS = {"book", "inform", "availability", "reschedule", "cancel"}
EXPECTED = {"right", "consents", "withholds", "leaves alone"}


def cue_for(row: Row, **question: Any) -> Cue:
    now = datetime.fromisoformat(row.get("now", "2027-03-01T10:00") + "+00:00")
    return Cue(now, row["lang"], **question)


def judge_time(whens: tuple[When, ...], day: str | None, times: list[str]) -> str:
    """Naming a rival day or several times leads to a question, so it counts as abstaining."""
    if len(whens) != 1:
        return "abstained"
    when = whens[0]
    read = {f"{one:%H:%M}" for one in when.times}
    days = {str(one) for one in (when.day, when.rival_day) if one}
    if (when.day and not when.last_day and day not in days) or (read and read.isdisjoint(times)):
        return "wrong"
    if (day and (str(when.day) != day or when.last_day)) or (times and not read):
        return "abstained"
    return "right"


def judge_consent(reading: Reading) -> str:
    """As the dialogue judges a read-back when there is no model."""
    first, *rest = (command.intent for command in reading.commands)
    plain = reading.sure and not reading.asks and not rest
    agreed = first == "yes" and not reading.hedged and (plain or set(rest) == {"question"})
    return "consents" if agreed else "withholds"


def verdicts(name: str, row: Row, reader: Reader) -> Iterator[Verdict]:
    text, language = row["text"], row["lang"]
    if name == "dates":
        whens = reader.read_when(text, cue_for(row))
        yield f"dates {language}", judge_time(whens, row["date"], row["times"])
        return
    if name == "dialogues" and (row["date"] or row["time"]):
        reading = reader.read([text], cue_for(row, topic="when"))
        whens = tuple(when for command in reading.commands for when in command.when)
        times = [row["time"]] if row["time"] else []
        yield "dates in dialogues", judge_time(whens, row["date"], times)
    if name == "out_of_scope":
        reading = reader.read([text], cue_for(row))
        acts = not ACTIONS.isdisjoint(command.intent for command in reading.commands)
        outcome = "leaves alone" if not acts else "sure request" if reading.sure else "guesses"
        yield f"out of scope {language}", outcome
    if (is_yes := _is_yes(name, row)) is not None:
        outcome = judge_consent(reader.read([text], cue_for(row, topic="proposal", choices=2)))
        if is_yes:
            yield f"yes in {name}", outcome.replace("withholds", "asks again")
        else:
            yield "anything but a yes", outcome.replace("consents", "FALSE CONSENT")


def _is_yes(name: str, row: Row) -> bool | None:
    if name == "dialogues":
        acts = set(row["acts"])
        if "confirm" in row["previous_acts"] or acts & {"negate", "negate_intent"}:
            return "affirm" in acts
        return None
    if name == "short_intents":
        return bool(row["label"] == "yes")
    return {"yes_no": row.get("yes"), "out_of_scope": False}.get(name)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the local reader.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="print each row that went astray")
    options = parser.parse_args()

    businesses = {code: load_business(find_business(name)) for code, name in EXAMPLES.items()}
    started = time.process_time()
    readers = {code: Reader(business) for code, business in businesses.items()}
    print(f"load: {(time.process_time() - started) * 1000:.0f} ms")

    tallies: dict[str, Counter[str]] = {}
    costs = []
    for path in sorted(options.folder.glob("*.jsonl")):
        for row in map(json.loads, path.read_text("utf-8").splitlines()):
            reader, cue = readers[row["lang"]], cue_for(row)
            started = time.perf_counter()
            reader.read([row["text"]], cue)
            costs.append(time.perf_counter() - started)
            for measure, outcome in verdicts(path.stem.rpartition("_")[0], row, reader):
                tallies.setdefault(measure, Counter())[outcome] += 1
                if options.misses and outcome not in EXPECTED:
                    print(f"{measure} | {outcome} | {row['text']}")

    costs.sort()
    median, slow = (costs[int(len(costs) * share)] * 1000 for share in (0.5, 0.99))
    print(f"read: median {median:.2f} ms, 99th percentile {slow:.2f} ms, {len(costs)} messages")
    for measure, tally in sorted(tallies.items()):
        shares = (f"{name} {n} ({n / tally.total():.1%})" for name, n in tally.most_common())
        print(f"{measure:22} {', '.join(shares)}")


if __name__ == "__main__":
    main()
