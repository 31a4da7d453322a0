"""`atiende eval`."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from atiende.cli.rehearsed import load_desk
from atiende.evaluation.cases import BadCase, Case, load_cases
from atiende.evaluation.report import Result, junit, summary
from atiende.evaluation.runner import Run, play
from atiende.runtime.logs import configure_logs


def run_eval(
    paths: list[Path],
    tags: Sequence[str],
    skipped: Sequence[str],
    repeat: int,
    jobs: int,
    report: Path | None,
) -> bool:
    """Return whether every test passed."""
    configure_logs(logging.WARNING)
    cases = _chosen(load_cases(paths), set(tags), set(skipped))
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        bar = progress.add_task("Conversations", total=len(cases) * repeat)
        results = asyncio.run(_play_all(cases, repeat, jobs, lambda: progress.advance(bar)))

    console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
    for result in results:
        for run in result.failures[:1]:
            times = f", {len(result.failures)} of {repeat} runs" if repeat > 1 else ""
            console.print(f"FAILED {result.name} ({run.case.file}{times})", style="bold red")
            console.print("\n".join(run.transcript))
            console.print(f"{run.failure}\n", style="red")
    console.print("\n".join(summary(results)))
    if report:
        try:
            report.parent.mkdir(parents=True, exist_ok=True)
            report.write_text(junit(results), "utf-8")
        except OSError as error:
            raise BadCase(f"Cannot write {report}: {error.strerror}.") from None
    return not any(result.failures for result in results)


def _chosen(cases: list[Case], tags: set[str], skipped: set[str]) -> list[Case]:
    chosen = [
        case
        for case in cases
        if (not tags or tags & set(case.script.tags)) and not skipped & set(case.script.tags)
    ]
    if not chosen:
        known = ", ".join(sorted({tag for case in cases for tag in case.script.tags}))
        raise BadCase(f"There is no test to run. The tags in those files are: {known or 'none'}.")
    return chosen


async def _play_all(
    cases: list[Case], repeat: int, jobs: int, advance: Callable[[], None]
) -> list[Result]:
    desks = {folder: load_desk(folder) for folder in {case.folder for case in cases}}
    at_once = asyncio.Semaphore(jobs)

    async def once(case: Case) -> Run:
        async with at_once:
            run = await play(case, *desks[case.folder])
        advance()
        return run

    runs = await asyncio.gather(*(once(case) for case in cases for _ in range(repeat)))
    return [Result(runs[first : first + repeat]) for first in range(0, len(runs), repeat)]
