"""A round: every conversation once, started at the same steady pace whatever the system."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from time import perf_counter, sleep

from bench.compare.workload import Failed, Turn

MODEL_DELAY = 0.8


@dataclass(frozen=True)
class Round:
    waits: list[tuple[Turn, float]]
    model_calls: int
    cpu_seconds: float

    @property
    def cpu_per_turn(self):
        return self.cpu_seconds / len(self.waits)

    @property
    def calls_per_turn(self):
        return self.model_calls / len(self.waits)


def on_schedule(items, per_second):
    """Each item and its due time, when that has come, however long the earlier ones take."""
    start = perf_counter()
    for position, item in enumerate(items):
        due = start + position / per_second
        sleep(max(due - perf_counter(), 0))
        yield item, due


def play_round(system, *, per_second, model_delay=0):
    """`per_second` counts the conversations started."""
    try:
        return _play(system, per_second, model_delay)
    except Failed as error:
        log = system.server.log.read_text().splitlines()
        troubles = [line for line in log if '"level": "info"' not in line][-30:]
        raise Failed("\n".join([f"{system.name}: {error}", "Its log:", *troubles])) from None


def _play(system, per_second, model_delay):
    model = system.model
    model.delay = model_delay
    model.requests.clear()
    system.prepare()
    pairs = list(zip(system.conversations, system.numbers, strict=True))
    before = system.server.cpu_seconds()
    with ThreadPoolExecutor(len(pairs)) as pool:
        plays = [pool.submit(system.play, *pair) for pair, _ in on_schedule(pairs, per_second)]
    sleep(0.05)  # for the last send's receipts to set out
    for number in system.numbers:
        number.finish_receipts()
    cpu = system.server.cpu_seconds() - before
    if problems := [*model.answer.missing, *model.rejected, *system.numbers[0].rejected]:
        raise Failed(f"The fakes could not answer: {problems}")
    waits = [wait for play in plays for wait in play.result()]
    system.check()
    return Round(waits, len(model.requests), cpu)


def interleave(systems, rounds, *, per_second):
    """Each system's rounds with no model delay, taken in turn so that noise hits all alike."""
    played = {system.name: [] for system in systems}
    for _ in range(rounds):
        for system in systems:
            played[system.name].append(play_round(system, per_second=per_second))
    return played
