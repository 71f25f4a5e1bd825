"""Fails on a crate with no permissive licence, or a direct dependency that no source file names. It works offline."""

import json
import re
import subprocess
import tomllib
from pathlib import Path

from harness import ROOT

PERMISSIVE = {
    "MIT",
    "MIT-0",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "ISC",
    "Zlib",
    "Unicode-3.0",
    "CC0-1.0",
    "CDLA-Permissive-2.0",
}


def allowed(licence: str) -> bool:
    """Reduces an SPDX expression, innermost brackets first."""
    while inner := re.search(r"\(([^()]*)\)", licence):
        licence = licence.replace(inner[0], "MIT" if allowed(inner[1]) else "none")
    return any(
        all(part.strip() in PERMISSIVE for part in choice.split(" AND ")) for choice in re.split(" OR |/", licence)
    )


def code_of(file: Path) -> str:
    """A file's text, and that of each module which it takes from another folder."""
    text = file.read_text()
    return text + "".join(code_of(file.parent / module) for module in re.findall(r'#\[path = "(.+)"]', text))


tree = ["cargo", "tree", "--offline", "--edges", "normal", "--prefix", "none", "--no-dedupe", "--format", "{p}|{l}"]
crates = dict(line.split("|") for line in subprocess.check_output(tree, cwd=ROOT, text=True).splitlines())
faults = [f"{crate} is under {json.dumps(licence)}" for crate, licence in crates.items() if not allowed(licence)]

RULES_ONLY = subprocess.check_output([*tree, "--no-default-features"], cwd=ROOT, text=True)
faults += [f"the rules need {name}" for name in ("actix", "sqlx", "tokio") if f"\n{name}" in RULES_ONLY]

USERS = {"dependencies": ["src"], "build-dependencies": ["src/locales/build"], "dev-dependencies": ["tests", "benches"]}
manifest = tomllib.loads((ROOT / "Cargo.toml").read_text())
for section, folders in USERS.items():
    source = "".join(code_of(file) for folder in folders for file in (ROOT / folder).rglob("*.rs"))
    faults += [f"{name} is unused" for name in manifest[section] if f"{name.replace('-', '_')}::" not in source]
assert not faults, "\n".join(faults)
print(f"{len(crates)} crates, all permissively licensed and none unused")
