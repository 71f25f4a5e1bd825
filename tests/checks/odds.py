"""Holds POST /v1/odds to icepool on generated notation. With --time, prints icepool's own timings instead."""

import functools
import random
import subprocess
import sys
from collections.abc import Callable
from typing import Any

import icepool
from harness import Server

Die = Any
TIMED = {
    "100d6": "100 @ d6",
    "20d20kh10": "d20.pool(20).highest(10).sum()",
    "10d10!": "10 @ d10.explode(depth=13)",
    "100d20kh50": "d20.pool(100).highest(50).sum()",
}


def pool(rng: random.Random) -> tuple[str, Die]:
    """One set of dice, as our notation and as icepool's die."""
    count, sides = rng.randint(1, 5), rng.choice([4, 6, 8, 10, 20, "F"])
    faces = [-1, 0, 1] if sides == "F" else list(range(1, int(str(sides)) + 1))
    text, die, top = f"{count}d{sides}", icepool.Die(faces), faces[-1]
    reroll = rng.choice(["", "", "r", "ro"])
    if reroll:
        text, die = text + reroll, die.reroll([faces[0]], depth=1 if reroll == "ro" else "inf")
    keep = rng.choice(["", "", "kh", "kl", "dh", "dl", "middle"])
    explode = rng.choice(["", "", "!", "!!", "!p"]) if sides in (6, 8, 10) and count < 3 else ""
    low, high = rng.choice([(-99, 999), (-99, 999), (faces[1], 999), (-99, top - 1)])
    target = rng.choice([None, None, faces[len(faces) // 2]])
    text += explode + (f"min{low}" if low > -99 else "") + (f"max{high}" if high < 999 else "")
    kept = rng.randint(1, count)
    text += {"": "", "middle": "dh1dl1"}.get(keep, f"{keep}{kept}")
    if target is not None:
        # Straight after `r` or `!`, a comparison would belong to it.
        text += f"dl0>{target}f={faces[0]}"
    window = {"kh": slice(kept), "kl": slice(-kept, None), "dh": slice(kept, None), "dl": slice(-kept)}
    window |= {"middle": slice(1, -1), "": slice(None)}

    def clamp(value: int) -> int:
        return min(max(value, low), high)

    def score(value: int) -> int:
        return value if target is None else int(value > target) - int(value == faces[0])

    def total(values: tuple[int, ...]) -> int:
        return sum(map(score, sorted(values, reverse=True)[window[keep]]))

    if explode == "!!":
        die = die.explode([top], depth=15)
    if explode in ("", "!!"):
        die = die.map(clamp)
        if not keep:
            return text, count @ die.map(score)
        return text, icepool.map(lambda values: total(values), die.pool(count).expand(), star=False)

    # Each die and those that it adds, as a tuple of values.
    chain = die.map(lambda face: (clamp(face - (explode == "!p")),))
    for penalty in [int(explode == "!p")] * 14 + [0]:
        chain = die.map(functools.partial(extend, top, chain, lambda face, less=penalty: clamp(face - less)))
    if not keep:
        return text, count @ chain.map(total, star=False)
    return text, icepool.map(lambda *chains: total(sum(chains, ())), *[chain] * count, star=False)


def extend(top: int, rest: Die, value: Any, face: int) -> Any:
    return rest.map(lambda more: (value(face), *more), star=False) if face == top else (value(face),)


def expression(rng: random.Random) -> tuple[str, Die]:
    (a, first), (b, second), n = pool(rng), pool(rng), rng.randint(2, 9)
    forms: list[Callable[[], tuple[str, Die]]] = [
        lambda: (a, first),
        lambda: (f"{a} + {b} - {n}", first + second - n),
        lambda: (f"({a} - {b}) / {n}", (first - second) // n),
        lambda: (f"-({a}) * d4", -first * icepool.d4),
        lambda: (f"{{{a}, {b}}}kh1", icepool.highest(first, second)),
        lambda: (f"{{{a}, d20, {n}}}dh1", icepool.lowest(first, icepool.d20, n, keep=2)),
    ]
    return rng.choice(forms)()


def compare() -> None:
    rng, worst = random.Random(1), 0.0
    with Server() as server:
        guest = server.guest()
        for _ in range(300):
            text, die = expression(rng)
            odds = guest.post("/v1/odds", json={"notation": text}).raise_for_status().json()
            ours = {outcome["value"]: outcome["probability"] for outcome in odds["outcomes"]}
            theirs = {value: quantity / die.denominator() for value, quantity in die.items()}
            gap = max(abs(ours.get(value, 0) - theirs.get(value, 0)) for value in ours.keys() | theirs.keys())
            assert gap < 1e-9, f"{text}: a chance is off by {gap}"
            assert odds["truncated"] or abs(odds["mean"] - float(die.mean())) < 1e-9, f"{text}: the mean is off"
            worst = max(worst, gap)
    print(f"300 expressions agree with icepool; the largest gap is {worst:.1e}")


def time_icepool() -> None:
    """Each run has a process of its own, since icepool caches its results."""
    for notation, code in TIMED.items():
        program = f"from icepool import d6, d10, d20; from time import perf_counter as t; s = t(); ({code}).quantities(); print(t() - s)"
        runs = sorted(float(subprocess.check_output([sys.executable, "-c", program])) for _ in range(3))
        print(f"{notation}\t{runs[1] * 1000:.1f} ms")


if __name__ == "__main__":
    time_icepool() if "--time" in sys.argv else compare()
