"""Runs one of the example networks in Brian2's C++ standalone mode, and prints the milliseconds and the rate in Hz.

The time is that of the run alone, on one thread and with a step of 0.1 ms. Weights and delays are constants of the
generated code, which is Brian2's fastest form.
"""

import sys
import tempfile

import brian2 as b2
import numpy as np
from brian2 import Hz, ms

RANDOM = np.random.default_rng(0)


def neurons(size, tau, threshold, reset):
    equation = f"dv/dt = -v / ({tau} * ms) : 1 (unless refractory)"
    return b2.NeuronGroup(size, equation, threshold=f"v >= {threshold}", reset=f"v = {reset}", refractory=2 * ms, method="exact")


def projection(group, first, size, sources, weight):
    """Sorted by source, so that a spike's synapses lie together."""
    pre = first + RANDOM.integers(size, size=len(group) * sources)
    order = np.argsort(pre, kind="stable")
    synapses = b2.Synapses(group, group, on_pre=f"v += {weight}", delay=1.5 * ms)
    synapses.connect(i=pre[order], j=order // sources)
    return synapses


def brunel(size, weight):
    group, excitatory = neurons(size, 20, 20, 10), size * 4 // 5
    group.v = RANDOM.uniform(0, 20, size)
    return [
        group,
        projection(group, 0, excitatory, excitatory // 10, weight),
        projection(group, excitatory, size - excitatory, (size - excitatory) // 10, -5 * weight),
        b2.PoissonInput(group, "v", excitatory // 10, 2000 / weight / (excitatory // 10) * Hz, weight),
    ]


def quiet():
    """The drive is drawn beforehand, outside the time: a random number for each neuron and step would cost far more."""
    group, steps = neurons(100_000, 10, 1, 0), 10_000
    events = np.unique(RANDOM.integers(len(group) * steps, size=len(group)))
    drive = b2.SpikeGeneratorGroup(len(group), events % len(group), events // len(group) * 0.1 * ms, when="groups")
    feed = b2.Synapses(drive, group, on_pre="v += 1.5")
    feed.connect(j="i")
    return [group, drive, feed, projection(group, 0, len(group), 20, 0.2)]


def cuba():
    """Benchmark 2 of Brette et al. (2007), with potentials in mV."""
    equations = """
        dv/dt = (ge + gi - (v + 49)) / (20 * ms) : 1 (unless refractory)
        dge/dt = -ge / (5 * ms) : 1
        dgi/dt = -gi / (10 * ms) : 1
    """
    group = b2.NeuronGroup(4000, equations, threshold="v >= -50", reset="v = -60", refractory=5 * ms, method="exact")
    group.v = RANDOM.uniform(-60, -50, len(group))
    linked = RANDOM.random((len(group), len(group))) < 0.02
    np.fill_diagonal(linked, False)
    pre, post = np.nonzero(linked)
    parts = [group]
    for chosen, arrival in ((pre < 3200, "ge += 1.62"), (pre >= 3200, "gi -= 9")):
        synapses = b2.Synapses(group, group, on_pre=arrival, delay=0.1 * ms)
        synapses.connect(i=pre[chosen], j=post[chosen])
        parts.append(synapses)
    return parts


NETWORKS = {"brunel": lambda: brunel(12_500, 0.1), "brunel-small": lambda: brunel(1250, 1), "quiet": quiet, "cuba": cuba}


def main():
    b2.set_device("cpp_standalone", build_on_run=False)
    group, *others = NETWORKS[sys.argv[1]]()
    spikes = b2.SpikeMonitor(group)
    network = b2.Network(group, *others, spikes)
    # As in Ansatz, arrivals come before the test of the threshold.
    network.schedule = ["start", "groups", "synapses", "thresholds", "resets", "end"]
    network.run(1000 * ms)
    with tempfile.TemporaryDirectory() as folder:
        b2.device.build(directory=folder, run=False, with_output=False)
        times = []
        for _ in range(2):
            b2.device.run(with_output=False)
            times.append(b2.device._last_run_time)
        print(1000 * min(times), spikes.num_spikes / len(group))


if __name__ == "__main__":
    main()
