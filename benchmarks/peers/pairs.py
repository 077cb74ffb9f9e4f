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

    def sides(self):
        return self.ours, self.theirs


def threaded(benchmark, *parameters):
    return Jmh(benchmark, parameters, threaded=True)


def named(package):
    return f"{package} {version(package)}"


def core():
    product, ejml = threaded("ProductBenchmark.vector"), Jmh("ProductBenchmark.ejml", name="EJML 0.46.1")
    yield Pair("product, 2000 x 256 x 2000", product, Python(OPENBLAS, workloads.product, threaded=True))
    for shape in ("20000x784x10", "128x784x200", "784x128x200", "4000x16x256"):
        peer = Python(OPENBLAS, partial(workloads.thin_product, *map(int, shape.split("x"))))
        yield Pair(f"product, {shape.replace('x', ' x ')}", Jmh("ThinProductBenchmark.product", (f"shape={shape}",)), peer)
    yield Pair("product, scalar twin", Jmh("ProductBenchmark.scalar"), ejml)
    for columns in (2, 16, 256):
        peer = Python(named("scikit-learn"), partial(workloads.rbf_gram, columns), threaded=True)
        yield Pair(f"RBF Gram, 4000 x {columns}", threaded("GramBenchmark.rbf", f"columns={columns}"), peer)
    for decimals in (6, 17):
        peer = Python(named("pandas"), partial(workloads.read_csv, decimals))
        yield Pair(f"CSV, 1000000 x 20, {decimals} decimals", Jmh("CsvBenchmark.read", (f"decimals={decimals}",)), peer)


def lvq():
    peer = Python(named("numpy"), workloads.glvq_gradient, threaded=True)
    yield Pair("GLVQ gradient, 60000 x 784", threaded("GlvqBenchmark.costAndGradient"), peer)


def coreset():
    """The check is the ROC area against rows of twice the spread."""
    libsvm = Python(f"LIBSVM in {named('scikit-learn')}", workloads.one_class_svm, workloads.one_class_area)
    for nu in (0, 0.01):
        yield Pair(f"CVDD at ν = {nu}, 100000 x 8", threaded("CvddBenchmark.fit", f"nu={nu}", "rows=100000"), libsvm, 0.01)


def hmm():
    """With more than 32 states, one sequence has no use for a second thread."""
    for states, sequences in ((4, 1), (16, 1), (64, 1), (16, 100)):
        fit = Jmh("HmmBenchmark.baumWelch", (f"states={states}", f"sequences={sequences}"), threaded=states <= 32)
        peer = Python(named("hmmlearn"), partial(workloads.baum_welch, states, sequences))
        cut = f" in {sequences} sequences" if sequences > 1 else ""
        yield Pair(f"Baum-Welch, 20 x 100000 steps{cut}, {states} states", fit, peer)
    # The two priors differ, and so must the results: there is nothing to check.
    sampler = Python(named("deeptime"), workloads.bayesian_hmm, lambda posterior: len(posterior.samples))
    yield Pair("HMM sampler, 100 x 10000 steps, 10 states", Jmh("HmmSamplerBenchmark.sweeps"), sampler, None)


def transfer():
    for dimensions in (2, 16):
        step = threaded("TransferBenchmark.expectation", f"dimensions={dimensions}")
        peer = Python(named("numpy"), partial(workloads.transfer_e_step, dimensions), threaded=True)
        yield Pair(f"transfer E-step, 4000 x 4000 x {dimensions}", step, peer)


def invariance():
    """The check is the epoch's mean cost."""
    for columns in (101, 784):
        epoch = Jmh("InvarianceBenchmark.epoch", (f"columns={columns}",))
        peer = Python(named("numpy"), partial(workloads.invariance_epoch, columns), float)
        yield Pair(f"invariance epoch, 60000 x {columns}", epoch, peer)


def oscillators():
    peer = Python(named("numpy"), workloads.oscillator_update, float)
    yield Pair("oscillator update, 2000 dense", Jmh("OscillatorBenchmark.denseUpdate"), peer, 1e-6)


def spiking():
    """The check is the rate. The sides draw their own networks, and the small one's rate depends much on the draw."""
    for network, tolerance in (("brunel", 0.05), ("brunel-small", 0.3), ("quiet", 0.05), ("cuba", 0.15)):
        second = Jmh("SpikingBenchmark.oneSecond", (f"network={network}",))
        yield Pair(f"spiking, 1 s of {network}", second, Brian(network), tolerance)


def revenue():
    peer = Python(named("pandas"), partial(workloads.profiles, 192_000))
    yield Pair("profiles, 42 million events of 192000 users", Jmh("ProfileBenchmark.profiles"), peer)


def competition():
    coding = Python(named("numpy"), workloads.pcbc_coding)
    yield Pair("PC/BC coding, 2000 x 288", Jmh("CompetitionBenchmark.pcbcCoding"), coding)
    ica = Python(named("scikit-learn"), workloads.ica_iterations, lambda directions: abs(directions).sum())
    yield Pair("FastICA, 5 iterations of 10000 x 247", Jmh("CompetitionBenchmark.fiveIcaIterations"), ica, 1e-6)


def reservoir():
    for steps in (10_000, 100_000):
        read_out = Jmh("ReservoirBenchmark.readOut", (f"steps={steps}",))
        peer = Python(named("numpy"), partial(workloads.read_out, steps))
        yield Pair(f"reservoir read-out, {steps} steps", read_out, peer)


def all_pairs():
    modules = (core, lvq, coreset, hmm, transfer, invariance, oscillators, spiking, revenue, competition, reservoir)
    return [pair for module in modules for pair in module()]
