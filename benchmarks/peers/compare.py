"""Runs each pair in turn for some rounds, checks that both sides computed the same, and prints a Markdown table."""

import argparse
import re
import subprocess
import sys
from collections import defaultdict
from itertools import product
from pathlib import Path
from typing import NamedTuple

import chart
from pairs import all_pairs

THREADS = {1: "one thread", 2: "two threads"}


class Ratio(NamedTuple):
    """Of the sides' fastest calls. Low takes our slowest round's median call instead, and high takes the peer's."""

    best: float
    low: float
    high: float

    def __str__(self):
        best, low, high = (f"{ratio:#.3g}".rstrip(".") for ratio in self)
        return f"{best} ({low}–{high})"


def trials(pair, java, threads):
    """What each side is measured as, or nothing if our side has no use for a second thread."""
    if threads > 1 and not pair.ours.threaded:
        return ()
    return tuple((side, java if side.is_java else None, threads if side.threaded else 1) for side in pair.sides())


def measure(chosen, javas, rounds):
    """A trial that several pairs or JVMs share is run once in each round."""
    everything = [trial for pair in chosen for threads in THREADS for java in javas for trial in trials(pair, java, threads)]
    measured = defaultdict(list)
    for finished in range(rounds):
        for side, java, threads in dict.fromkeys(everything):
            result = side.measure(java, threads)
            measured[side, java, threads].append(result)
            print(f"round {finished + 1} of {rounds}: {side.label()}, {THREADS[threads]}: {result}", file=sys.stderr)
    return measured


def disagreements(chosen, javas, measured):
    for pair, java, threads in product(chosen, javas, THREADS):
        sides = [measured[trial] for trial in trials(pair, java, threads)]
        for mine, theirs in zip(*sides):
            if pair.tolerance is not None and not abs(mine.check - theirs.check) <= pair.tolerance * abs(theirs.check):
                yield f"{pair.work}: the results differ, {mine.check} against {theirs.check}"


def ratio(us, them):
    return Ratio(fastest(them) / fastest(us), fastest(them) / slow(us), slow(them) / fastest(us))


def slow(measurements):
    return max(one.median for one in measurements)


def fastest(measurements):
    return min(one.milliseconds for one in measurements)


def name_of(java):
    version = subprocess.run([java, "--version"], capture_output=True, text=True, check=True).stdout
    return "JDK " + re.search(r"\d+", version).group()


def report(chosen, javas, measured, picture):
    columns = [(java, threads) for threads in THREADS for java in javas]
    titles = [f"{name_of(java)}, {THREADS[threads]}" for java, threads in columns]
    print(f"| work | against | theirs, ms | {' | '.join(titles)} |\n| --- | --- | ---: |{' ---: |' * len(columns)}")
    drawn = {}
    for pair in chosen:
        sides = [[measured[trial] for trial in trials(pair, java, threads)] for java, threads in columns]
        ratios = [ratio(*both) if both else "" for both in sides]
        print(f"| {pair.work} | {pair.theirs.name} | {fastest(sides[0][1]):.1f} | {' | '.join(map(str, ratios))} |")
        drawn[f"{pair.work}, against {pair.theirs.name.split()[0].rstrip(',')}"] = ratios[: len(javas)]
    if picture:
        chart.draw(drawn, [name_of(java) for java in javas], picture)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="run only the pairs whose work matches")
    parser.add_argument("--java", action="append", help="a java command to measure; may be repeated")
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--chart", type=Path, help="a PNG file for the ratios on one thread")
    arguments = parser.parse_args()
    chosen = [pair for pair in all_pairs() if re.search(arguments.pattern, pair.work, re.I)]
    if not chosen:
        parser.error(f"no work matches '{arguments.pattern}'")
    javas = arguments.java or ["java"]
    measured = measure(chosen, javas, arguments.rounds)
    report(chosen, javas, measured, arguments.chart)
    # Last, so that one bad pair does not cost the others their figures.
    sys.exit("\n".join(disagreements(chosen, javas, measured)) or 0)


if __name__ == "__main__":
    main()
