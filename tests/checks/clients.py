"""Uses the OpenAPI document as its users do: generated clients, the Postman collection, and a fuzzer."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import ROOT, Server

SPEC = str(ROOT / "openapi/openapi.json")
TOOLS = ROOT / "tests/node_modules/.bin"

with Server() as server, tempfile.TemporaryDirectory() as folder:

    def run(*command: object) -> None:
        env = os.environ | {"PYTHONPATH": folder, "MYPYPATH": folder}
        subprocess.run([str(part) for part in command], check=True, cwd=folder, env=env)

    run("openapi-python-client", "generate", "--fail-on-warning", "--meta", "none", "--path", SPEC)
    run("mypy", "--strict", "--follow-imports", "silent", ROOT / "examples/python/play.py")
    run(sys.executable, ROOT / "examples/python/play.py", server.url)
    run(TOOLS / "tsx", "--tsconfig", ROOT / "tests/tsconfig.json", ROOT / "examples/typescript/play.ts", server.url)
    run(
        TOOLS / "newman",
        "run",
        ROOT / "openapi/postman.json",
        "--env-var",
        f"base={server.url}",
        "--reporter-cli-no-success-assertions",
        "--bail",
        "--silent",
    )
    print("Postman: every game played")

    admin = server.staff("admin")

    def make(path: str, **body: object) -> str:
        return str(admin.post(path, json=body).raise_for_status().json()["id"])

    # With real ids, generated bodies get past the 404s. The first pattern that fits a path gives its id.
    group = make("/v1/classes", name="Class")
    pupil = make(f"/v1/classes/{group}/pupils", given_name="Pupil")
    ids = {
        "classes": group,
        "users": pupil,
        "assignments": make(f"/v1/classes/{group}/assignments", game="practice"),
        "sessions/.*/moves": make("/v1/sessions", game="puzzle"),
        "sessions/.*/(rolls|odds)": make("/v1/sessions", game="battle"),
        "sessions/.*/quit": make("/v1/sessions", game="battle"),
        "sessions": make("/v1/sessions", game="practice", length=50),
        "rolls": make("/v1/rolls", notation="d6"),
    }
    rule = (
        '[[operations]]\ninclude-path-regex = "^/v1/{}"\nparameters = {{ "path.id" = "{}", "path.user_id" = "{}" }}\n'
    )
    Path(folder, "schemathesis.toml").write_text("".join(rule.format(path, id, pupil) for path, id in ids.items()))
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    fuzz = ["schemathesis", "run", SPEC, "--url", server.url, "--checks", checks, "--max-examples", "15", "--seed", "1"]
    fuzz += ["--phases", "examples,coverage,fuzzing", "--suppress-health-check", "all"]

    # What would remove those things, or end the fuzzer's own sign-in, goes last.
    removing = "remove_pupil|erase_user|delete_assignment|delete_class|change_password|log_out"
    run(
        *fuzz,
        "-H",
        f"Authorization: {admin.headers['authorization']}",
        "--exclude-operation-id-regex",
        f"{removing}|delete_me",
    )
    run(*fuzz, "-H", f"Authorization: {admin.headers['authorization']}", "--include-operation-id-regex", removing)
    run(*fuzz, "-H", f"Authorization: {server.guest().headers['authorization']}", "--include-operation-id", "delete_me")
