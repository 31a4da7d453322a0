"""`make wheel`: the built package works alone, away from the checkout and the dev tools."""

import os
import re
import subprocess
import sys
import time
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parents[1]
PAGES = ("/", "/inbox", "/agenda", "/contacts", "/results", "/setup")
# No PYTHONPATH may lead back to the checkout, and no key to a real provider.
BARE = {"PATH": os.defpath, "PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1"}


def install(home: Path) -> Path:
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", home, ROOT], check=True)
    venv.create(home / "env", symlinks=True)
    [wheel] = home.glob("*.whl")
    pinned = ["--no-compile", "--constraint", str(ROOT / "constraints.txt")]
    own = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    subprocess.run([*pip, "--python", home / "env", "install", *pinned, wheel], check=True, env=own)
    return home / "env/bin/atiende"


@contextmanager
def running(atiende: Path, *words: str, until: str) -> Iterator[str]:
    """Yields the address that the command prints."""
    log = Path(f"{words[0]}.log")
    with log.open("w") as out:
        server = subprocess.Popen(
            [atiende, *words, "--port", "0"], env=BARE, stdout=out, stderr=out
        )
    try:
        deadline = time.monotonic() + 90
        while not (address := re.search(rf"({until})\s", log.read_text("utf-8"))):
            if server.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"atiende {words[0]} did not start:\n{log.read_text('utf-8')}")
            time.sleep(0.1)
        yield address[1]
    finally:
        server.terminate()
        server.wait()


def fetch(url: str) -> str:
    with build_opener(ProxyHandler({})).open(url, timeout=30) as response:
        return str(response.read().decode(errors="replace"))


def check(atiende: Path) -> None:
    with running(atiende, "demo", "--no-browser", until=r"http://127\.0\.0\.1:\d+") as demo:
        pages = "".join(fetch(demo + page) for page in PAGES)
        assets = set(re.findall(r'"(/static/[^"#]+)', pages))
        assert "Estudio Compás" in pages and assets
        assert all(fetch(demo + asset) for asset in assets)
    subprocess.run([atiende, "init", "mine"], check=True, env=BARE, stdout=subprocess.DEVNULL)
    with running(atiende, "serve", "--business", "mine", until=r"http\S+/welcome/\S+") as link:
        assert 'name="password"' in fetch(link)


if __name__ == "__main__":
    with TemporaryDirectory(prefix="atiende-wheel-") as home:
        os.chdir(home)
        check(install(Path(home)))
    print("The wheel installs, and runs demo, init and serve.")
