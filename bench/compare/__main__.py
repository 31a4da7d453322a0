"""Atiende beside three stock agents, over signed Meta webhooks. See docs/benchmark.md."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from bench.compare.acknowledgement import measure_acknowledgement
from bench.compare.contestants import SYSTEMS, open_systems
from bench.compare.exchange import Exchange
from bench.compare.growth import measure_growth
from bench.compare.processes import ROOT
from bench.compare.report import Results, print_report
from bench.compare.rounds import MODEL_DELAY, interleave, play_round
from bench.compare.workload import CASES, Failed

PARTS = ("replies", "cpu", "acknowledgement", "growth")
# Conversations started a second: slow enough that the dearest system does not queue for the CPU.
_REPLIES_PACE, _CPU_PACE = 4, 8
_STARTED = perf_counter()


def parse_options():
    parser = argparse.ArgumentParser("python -m bench.compare", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--systems", nargs="+", choices=SYSTEMS, default=SYSTEMS)
    parser.add_argument("--rounds", type=_positive, default=3, help="of each CPU figure")
    parser.add_argument("--quick", action="store_true", help="only every third conversation")
    parser.add_argument(
        "--baseline-python",
        type=lambda path: Path(path).absolute(),
        default=ROOT / ".venv-bench/bin/python",
        help="one that has the bench extra",
    )
    options = parser.parse_args()
    options.compares = bool({"replies", "cpu"} & set(options.parts))
    has_baselines = options.compares and set(options.systems) != {"atiende"}
    if has_baselines and not options.baseline_python.exists():
        parser.error("The baselines are not installed. Run: make .venv-bench/ready")
    return options


def _positive(text):
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be 1 or more")
    return int(text)


def tell(news):
    print(f"{perf_counter() - _STARTED:4.0f} s  {news}", file=sys.stderr, flush=True)


def announce(system):
    tell(f"{system.name} has pid {system.server.process.pid}")


def compare(options, results, folder, exchange):
    tell("Rehearsing, starting and warming up")
    names, cases = dict.fromkeys(options.systems), CASES[:: 3 if options.quick else 1]
    with open_systems(names, cases, folder, exchange, options.baseline_python) as systems:
        for system in systems:
            announce(system)
        if "cpu" in options.parts:
            tell("CPU")
            results.cpu = interleave(systems, options.rounds, per_second=_CPU_PACE)
        if "replies" in options.parts:
            for system in systems:
                tell(f"Replies of {system.name}")
                played = play_round(system, per_second=_REPLIES_PACE, model_delay=MODEL_DELAY)
                results.replies[system.name] = played


def measure(options, results, folder, exchange):
    if options.compares:
        compare(options, results, folder, exchange)
    if "acknowledgement" in options.parts:
        tell("Acknowledgement")
        place = folder / "salon"
        results.stream = measure_acknowledgement(place, exchange, announce)
    if "growth" in options.parts:
        tell("Growth")
        results.growth = measure_growth(folder, exchange, options.rounds, announce)
    tell("Done")


def main():
    options, results = parse_options(), Results()
    try:
        with TemporaryDirectory() as folder, Exchange() as exchange:
            measure(options, results, Path(folder), exchange)
    except Failed as error:
        sys.exit(f"FAILED. {error}")
    finally:
        print_report(results)


if __name__ == "__main__":
    main()
