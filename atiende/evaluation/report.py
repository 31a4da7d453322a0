"""The results of a set of runs, for a person and for CI."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement, tostring

from atiende.evaluation.runner import Run

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class Result:
    """Every run of one test. It passes only if all of them do."""

    runs: Sequence[Run]

    @property
    def name(self) -> str:
        return self.runs[0].case.script.name

    @property
    def failures(self) -> list[Run]:
        return [run for run in self.runs if run.failure]


def summary(results: Sequence[Result]) -> list[str]:
    runs = [run for result in results for run in result.runs]
    failed = sum(bool(result.failures) for result in results)
    passed, repeats = len(results) - failed, len(results[0].runs)
    lines = [
        f"Warning: {result.name}: {warning}"
        for result in results
        for warning in result.runs[0].case.script.warnings
    ]
    if repeats > 1:
        single = sum(run.failure is None for run in runs) / len(runs)
        lines.append(f"pass^{repeats}: {passed / len(results):.1%} (single runs: {single:.1%})")
    if turns := sum(run.turns for run in runs):
        local, calls = sum(r.settled_locally for r in runs), sum(r.model_calls for r in runs)
        lines.append(f"{turns} turns, {local / turns:.0%} settled locally, {calls} model calls")
    booked = [run for run in runs if run.bookings]
    if bookings := sum(run.bookings for run in booked):
        calls, sent = sum(r.model_calls for r in booked), sum(r.replies for r in booked)
        lines.append(
            f"per booking: {calls / bookings:.2f} model calls, {sent / bookings:.2f} messages sent"
        )
    return [*lines, f"{passed} passed, {failed} failed"]


def junit(results: Sequence[Result]) -> str:
    failed = sum(bool(result.failures) for result in results)
    suites = Element("testsuites")
    suite = SubElement(
        suites, "testsuite", name="atiende", tests=str(len(results)), failures=str(failed)
    )
    for result in results:
        seconds = f"{sum(run.seconds for run in result.runs):.3f}"
        file = result.runs[0].case.file
        case = SubElement(suite, "testcase", name=result.name, classname=file.stem, time=seconds)
        for run in result.failures[:1]:
            SubElement(case, "failure", message=str(run.failure)).text = "\n".join(run.transcript)
    return _NOT_XML.sub("", tostring(suites, "unicode"))
