package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.spiking.examples.ExampleNetwork;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Times one simulated second of a network, without building it, in a heap of 1 GB. The check is the rate in Hz. */
@Fork(
        value = 1,
        jvmArgsAppend = {Settings.VECTOR, "-Xmx1g"})
@Warmup(iterations = 1, time = 1)
public class SpikingBenchmark extends Settings {
    @Param({"brunel", "brunel-small", "quiet", "cuba"})
    public String network = "";

    private ExampleNetwork example = ExampleNetwork.coincidence(0);
    private int spikes;

    @Setup
    public void wire() {
        example = ExampleNetwork.named(EnumNames.parse(ExampleNetwork.Name.class, network), 0);
    }

    @TearDown
    public void check() {
        printCheck((double) spikes / example.network().size());
    }

    @Benchmark
    public int oneSecond() {
        spikes = example.run(0, Run.defaults()).size();
        return spikes;
    }
}
