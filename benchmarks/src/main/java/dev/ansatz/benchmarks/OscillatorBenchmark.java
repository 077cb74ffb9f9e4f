package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.oscillators.Couplings;
import dev.ansatz.oscillators.Grouping;
import dev.ansatz.oscillators.Kuramoto;
import dev.ansatz.oscillators.OscillatorNetwork;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Times one update of 2000 densely coupled oscillators, and a whole grouping of 100,000 items with a sparse affinity.
 */
public class OscillatorBenchmark extends Settings {
    private static final int GROUPS = 5;

    /** Five groups with a fifth of the signs flipped, after the ten updates in which labels still change. */
    @State(Scope.Benchmark)
    public static class Dense {
        private static final int ITEMS = 2000;

        private final OscillatorNetwork network;

        public Dense() {
            Matrix noise = values(ITEMS, ITEMS, 0);
            Matrix signs = Matrix.of(
                    ITEMS,
                    ITEMS,
                    (m, n) -> (m % GROUPS == n % GROUPS) == (noise.get(Math.min(m, n), Math.max(m, n)) < 0.3) ? 1 : -1);
            double[] phases = Arrays.stream(values(1, ITEMS, 1).row(0))
                    .map(value -> 2 * Math.PI * (value + 0.5))
                    .toArray();
            network = Kuramoto.defaults()
                    .start(
                            Couplings.signed(signs),
                            phases,
                            IntStream.range(0, ITEMS).map(m -> m / 7 % 10).toArray());
            for (int update = 0; update < 10; update++) {
                network.update();
            }
            printCheck(sumOfSquares(Matrix.of(network.phases()))
                    + Arrays.stream(network.labels()).sum());
        }
    }

    /** Each item draws ten links, eight of them within its group. */
    @State(Scope.Benchmark)
    public static class Sparse {
        private static final int ITEMS = 100_000;

        private final int[] from =
                IntStream.range(0, 10 * ITEMS).map(link -> link / 10).toArray();
        private final int[] to = new int[from.length];
        private final double[] weights = new double[from.length];

        public Sparse() {
            SplittableRandom random = new SplittableRandom(1);
            Arrays.setAll(
                    to,
                    link -> link % 10 < 8
                            ? random.nextInt(ITEMS / GROUPS) * GROUPS + from[link] % GROUPS
                            : random.nextInt(ITEMS));
            Arrays.fill(weights, 1);
        }

        @TearDown
        public void check() {
            printCheck(group().quality(
                            IntStream.range(0, ITEMS).map(item -> item % GROUPS).toArray()));
        }

        Grouping group() {
            return Kuramoto.defaults()
                    .group(
                            Couplings.affinity(ITEMS, from, to, weights),
                            Run.defaults().withThreads(1));
        }
    }

    @Benchmark
    public int denseUpdate(Dense dense) {
        return dense.network.update();
    }

    @Benchmark
    @Fork(
            value = 1,
            jvmArgsAppend = {VECTOR, "-Xmx1g"})
    public Grouping sparseGrouping(Sparse sparse) {
        return sparse.group();
    }
}
