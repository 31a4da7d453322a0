"""A throw-away Redis server on loopback, which keeps nothing on disk."""

import shutil
import subprocess
import time
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory

import redis

from tests.support.postgres import free_port


def program():
    return shutil.which("redis-server")


class Server:
    def __init__(self, folder):
        self._folder, self._port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self._port}"

    def start(self):
        """It is always empty at the start."""
        command = [program(), "--bind", "127.0.0.1", "--port", str(self._port), "--save", ""]
        self._process = subprocess.Popen(command, cwd=self._folder, stdout=subprocess.DEVNULL)
        for _ in range(1500):
            assert self._process.poll() is None, "redis-server did not start"
            with suppress(redis.ConnectionError):
                return self.empty()
            time.sleep(0.02)
        raise TimeoutError("redis-server does not answer")

    def stop(self):
        self._process.kill()
        self._process.wait()

    def restart(self):
        self.stop()
        self.start()

    def empty(self):
        with redis.Redis.from_url(self.url) as client:
            client.flushall()


@contextmanager
def running():
    with TemporaryDirectory() as folder:
        server = Server(folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()
