"""The figures and the targets, as Markdown tables."""

from dataclasses import dataclass, field
from statistics import mean, median, quantiles

from bench.compare.acknowledgement import PER_SECOND, Stream
from bench.compare.rounds import Round

_KINDS = {
    "all": lambda turn: True,
    "with Atiende's model": lambda turn: turn.needs_model,
    "without it": lambda turn: not turn.needs_model,
    "open questions": lambda turn: turn.is_open_question,
}


@dataclass
class Results:
    replies: dict[str, Round] = field(default_factory=dict)  # by system
    cpu: dict[str, list[Round]] = field(default_factory=dict)
    stream: Stream | None = None
    growth: dict[str, list[Round]] = field(default_factory=dict)  # the smaller first


def print_report(results):
    replies = ("System", "Turns", "Count", "Median ms", "Mean ms", "p95 ms", "Model calls a turn")
    _table(replies, _reply_rows(results.replies))
    cpu = ("CPU ms a turn", "Each round", "Turns a round", "Model calls a turn")
    _table(("System", *cpu), _cpu_rows(results.cpu))
    _table(("Database", *cpu), _cpu_rows(results.growth))
    stream = (
        "Messages",
        "Replies",
        "Bookings",
        "Catching up s",
        "Median acknowledgement ms",
        "p99 ms",
        "Most ms",
    )
    _table(stream, _stream_rows(results.stream))
    _table(("Measure", "Atiende", "Against", "Ratio", "Target", ""), _target_rows(results))


def _reply_rows(replies):
    for system, played in replies.items():
        for kind in _KINDS:
            waits = _waits(played, kind)
            figures = map(_ms, (median(waits), mean(waits), _percentile(waits, 95)))
            calls = f"{played.calls_per_turn:.2f}" if kind == "all" else ""
            yield system, kind, len(waits), *figures, calls


def _cpu_rows(played):
    for name, rounds in played.items():
        each = ", ".join(_ms(one.cpu_per_turn) for one in rounds)
        calls = mean(one.calls_per_turn for one in rounds)
        yield name, _ms(_cpu(rounds)), each, len(rounds[0].waits), f"{calls:.2f}"


def _stream_rows(stream):
    if stream:
        seconds = stream.seconds
        figures = map(_ms, (median(seconds), _percentile(seconds, 99), max(seconds)))
        yield len(seconds), stream.replies, stream.bookings, f"{stream.catching_up:.1f}", *figures


def _target_rows(results):
    replies = results.replies
    for measure, played, figure, most in (
        ("Median time to the reply, ms", replies, lambda one: 1000 * median(_waits(one)), 1 / 2),
        ("Median time to answer an open question, ms", replies, _question_ms, 1),
        ("Model calls a turn", replies, lambda one: one.calls_per_turn, 1 / 4),
        ("CPU a turn, ms", results.cpu, lambda rounds: 1000 * _cpu(rounds), 1 / 2),
    ):
        figures = {system: figure(one) for system, one in played.items()}
        if (ours := figures.pop("atiende", None)) is not None and figures:
            best = min(figures, key=figures.get)
            yield _ratio_row(measure, ours, best, figures[best], most)
    if results.stream:
        p99 = _percentile(results.stream.seconds, 99)
        measure = f"Acknowledgement at {PER_SECOND} messages a second, p99 ms"
        answered = f"(all answered {results.stream.catching_up:.0f} s after)"
        yield measure, _ms(p99), answered, "", "under 100", _verdict(p99 < 0.1)
    if results.growth:
        (smaller, before), (_, after) = ((n, 1000 * _cpu(r)) for n, r in results.growth.items())
        yield _ratio_row("CPU a turn at ten times the data, ms", after, smaller, before, 1.2)


def _ratio_row(measure, ours, rival, theirs, most):
    ratio = ours / theirs
    figures = f"{ours:.2f}", f"{theirs:.2f} ({rival})", f"{ratio:.3f}"
    return measure, *figures, f"at most {most:g}", _verdict(ratio <= most)


def _verdict(met):
    return "met" if met else "MISSED"


def _waits(played, kind="all"):
    return [seconds for turn, seconds in played.waits if _KINDS[kind](turn)]


def _question_ms(played):
    return 1000 * median(_waits(played, "open questions"))


def _cpu(rounds):
    return median(one.cpu_per_turn for one in rounds)


def _percentile(values, rank):
    return quantiles(values, n=100, method="inclusive")[rank - 1]


def _ms(seconds):
    return f"{seconds * 1000:.1f}"


def _table(headings, rows):
    if not (rows := [list(map(str, row)) for row in rows]):
        return
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    print()
    for row in (headings, ["-" * width for width in widths], *rows):
        print("|", " | ".join(map(str.ljust, row, widths)), "|")
