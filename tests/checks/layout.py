"""Holds the source to the layout that docs/architecture.md describes."""

import re
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from harness import ROOT

SRC = ROOT / "src"
WIDTH = 100
SUBJECTS = ["district", "events", "lms", "races", "school", "play", "identity", "trail"]
# A part may import those after it in any list that has both.
ORDERS = [
    ["cli", "api", "service", "store", "model", "games", "maths", "dice", "text", "locales"],
    *(
        [f"{layer}/{group}" for group in [*SUBJECTS, plumbing]]
        for layer, plumbing in {"api": "http", "service": "core", "store": "engine"}.items()
    ),
]
# Their English is for programmers and operators.
NOT_FOR_PLAYERS = ("cli/", "config.rs", "api/openapi/", "locales/build/", "store/")
COMMENT_OR_STRING = re.compile(r"""//.*|'"'|"(?:\\[\s\S]|[^"\\])*\"""")
SENTENCE = re.compile(r'"[A-Z`][^"]* [a-z]+[^"]*[.!?]"')

Name = tuple[str, ...]


def is_test(file: Path) -> bool:
    return file.stem in ("tests", "testing")


def without_tests(file: Path) -> str:
    return file.read_text().split("#[cfg(test)]\nmod tests {")[0]


def module_of(file: Path) -> Name:
    return tuple(part for part in file.relative_to(SRC).with_suffix("").parts if part != "mod")


def flatten(tree: str) -> Iterator[str]:
    """`a::{b, c}` is `a::b` and `a::c`. rustfmt's style here has no deeper nesting."""
    prefix, _, names = tree.partition("{")
    for name in names.rstrip("}").split(","):
        yield (prefix + name.strip()).split(" as ")[0].removesuffix("::self")


def paths(file: Path, keyword: str) -> Iterator[Name]:
    """The paths of this crate that follow the keyword."""
    for tree in re.findall(rf"^{keyword} ([^;]+);", without_tests(file), re.MULTILINE):
        for path in flatten(tree):
            here, parts = module_of(file), path.split("::")
            if parts[0] == "crate":
                yield tuple(parts[1:])
            elif parts[0] == "super":
                yield here[: -parts.count("super")] + tuple(parts[parts.count("super") :])
            elif (*here, parts[0]) in MODULES:
                yield (*here, *parts)


FILES = [file for file in SRC.rglob("*.rs") if not is_test(file) and "build" not in module_of(file)]
MODULES = {module_of(file) for file in FILES}
REEXPORTS = {(*module_of(file), path[-1]): path for file in FILES for path in paths(file, r"pub\S* use")}


def defining_module(path: Name) -> Name:
    while REEXPORTS.get(path, path) != path:
        path = REEXPORTS[path]
    return next(path[:end] for end in range(len(path), -1, -1) if path[:end] in MODULES or end == 0)


def rust_imports() -> dict[str, set[str]]:
    """A module may use what its own parents define, as `impl Store` does, so those are left out."""
    imports = {}
    for file in FILES:
        here = module_of(file)
        used = {defining_module(path) for path in paths(file, "use")}
        imports["/".join(here)] = {"/".join(module) for module in used if here[: len(module)] != module}
    return imports


def client_imports() -> dict[str, set[str]]:
    def targets(file: Path) -> set[str]:
        return {str((file.parent / to).resolve()) for to in re.findall(r'from "(\.[^"]+)"', file.read_text())}

    return {str(file): targets(file) for file in (SRC / "client").rglob("*.js")}


def import_faults() -> Iterator[str]:
    rust = rust_imports()
    for imports in (rust, client_imports()):
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            yield f"imports run in a circle: {' <- '.join(error.args[1])}"
    for module, used in rust.items():
        for other in used:
            for order in ORDERS:
                places = [
                    next((at for at, part in enumerate(order) if f"{name}/".startswith(f"{part}/")), None)
                    for name in (module, other)
                ]
                if places[0] is not None and places[1] is not None and places[1] < places[0]:
                    yield f"{module} may not import {other}"
            if module.startswith("api") and other.startswith("store"):
                yield f"{module} reaches past the service to {other}"


def text_faults() -> Iterator[str]:
    for file in FILES:
        name = str(file.relative_to(SRC))
        code = without_tests(file)
        for literal in COMMENT_OR_STRING.findall(code):
            if SENTENCE.fullmatch(literal) and not name.startswith(NOT_FOR_PLAYERS):
                yield f"{name} has a sentence that belongs in the catalogue: {literal}"
        if name.startswith("store/") and "utoipa" in code:
            yield f"{name} has a wire type"


def width_faults() -> Iterator[str]:
    """rustfmt silently gives up on a line that it can't shorten."""
    for folder in ("src", "tests/it", "benches"):
        for file in (ROOT / folder).rglob("*.rs"):
            for number, line in enumerate(file.read_text().splitlines(), 1):
                if len(line) > WIDTH:
                    yield f"{file.relative_to(ROOT)}:{number} is wider than {WIDTH}"


faults = [*import_faults(), *text_faults(), *width_faults()]
assert not faults, "\n".join(faults)
print(f"{len(FILES)} modules import one way, and keep their sentences in the catalogue")
