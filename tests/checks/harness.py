"""Runs the built server on a free loopback port, with a database of its own."""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Self

import httpx

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("ARITHMUS_BINARY", ROOT / "target/debug/arithmus"))
PASSWORD = "correct horse"


class Server:
    def __init__(self, *settings: str) -> None:
        self.folder = tempfile.TemporaryDirectory()
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("ARITHMUS_")}
        self.env["ARITHMUS_DATABASE_URL"] = f"sqlite://{self.folder.name}/check.db"
        log = Path(self.folder.name, "log")
        with log.open("w") as output:
            command = [str(BINARY), "--listen", "127.0.0.1:0", "--rate-limit", "off", *settings]
            self.process = subprocess.Popen(command, env=self.env, stderr=output)
        while not log.read_text().endswith("\n") and self.process.poll() is None:
            time.sleep(0.02)
        self.url: str = json.loads(log.read_text().splitlines()[0])["url"]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.folder.cleanup()

    def cli(self, *args: str) -> str:
        return subprocess.check_output([BINARY, *args], env=self.env, input=PASSWORD, text=True).strip()

    def client(self, path: str, body: dict[str, str]) -> httpx.Client:
        token = httpx.post(self.url + path, json=body).raise_for_status().json()["access_token"]
        return httpx.Client(base_url=self.url, headers={"authorization": f"Bearer {token}"}, timeout=60)

    def guest(self) -> httpx.Client:
        return self.client("/v1/auth/guest", {})

    def staff(self, role: str) -> httpx.Client:
        self.cli("user", "add", "--role", role, role)
        return self.client("/v1/auth/login", {"username": role, "password": PASSWORD})
