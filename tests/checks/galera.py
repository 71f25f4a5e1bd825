"""Migrates and runs the API tests on a three-node Galera cluster, then kills a node. Run as root: galera.py [FILTER...]"""

import json
import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
from harness import BINARY, ROOT

ROUNDS = 3
MIGRATIONS = sorted(ROOT.glob("migrations/mysql/*.sql"))
VERSIONS = [str(version) for version in range(1, len(MIGRATIONS) + 1)]
RELEASE_1 = f"""SET sql_mode = 'NO_BACKSLASH_ESCAPES';
    {MIGRATIONS[0].read_text()}
    CREATE TABLE schema_migrations (version BIGINT NOT NULL PRIMARY KEY);
    BEGIN; {(ROOT / "tests/fixtures/1.sql").read_text()} COMMIT;"""


def wait_until(condition: Callable[[], object], what: str, seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        time.sleep(0.02)


def free_ports(count: int) -> list[int]:
    with ExitStack() as held:
        return [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


class Process:
    """Runs until the stack unwinds."""

    def __init__(self, stack: ExitStack, *command: str | Path) -> None:
        self.log = Path(stack.enter_context(tempfile.NamedTemporaryFile()).name)
        env = {name: value for name, value in os.environ.items() if not name.startswith("ARITHMUS_")}
        with self.log.open("w") as output:
            self.process = subprocess.Popen(command, env=env, stdout=output, stderr=output)
        stack.callback(self.kill)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def has_said(self, words: str) -> bool:
        assert self.process.poll() is None, f"exited with {self.process.returncode}: {self.log.read_text()}"
        return words in self.log.read_text()


class Node(Process):
    def __init__(self, stack: ExitStack, data: Path, peers: list["Node"]) -> None:
        self.port, group, ist, sst = free_ports(4)
        self.address = f"127.0.0.1:{group}"
        self.socket = data.with_suffix(".sock")
        options = ["--no-defaults", "--user=mysql", f"--datadir={data}"]
        options += ["--innodb-buffer-pool-size=128M", "--innodb-log-file-size=32M", "--innodb-file-per-table=OFF"]
        install = ["mariadb-install-db", *options, "--auth-root-authentication-method=normal", "--skip-test-db"]
        subprocess.run(install, check=True, stdout=subprocess.DEVNULL)
        options += [
            "--bind-address=127.0.0.1",
            f"--port={self.port}",
            f"--socket={self.socket}",
            "--binlog-format=ROW",
            "--innodb-autoinc-lock-mode=2",
            "--wsrep-on",
            "--wsrep-provider=/usr/lib/galera/libgalera_smm.so",
            f"--wsrep-provider-options=gmcast.listen_addr=tcp://{self.address};ist.recv_addr=127.0.0.1:{ist};gcache.size=16M",
            f"--wsrep-cluster-address=gcomm://{','.join(peer.address for peer in peers)}",
            f"--wsrep-node-address={self.address}",
            "--wsrep-sst-method=rsync",
            f"--wsrep-sst-receive-address=127.0.0.1:{sst}",
        ]
        super().__init__(stack, "/usr/sbin/mariadbd", *options)
        wait_until(lambda: self.has_said("ready for connections") and self.has_said("Synchronized with"), "a node")

    def sql(self, script: str) -> list[str]:
        """These wait for what the other nodes have committed."""
        client = ["mariadb", "--no-defaults", f"--socket={self.socket}", "--user=root", "--skip-column-names"]
        client += ["--default-character-set=utf8mb4", "--init-command=SET wsrep_sync_wait = 15"]
        return subprocess.check_output(client, input=script, text=True, timeout=60).splitlines()


class Server(Process):
    def __init__(self, stack: ExitStack, node: Node, database: str) -> None:
        url = f"mysql://root@127.0.0.1:{node.port}/{database}"
        super().__init__(stack, BINARY, "--listen", "127.0.0.1:0", "--database-url", url)

    def url(self) -> str:
        wait_until(lambda: self.has_said('"url"'), "a server")
        return str(json.loads(self.log.read_text().splitlines()[0])["url"])


@contextmanager
def cluster() -> Iterator[list[Node]]:
    with ExitStack() as stack:
        # In memory, because every test makes its tables on all three nodes.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="/dev/shm")))
        shutil.chown(folder, "mysql")
        nodes: list[Node] = []
        for name in "abc":
            nodes.append(Node(stack, folder / name, nodes))
        assert nodes[0].sql("SHOW STATUS LIKE 'wsrep_cluster_size'") == ["wsrep_cluster_size\t3"]
        yield nodes


def first_start(stack: ExitStack, nodes: list[Node], database: str) -> list[Server]:
    return [Server(stack, node, database) for node in nodes]


def upgrade(stack: ExitStack, nodes: list[Node], database: str) -> list[Server]:
    nodes[0].sql(f"CREATE DATABASE {database} CHARACTER SET utf8mb4; USE {database}; {RELEASE_1}")
    for node in nodes:
        assert node.sql(f"SELECT version FROM {database}.schema_migrations") == ["1"]
    return first_start(stack, nodes, database)


def killed_midway(stack: ExitStack, nodes: list[Node], database: str) -> list[Server]:
    victim = Server(stack, nodes[0], database)
    tables = f"SELECT table_name FROM information_schema.tables WHERE table_schema = '{database}'"
    # The first two tables only keep track. Many more than twelve, and the victim might finish before it is killed.
    enough = random.randint(3, 12)
    wait_until(lambda: len(nodes[0].sql(tables)) >= enough, "the migration to be under way")
    others = first_start(stack, nodes[1:], database)
    victim.kill()
    assert nodes[0].sql(f"SELECT version FROM {database}.schema_migrations") != VERSIONS, "killed too late"
    return others


def assert_token_works(issuer: str, urls: list[str]) -> None:
    with httpx.Client() as client:
        token = client.post(f"{issuer}/v1/auth/guest", json={}).raise_for_status().json()["access_token"]
        client.headers["authorization"] = f"Bearer {token}"
        for url in urls:
            client.get(f"{url}/v1/me").raise_for_status()


Case = Callable[[ExitStack, list[Node], str], list[Server]]
CASES: list[Case] = [first_start, upgrade, killed_midway]


def play(case: Case, nodes: list[Node], database: str) -> float:
    """Returns the seconds that the servers took to come up."""
    with ExitStack() as stack:
        servers = case(stack, nodes, database)
        started = time.monotonic()
        urls = [server.url() for server in servers]
        seconds = time.monotonic() - started
        for node in nodes:
            assert node.sql(f"SELECT version FROM {database}.schema_migrations ORDER BY version") == VERSIONS
        for issuer in urls:
            assert_token_works(issuer, urls)
    return seconds


def balancer(stack: ExitStack, nodes: list[Node]) -> str:
    """Sends each connection to the next node, so one server reads from some nodes and writes to others."""
    [port] = free_ports(1)
    config = Path(stack.enter_context(tempfile.NamedTemporaryFile()).name)
    lines = ["listen galera", f"bind 127.0.0.1:{port}", "mode tcp", "balance roundrobin", "option redispatch 1"]
    lines += ["timeout connect 2s", "timeout client 1h", "timeout server 1h"]
    lines += [f"server node{node.port} 127.0.0.1:{node.port}" for node in nodes]
    config.write_text("\n".join(lines) + "\n")
    Process(stack, "haproxy", "-db", "-f", config)
    wait_until(lambda: is_listening(port), "the balancer")
    return f"mysql://root@127.0.0.1:{port}"


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def cargo_test(settings: dict[str, str], *args: str) -> None:
    subprocess.run(["cargo", "test", "--test", "it", "--", *args], cwd=ROOT, env=os.environ | settings, check=True)


def main(filters: list[str]) -> None:
    # Exiting unwinds the stacks, which stops the nodes.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with cluster() as nodes, ExitStack() as stack:
        for case in CASES:
            seconds = [play(case, nodes, f"{case.__name__}_{turn}") for turn in range(ROUNDS)]
            print(f"{case.__name__}: {ROUNDS} rounds, up in {min(seconds):.1f} to {max(seconds):.1f} s", flush=True)
        settings = {"ARITHMUS_TEST_MYSQL_URL": balancer(stack, nodes)}
        cargo_test(settings, *filters)
        settings["GALERA_NODE_TO_KILL"] = str(nodes[1].process.pid)
        cargo_test(settings, "--ignored", "outlives_a_node")
        assert nodes[0].sql("SHOW STATUS LIKE 'wsrep_cluster_size'") == ["wsrep_cluster_size\t2"]


if __name__ == "__main__":
    main(sys.argv[1:] or ["api::"])
