"""The commands inside the Dockerfile and the compose file, run with no container around them."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import httpx
import yaml

from tests.fakes import FakeMeta
from tests.hosting.support import ADMIN, AGENCY, definition, on_postgres
from tests.support.postgres import free_port
from tests.support.talk import LUCIA

ROOT = Path(__file__).parents[2]
SERVICES = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]


def instruction(name):
    return json.loads(re.search(rf"^{name} .*?(\[.*)", (ROOT / "Dockerfile").read_text(), re.M)[1])


def here(command, port):
    program, *rest = (
        word.replace("0.0.0.0", "127.0.0.1").replace("8000", port) for word in command
    )
    return [Path(sys.executable).with_name(program), *rest]


@on_postgres
def test_the_services_become_healthy_answer_and_stop_cleanly(servers, tmp_path):
    assert servers.keys() <= SERVICES["web"]["environment"].keys()
    env, ports = os.environ | servers | AGENCY, {name: str(free_port()) for name in SERVICES}
    # So that only the worker can answer.
    commands = {
        "web": [*instruction("CMD"), "--no-workers"],
        "worker": SERVICES["worker"]["command"],
    }
    with ExitStack() as stack:
        fake, processes = stack.enter_context(FakeMeta()), []
        for name, command in commands.items():
            started = here([*instruction("ENTRYPOINT"), *command], ports[name])
            processes.append(stack.enter_context(subprocess.Popen(started, cwd=tmp_path, env=env)))
            stack.callback(processes[-1].kill)
        for name in commands:
            check, deadline = here(instruction("HEALTHCHECK"), ports[name]), time.monotonic() + 90
            while subprocess.run(check, env={}, check=False, capture_output=True).returncode:
                assert time.monotonic() < deadline
                time.sleep(0.5)
        fake.webhook_url = f"http://127.0.0.1:{ports['web']}"
        body = {"id": "alba", "files": {"business.yaml": definition("alba")}, "settings": fake.env}
        with httpx.Client(headers=ADMIN, trust_env=False, timeout=30) as http:
            http.post(f"{fake.webhook_url}/api/businesses", json=body).raise_for_status()
            assert fake.post(fake.text(LUCIA, "quiero un corte")) == 200
            fake.wait_for(LUCIA, timeout=30)
            metrics = http.get(f"http://127.0.0.1:{ports['worker']}/metrics").text
        assert 'atiende_turn_seconds_count{channel="meta"} 1.0' in metrics
        for process in processes:
            process.terminate()
        assert [process.wait(30) for process in processes] == [0, 0]
