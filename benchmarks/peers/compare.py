"""Runs each pair in turn for some rounds, checks that both sides computed the same, and prints a Markdown table."""

import argparse
import math
import re
import subprocess
import sys
from functools import partial

import numpy
import pandas
import sklearn
from threadpoolctl import threadpool_info

import workloads
from sides import Jmh, Python

BLAS = next(library for library in threadpool_info() if library["user_api"] == "blas")
OPENBLAS = f"OpenBLAS {BLAS['version']} ({BLAS['architecture']})"


def ours(benchmark, *parameters, threads=1):
    return Jmh("Ansatz on one thread", benchmark, (f"threads={threads}", *parameters))


def pairs():
    """Yields the work, our side and the side that it is compared with."""
    product, ejml = ours("ProductBenchmark.vector"), Jmh("EJML 0.46.1", "ProductBenchmark.ejml")
    yield "product, 2000 x 2000 x 256", product, Python(OPENBLAS, workloads.product)
    yield "product", product, ejml
    yield "product, scalar twin", Jmh("", "ProductBenchmark.scalar"), ejml
    yield "product, two threads", ours("ProductBenchmark.vector", threads=2), product
    for columns in (2, 16, 256):
        peer = Python(f"scikit-learn {sklearn.__version__}", partial(workloads.rbf_gram, columns))
        yield f"RBF Gram, 4000 x {columns}", ours("GramBenchmark.rbf", f"columns={columns}"), peer
    for columns in (16, 256):
        gram = partial(ours, "GramBenchmark.rbf", f"columns={columns}")
        yield f"RBF Gram, 4000 x {columns}, two threads", gram(threads=2), gram()
    glvq = partial(ours, "GlvqBenchmark.costAndGradient")
    yield "GLVQ gradient, 60000 x 784", glvq(), Python(f"NumPy {numpy.__version__}", workloads.glvq_gradient)
    yield "GLVQ gradient, two threads", glvq(threads=2), glvq()
    for decimals in (6, 17):
        peer = Python(f"pandas {pandas.__version__}", partial(workloads.read_csv, decimals))
        yield f"CSV, 1000000 x 20, {decimals} decimals", Jmh("", "CsvBenchmark.read", (f"decimals={decimals}",)), peer


def compare(chosen, java, rounds):
    """A side that several pairs share is measured once in each round."""
    sides = list(dict.fromkeys(side for _, *both in chosen for side in both))
    measured = {side: [] for side in sides}
    for finished in range(rounds):
        print(f"round {finished + 1} of {rounds}", file=sys.stderr)
        for side in sides:
            measured[side].append(side.measure(java))

    version = subprocess.run([java, "--version"], capture_output=True, text=True, check=True).stdout.splitlines()[0]
    print(f"\n{version}\n\n| work | against | ours, ms | theirs, ms | times as fast | range of rounds |")
    print("| --- | --- | ---: | ---: | ---: | --- |")
    for work, our_side, their_side in chosen:
        us, them = measured[our_side], measured[their_side]
        if not math.isclose(us[0].check, them[0].check, rel_tol=1e-9):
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
    chosen = [pair for pair in pairs() if re.search(arguments.pattern, pair[0], re.I)]
    if not chosen:
        parser.error(f"no work matches '{arguments.pattern}'")
    for java in arguments.java or ["java"]:
        compare(chosen, java, arguments.rounds)


if __name__ == "__main__":
    main()
