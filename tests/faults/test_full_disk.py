"""The database and the log share a disk that fills up, and is then given room."""

import resource
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest

from tests.fakes import FakeMeta
from tests.support.process import Served


@contextmanager
def filled(served):
    ballast = served.log.with_name("ballast")
    with suppress(OSError), ballast.open("wb", buffering=0) as file:
        while file.write(bytes(2**16)):
            pass
    yield
    ballast.unlink()


@contextmanager
def limited(served):
    """No write to a file gets through. Unlike a disk of its own, this needs no root."""
    pid, size = served.process.pid, resource.RLIMIT_FSIZE
    before = resource.prlimit(pid, size)
    resource.prlimit(pid, size, (0, before[1]))
    yield
    resource.prlimit(pid, size, before)


@pytest.fixture(params=["a small disk", "a limit on file sizes"])
def full(request, tmp_path):
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can do this")
    if request.param != "a small disk":
        yield limited
        return
    mount = ["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", tmp_path]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("Mounting a small disk needs root")
    yield filled
    subprocess.run(["umount", tmp_path], check=True)


def test_a_full_disk_is_answered_503_and_nothing_is_lost(full, tmp_path):
    with (
        FakeMeta() as meta,
        Served(tmp_path, "studio", meta.env | {"BURST_SECONDS": "1"}) as served,
    ):
        meta.webhook_url = served.url
        phones = [f"+5730055502{number:02}" for number in range(40)]
        sending, thinking, *others = [meta.text(phone, "hola") for phone in phones]
        meta.delay(1, to=phones[0])
        assert meta.post(sending) == 200
        while not meta.attempts:
            time.sleep(0.01)
        assert meta.post(thinking) == 200

        with full(served):
            # The first few may still fit in pages that the database already had.
            statuses = [meta.post(request) for request in others]
            time.sleep(2)  # a send ends and a turn tries to commit meanwhile
            logged = served.log.stat().st_size
        assert set(statuses) <= {200, 503}
        assert statuses[-1] == 503

        refused = [
            request for request, status in zip(others, statuses, strict=True) if status != 200
        ]
        assert {meta.post(request) for request in refused} == {200}
        for phone in phones:
            meta.wait_for(phone, timeout=30)
        assert served.stop() == 0

    assert [len(meta.sent_to(phone)) for phone in phones] == [1] * len(phones)
    assert all("Estudio Compás" in reply.text for reply in meta.sent)
    assert b'"event": "sent"' in served.log.read_bytes()[logged:]
