import subprocess
import sys

import pytest

from atiende.channels.simulator import Simulator
from atiende.domain.channel import ChannelError
from atiende.domain.messages import Media, Reply
from tests.channels.wiring import LUCIA, YES_NO


async def test_a_reply_is_kept_whole():
    simulator, reply = Simulator(), Reply("hola " * 2000, YES_NO)
    [part] = simulator.split(reply)
    await simulator.send(LUCIA, part, "out:1")
    assert simulator.sent == [(LUCIA, reply)]


async def test_a_file_is_read_from_disk(tmp_path):
    (tmp_path / "note.ogg").write_bytes(b"OggS")
    assert await Simulator().download(Media(str(tmp_path / "note.ogg")), 4) == b"OggS"


@pytest.mark.parametrize("name", ["note.ogg", "absent.ogg"])
async def test_a_large_or_absent_file_is_an_error(tmp_path, name):
    (tmp_path / "note.ogg").write_bytes(b"OggS")
    with pytest.raises(ChannelError):
        await Simulator().download(Media(str(tmp_path / name)), 3)


def test_it_starts_without_the_http_client():
    check = "import sys, atiende.channels.simulator; assert 'aiohttp' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True)
