"""Uses the OpenAPI document as its users do: generated clients, the Postman collection, and a fuzzer."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib import import_module
from pathlib import Path
from threading import Thread

import httpx
from harness import ROOT, Server

SPEC = ROOT / "openapi/openapi.json"
TOOLS = ROOT / "tests/node_modules/.bin"
TSX = [TOOLS / "tsx", "--tsconfig", ROOT / "tests/tsconfig.json"]
SCHOOL_TAGS = set("classes pupils assignments worksheets races reports admin launches parents events district".split())

ORVAL_FILES = """
import { openAsBlob } from "node:fs";
import api from "../target/orval/arithmus.ts";
const [authorization, group, session, roster] = process.argv.slice(1);
const options = { headers: { authorization } };
await api.importRosterFile(group, { file: await openAsBlob(roster) }, {}, options);
console.log(JSON.stringify([
  await api.getGradebookCsv(group, options),
  await api.createCardsPage(group, {}, options),
  await api.getReportText(session, options),
  await api.getReportCsv(session, options),
]));
"""
VERIFY = """
import { Webhook } from "standardwebhooks";
const [secret, body, headers] = JSON.parse(process.argv[1]);
try {
  console.log(new Webhook(secret).verify(body, headers).type);
} catch (error) {
  console.log(error.message);
}
"""

scratch = tempfile.TemporaryDirectory()
folder = Path(scratch.name)
export = Path(shutil.make_archive(str(folder / "export"), "zip", ROOT / "examples/portal/district"))
roster = folder / "roster.csv"
roster.write_text("First name,Last name\nPupil,One\nPupil,Two\n")
deliveries: list[tuple[str, dict[str, str]]] = []


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        deliveries.append((self.rfile.read(int(self.headers["content-length"])).decode(), dict(self.headers)))
        self.send_response_only(204)
        self.end_headers()


def run(*command: object, **variables: str) -> None:
    env = os.environ | {"PYTHONPATH": str(folder), "MYPYPATH": str(folder)} | variables
    subprocess.run([str(part) for part in command], check=True, cwd=folder, env=env)


def node(script: str, *args: object, **variables: str) -> str:
    command = ["node", "--import", "tsx", "--input-type", "module", "--eval", script, *map(str, args)]
    return subprocess.check_output(command, cwd=ROOT / "tests", env=os.environ | variables, text=True).strip()


def make(client: httpx.Client, path: str, **body: object) -> str:
    return str(client.post(path, json=body).raise_for_status().json()["id"])


def check_examples(server: Server) -> None:
    run("mypy", "--strict", "--follow-imports", "silent", ROOT / "examples/python/play.py")
    run(sys.executable, ROOT / "examples/python/play.py", server.url)
    run(*TSX, ROOT / "examples/typescript/play.ts", server.url)
    key = server.cli("district", "add", "Portal")
    run(*TSX, ROOT / "examples/portal/portal.ts", export, ARITHMUS_URL=server.url, ARITHMUS_KEY=key)


def check_files(server: Server) -> None:
    teacher = server.staff("teacher")
    group = make(teacher, "/v1/classes", name="Class")
    session = make(teacher, "/v1/sessions", game="worksheet", text="7 × 8")
    teacher.post(f"/v1/sessions/{session}/answers", json={"answer": "56"}).raise_for_status()
    bearer = teacher.headers["authorization"]
    by_orval = json.loads(node(ORVAL_FILES, bearer, group, session, roster, ARITHMUS_URL=server.url))

    sys.path.append(str(folder))
    client = import_module("arithmus_client").AuthenticatedClient(server.url, bearer.removeprefix("Bearer "))
    files = {
        "reports.get_gradebook_csv": (group, "Pupil Two"),
        "pupils.create_cards_page": (group, "Pupil Two"),
        "sessions.get_report_text": (session, "Total score: 10"),
        "sessions.get_report_csv": (session, "worksheet,1,10,"),
    }
    for (operation, (id, expected)), from_orval in zip(files.items(), by_orval, strict=True):
        from_python = import_module(f"arithmus_client.api.{operation}").sync(id, client=client)
        for text in (from_orval, from_python):
            assert isinstance(text, str) and expected in text, f"{operation} gave {text!r}"
    print("Files: orval uploads a roster, and both clients fetch all four files")


def check_signatures(server: Server, url: str) -> None:
    admin = server.staff("admin")
    made = admin.post("/v1/webhooks", json={"url": url}).raise_for_status().json()
    webhook, secrets = f"/v1/webhooks/{made['id']}", [made["secret"]]
    good, bad = "webhook.test", "No matching signature found"

    def rotate(**body: int) -> None:
        secrets.append(admin.post(f"{webhook}/secret", json=body).raise_for_status().json()["secret"])

    def verdicts(tampering: str = "") -> list[str]:
        """What the library says of a new test event under each secret so far."""
        admin.post(f"{webhook}/test").raise_for_status()
        body, headers = deliveries.pop()
        return [node(VERIFY, json.dumps([secret, body + tampering, headers])) for secret in secrets]

    assert verdicts() == [good]
    assert verdicts(tampering=" ") == [bad]
    rotate()
    assert verdicts() == [good, good]
    rotate(overlap_hours=0)
    assert verdicts() == [bad, bad, good]
    admin.delete(webhook).raise_for_status()
    print("Webhooks: the Standard Webhooks library accepts the right secrets, and only those")


def newman(*options: str, **variables: object) -> set[str]:
    """Runs the collection, and gives the ids of the operations that it called."""
    report = folder / "newman.json"
    command = [TOOLS / "newman", "run", ROOT / "openapi/postman.json", "--bail", "--suppress-exit-code"]
    settings = [f"--env-var={name}={value}" for name, value in variables.items()]
    run(*command, *options, *settings, "--reporters", "json", "--reporter-json-export", report)
    result = json.loads(report.read_text())["run"]
    assert not result["failures"], [
        (fault["source"]["name"], fault["error"]["message"]) for fault in result["failures"]
    ]
    sent = [step["request"] for step in result["executions"] if "response" in step]
    calls = {(call["method"].lower(), "/".join(["", *call["url"]["path"]])) for call in sent}
    return {
        operation["operationId"]
        for path, methods in json.loads(SPEC.read_text())["paths"].items()
        for method, operation in methods.items()
        if any(verb == method and re.fullmatch(re.sub(r"{\w+}", "[^/]+", path), url) for verb, url in calls)
    }


def check_postman(server: Server, url: str) -> None:
    operations = [each for methods in json.loads(SPEC.read_text())["paths"].values() for each in methods.values()]
    wanted = {each["operationId"] for each in operations if SCHOOL_TAGS & set(each["tags"])} | {
        "create_external_tokens"
    }
    assert not wanted & newman(base=server.url)
    school = {"base": server.url, "district_key": server.cli("district", "add", "Postman")}
    assert not {"create_webhook", "start_import", "import_roster_file"} & newman("--folder=Schools", **school)
    missing = wanted - newman(**school, webhook_url=url, export_file=export, roster_file=roster)
    assert not missing, f"The Postman collection lacks {sorted(missing)}"
    print(f"Postman: every game played, and all {len(wanted)} school operations called")


def fuzz(client: httpx.Client, ids: dict[str, str], pupil: str, *selection: str, skip: str = "") -> None:
    """With real ids, generated bodies get past the 404s. The first pattern that fits a path gives its id."""
    rule = (
        '[[operations]]\ninclude-path-regex = "^/v1/{}"\nparameters = {{ "path.id" = "{}", "path.user_id" = "{}" }}\n'
    )
    (folder / "schemathesis.toml").write_text("".join(rule.format(path, id, pupil) for path, id in ids.items()))
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = ["schemathesis", "run", SPEC, "--url", client.base_url, "--checks", checks, "--max-examples", "15"]
    command += ["--seed", "1", "--phases", "examples,coverage,fuzzing", "--suppress-health-check", "all"]
    # The server would call whatever address the fuzzer made up, and a stream wouldn't end.
    never = "create_webhook|update_webhook|stream_race_events"
    command += ["--exclude-operation-id-regex", "|".join(filter(None, [never, skip]))]
    run(*command, "-H", f"Authorization: {client.headers['authorization']}", *selection)


def assert_no_webhooks(client: httpx.Client) -> None:
    assert not client.get("/v1/webhooks").raise_for_status().json()["items"]


def fuzz_school(server: Server) -> None:
    admin = server.staff("admin")
    group = make(admin, "/v1/classes", name="Class")
    pupil = make(admin, f"/v1/classes/{group}/pupils", given_name="Pupil")
    ids = {
        "classes": group,
        "users": pupil,
        "assignments": make(admin, f"/v1/classes/{group}/assignments", game="practice"),
        "races": make(admin, "/v1/races", class_id=group, pace="host"),
        "sessions/.*/moves": make(admin, "/v1/sessions", game="puzzle"),
        "sessions/.*/(rolls|odds)": make(admin, "/v1/sessions", game="battle"),
        "sessions/.*/quit": make(admin, "/v1/sessions", game="battle"),
        "sessions": make(admin, "/v1/sessions", game="practice", length=50),
        "rolls": make(admin, "/v1/rolls", notation="d6"),
    }
    # What would remove those things goes later, and what would end the fuzzer's own sign-in goes last.
    removing = "delete_race|remove_pupil|erase_user|delete_assignment|delete_class"
    fuzz(admin, ids, pupil, skip=f"{removing}|change_password|log_out|delete_me")
    assert_no_webhooks(admin)
    fuzz(admin, ids, pupil, "--include-operation-id-regex", removing)
    for client, operation in ((admin, "change_password"), (server.guest(), "log_out"), (server.guest(), "delete_me")):
        fuzz(client, ids, pupil, "--include-operation-id", operation)


def fuzz_district(server: Server) -> None:
    key = server.cli("district", "add", "District")
    district = httpx.Client(base_url=server.url, headers={"authorization": f"Bearer {key}"}, timeout=60)
    school = make(district, "/v1/schools", name="School")
    group = make(district, f"/v1/classes?school_id={school}", name="Class")
    # The document's example of a launch link is for this id.
    pupil = make(district, f"/v1/classes/{group}/pupils", given_name="Pupil", external_id="s-1001")
    started = district.post("/v1/imports", files={"file": export.read_bytes()}).raise_for_status()
    ids = {"schools": school, "users": pupil, "imports": started.json()["id"]}
    fuzz(district, ids, pupil, "--include-tag-regex", "^(district|launches|parents)$")
    assert_no_webhooks(district)


with scratch:
    run("openapi-python-client", "generate", "--fail-on-warning", "--meta", "none", "--path", SPEC)
    run("npm", "--prefix", ROOT / "tests", "run", "--silent", "orval")
    with (
        Server("--webhook-private-networks", "127.0.0.1") as server,
        HTTPServer(("127.0.0.1", 0), Receiver) as receiver,
    ):
        Thread(target=receiver.serve_forever, daemon=True).start()
        receiver_url = f"http://127.0.0.1:{receiver.server_port}/"
        check_examples(server)
        check_files(server)
        check_signatures(server, receiver_url)
        check_postman(server, receiver_url)
        receiver.shutdown()
    # A new database has no webhook for the fuzzer to set off.
    with Server() as server:
        fuzz_school(server)
        fuzz_district(server)
