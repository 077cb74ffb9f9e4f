"""What is compared with what."""

from functools import partial
from importlib.metadata import version
from typing import NamedTuple

from threadpoolctl import threadpool_info

import workloads
from sides import Brian, Jmh, Python

BLAS = next(library for library in threadpool_info() if library["user_api"] == "blas")
OPENBLAS = f"OpenBLAS {BLAS['version']} ({BLAS['architecture']})"


class Pair(NamedTuple):
    """Both sides' checks must agree to the relative tolerance, if there is one."""

    work: str
    ours: Jmh
    theirs: Jmh | Python | Brian
    tolerance: float | None = 1e-9


def ours(benchmark, *parameters, threads=1, name="Ansatz on one thread"):
    return Jmh(name, benchmark, (f"threads={threads}", *parameters))


def named(package):
    return f"{package} {version(package)}"


def core():
    product, ejml = ours("ProductBenchmark.vector"), Jmh("EJML 0.46.1", "ProductBenchmark.ejml")
    yield Pair("product, 2000 x 2000 x 256", product, Python(OPENBLAS, workloads.product))
    yield Pair("product", product, ejml)
    yield Pair("product, scalar twin", Jmh("", "ProductBenchmark.scalar"), ejml)
    yield Pair("product, two threads", ours("ProductBenchmark.vector", threads=2), product)
    for columns in (2, 16, 256):
        peer = Python(named("scikit-learn"), partial(workloads.rbf_gram, columns))
        yield Pair(f"RBF Gram, 4000 x {columns}", ours("GramBenchmark.rbf", f"columns={columns}"), peer)
    for columns in (16, 256):
        gram = partial(ours, "GramBenchmark.rbf", f"columns={columns}")
        yield Pair(f"RBF Gram, 4000 x {columns}, two threads", gram(threads=2), gram())
    for decimals in (6, 17):
        peer = Python(named("pandas"), partial(workloads.read_csv, decimals))
        reader = Jmh("", "CsvBenchmark.read", (f"decimals={decimals}",))
        yield Pair(f"CSV, 1000000 x 20, {decimals} decimals", reader, peer)


def lvq():
    glvq = partial(ours, "GlvqBenchmark.costAndGradient")
    yield Pair("GLVQ gradient, 60000 x 784", glvq(), Python(named("numpy"), workloads.glvq_gradient))
    yield Pair("GLVQ gradient, two threads", glvq(threads=2), glvq())


def coreset():
    """The check is the ROC area against rows of twice the spread."""
    libsvm = Python(f"LIBSVM in {named('scikit-learn')}", workloads.one_class_svm, workloads.one_class_area)
    for nu in (0, 0.01):
        cvdd = partial(ours, "CvddBenchmark.fit", f"nu={nu}")
        usual = cvdd("rows=100000", name="100000 rows")
        yield Pair(f"CVDD at ν = {nu}, 100000 x 8", usual, libsvm, 0.01)
        yield Pair(f"CVDD at ν = {nu}, 1000000 x 8", cvdd("rows=1000000"), usual, 0.01)


def hmm():
    for states in (4, 16, 64):
        for sequences, threads, how in ((1, 1, ""), (100, 2, ", 100 sequences, two threads")):
            fit = ours("HmmBenchmark.baumWelch", f"states={states}", f"sequences={sequences}", threads=threads)
            peer = Python(named("hmmlearn"), partial(workloads.baum_welch, states, sequences))
            yield Pair(f"Baum-Welch, 20 x 100000 steps, {states} states{how}", fit, peer)
    # The two priors differ, and so must the results: there is nothing to check.
    sampler = Python(named("deeptime"), workloads.bayesian_hmm, lambda posterior: len(posterior.samples))
    yield Pair("HMM sampler, 100 x 10000 steps, 10 states", Jmh("", "HmmSamplerBenchmark.sweeps"), sampler, None)


def transfer():
    for dimensions in (2, 16):
        step = ours("TransferBenchmark.expectation", f"dimensions={dimensions}")
        peer = Python(named("numpy"), partial(workloads.transfer_e_step, dimensions))
        yield Pair(f"transfer E-step, 4000 x 4000 x {dimensions}", step, peer)


def invariance():
    """The check is the epoch's mean cost."""
    for columns in (101, 784):
        epoch = Jmh("", "InvarianceBenchmark.epoch", (f"columns={columns}",))
        peer = Python(named("numpy"), partial(workloads.invariance_epoch, columns), float)
        yield Pair(f"invariance epoch, 60000 x {columns}", epoch, peer)


def oscillators():
    peer = Python(named("numpy"), workloads.oscillator_update, float)
    yield Pair("oscillator update, 2000 dense", Jmh("", "OscillatorBenchmark.denseUpdate"), peer, 1e-6)


def spiking():
    """The check is the rate. The sides draw their own networks, and the small one's rate depends much on the draw."""
    for network, tolerance in (("brunel", 0.05), ("brunel-small", 0.3), ("quiet", 0.05)):
        second = Jmh("", "SpikingBenchmark.oneSecond", (f"network={network}",))
        yield Pair(f"spiking, 1 s of {network}", second, Brian(network), tolerance)


def revenue():
    peer = Python(named("pandas"), partial(workloads.profiles, 192_000))
    yield Pair("profiles, 42 million events of 192000 users", Jmh("", "ProfileBenchmark.profiles"), peer)


def competition():
    coding = Python(named("numpy"), workloads.pcbc_coding)
    yield Pair("PC/BC coding, 2000 x 288", Jmh("", "CompetitionBenchmark.pcbcCoding"), coding)
    ica = Python(named("scikit-learn"), workloads.ica_iterations, lambda directions: abs(directions).sum())
    yield Pair("FastICA, 5 iterations of 10000 x 247", Jmh("", "CompetitionBenchmark.fiveIcaIterations"), ica, 1e-6)


def reservoir():
    for steps in (10_000, 100_000):
        read_out = Jmh("", "ReservoirBenchmark.readOut", (f"steps={steps}",))
        peer = Python(named("numpy"), partial(workloads.read_out, steps))
        yield Pair(f"reservoir read-out, {steps} steps", read_out, peer)


def all_pairs():
    modules = (core, lvq, coreset, hmm, transfer, invariance, oscillators, spiking, revenue, competition, reservoir)
    return [pair for module in modules for pair in module()]
