"""The wheel holds all that the table needs."""

import re
import shutil
import socket
import subprocess
import sys
import time
import venv
from pathlib import Path

import httpx2
import pytest

ROOT = Path(__file__).parents[1]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until_up(server, client):
    deadline = time.monotonic() + 60
    while server.poll() is None and time.monotonic() < deadline:
        try:
            return client.get("/healthz")
        except httpx2.TransportError:
            time.sleep(0.1)
    pytest.fail("The server did not start.")


@pytest.mark.slow
def test_the_wheel_serves_a_table_outside_the_checkout(tmp_path):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout

    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", tmp_path, ROOT)
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env/bin"
    run(programs / "python", "-m", "pip", "install", *tmp_path.glob("*.whl"))
    installed = Path(run(programs / "python", "-c", "import fatewright; print(fatewright.__path__[0])").strip())
    assert installed.is_relative_to(tmp_path)

    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    assert "Warden" in run(programs / "fatewright", "play", "examples/gate.yaml")

    port = free_port()
    command = [programs / "fatewright", "serve", "--port", str(port), "--db", tmp_path / "games.db", "--no-browser"]
    with (
        subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, encoding="utf-8") as server,
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, follow_redirects=True) as client,
    ):
        try:
            assert wait_until_up(server, client).status_code == 200
            link = next(found for line in server.stdout if (found := re.search(r"http://[^/\s]+(/\S*)", line)))
            home = client.get(link[1])
            assert home.status_code == 200
            style = re.search(r'href="([^"]+\.css[^"]*)"', home.text)[1]
            assert client.get(style).headers["content-type"].startswith("text/css")
        finally:
            server.terminate()
