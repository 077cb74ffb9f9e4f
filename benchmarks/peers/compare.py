"""Runs each pair in turn for some rounds, checks that both sides computed the same, and prints a Markdown table."""

import argparse
import re
import subprocess
import sys

from pairs import all_pairs
from sides import Jmh


def compare(chosen, java, rounds):
    """A side that several pairs share is measured once in each round."""
    sides = list(dict.fromkeys(side for pair in chosen for side in (pair.ours, pair.theirs)))
    measured = {side: [] for side in sides}
    for finished in range(rounds):
        print(f"round {finished + 1} of {rounds}", file=sys.stderr)
        for side in sides:
            measured[side].append(side.measure(java))
            label = " ".join((side.benchmark, *side.parameters)) if isinstance(side, Jmh) else side.name
            print(f"  {label}: {measured[side][-1]}", file=sys.stderr)

    version = subprocess.run([java, "--version"], capture_output=True, text=True, check=True).stdout.splitlines()[0]
    print(f"\n{version}\n\n| work | against | ours, ms | theirs, ms | times as fast | range of rounds |")
    print("| --- | --- | ---: | ---: | ---: | --- |")
    for work, our_side, their_side, tolerance in chosen:
        us, them = measured[our_side], measured[their_side]
        if tolerance is not None and not abs(us[0].check - them[0].check) <= tolerance * abs(them[0].check):
            sys.exit(f"{work}: the results differ, {us[0].check} against {them[0].check}")
        ratios = [theirs.milliseconds / mine.milliseconds for mine, theirs in zip(us, them)]
        our_best, their_best = (min(one.milliseconds for one in side) for side in (us, them))
        print(
            f"| {work} | {their_side.name} | {our_best:.1f} | {their_best:.1f} | {their_best / our_best:.2f} "
            f"| {min(ratios):.2f} to {max(ratios):.2f} |"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="run only the pairs whose work matches")
    parser.add_argument("--java", action="append", help="a java command to measure; may be repeated")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    chosen = [pair for pair in all_pairs() if re.search(arguments.pattern, pair.work, re.I)]
    if not chosen:
        parser.error(f"no work matches '{arguments.pattern}'")
    for java in arguments.java or ["java"]:
        compare(chosen, java, arguments.rounds)


if __name__ == "__main__":
    main()
