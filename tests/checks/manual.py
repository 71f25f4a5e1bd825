"""Runs the shell examples in the README and the guides against a real server."""

import os
import re
import shutil
import subprocess

from harness import BINARY, ROOT, Server

EXPECTED = {
    "README.md": ['"prompt":', '"correct":'],
    "docs/schools.md": ["Name,Username,Times tables", "secret_words"],
    "docs/races.md": ['"code": "lost_carry"', "event: race.finished", "place,nickname", '"47 + 38\\n'],
    "docs/integrating.md": ['"status": "done"', "/play#link=", '"assignment_external_id": "hw-1"', '"items": []'],
}

for page, expected in EXPECTED.items():
    script = "".join(re.findall(r"```bash\n(.*?)```", (ROOT / page).read_text(), re.DOTALL))
    with Server() as server:
        shutil.make_archive(f"{server.folder.name}/export", "zip", ROOT / "examples/portal/district")
        # Any error reply fails the script, though the reader's own curl would just print it.
        prelude = 'set -euo pipefail; curl() { command curl --fail-with-body "$@"; }\n'
        env = server.env | {"PATH": f"{BINARY.parent}{os.pathsep}{os.environ['PATH']}"}
        command = ["bash", "-c", prelude + script.replace("http://127.0.0.1:8080", server.url)]
        output = subprocess.check_output(command, cwd=server.folder.name, env=env, text=True)
    assert all(text in output for text in expected), f"{page} printed:\n{output}"
    print(f"{page}: its examples run")
