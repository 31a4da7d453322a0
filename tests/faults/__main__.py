"""The long fault run. docs/fault-run.md says what it does and how it judges."""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import mkdtemp
from time import monotonic

from tests.faults.broken import BREAKS
from tests.faults.judge import judge
from tests.faults.plan import Plan
from tests.faults.run import run

parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
parser.add_argument("--seed", type=int, default=Plan.seed)
parser.add_argument("--sqlite", action="store_true", help="one process, killed and restarted")
parser.add_argument("--break", dest="broken", choices=BREAKS, help="the run should then fail")
parser.add_argument("--customers", type=int, default=Plan.customers, help="ten messages each")
parser.add_argument("--rounds", type=int, default=Plan.rounds, help="of each fault of a process")
plan = Plan(**vars(parser.parse_args()))
if plan.sqlite and plan.broken == "fence":
    parser.error("one process has no late worker to fence")

folder = Path(mkdtemp(prefix="atiende-faults-"))
print(f"Seed {plan.seed}. The logs are in {folder}.", flush=True)
start = monotonic()
verdict = judge(asyncio.run(run(plan, folder)))
print(f"{verdict}\nIt took {monotonic() - start:.0f} seconds.")
sys.exit(bool(verdict.violations))
