package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.hmm.HmmPosterior;
import dev.ansatz.hmm.OnlineFilter;
import dev.ansatz.hmm.SparseSpectrum;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.TearDown;

/** The first 100 sweeps of the sampler, while all ten states are in use, and one step of the online filter. */
public class HmmSamplerBenchmark extends Settings {
    private final Sequences data = Sequences.ofSymbols(HmmBenchmark.symbols(10_000));
    private final OnlineFilter filter = HmmBenchmark.model(16).newFilter();
    private int symbol;

    @TearDown
    public void check() {
        printCheck(sweeps().timescales().get(0).median());
    }

    @Benchmark
    public HmmPosterior sweeps() {
        return SparseSpectrum.defaults()
                .withChains(1)
                .withMaxIterations(100)
                .fit(data, Run.defaults().withThreads(1));
    }

    @Benchmark
    public double filterStep() {
        symbol = (symbol + 7) % HmmBenchmark.SYMBOLS;
        return filter.updateSymbol(symbol);
    }
}
