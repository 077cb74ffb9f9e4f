package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.hmm.BaumWelch;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Hmm;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Twenty iterations of Baum-Welch on categorical steps, from a given model, in a heap of 1 GB. */
@Fork(
        value = 1,
        jvmArgsAppend = {Settings.VECTOR, "-Xmx1g", "-Xms1g"})
public class HmmBenchmark extends Settings {
    static final int SYMBOLS = 20;

    @Param({"4", "16", "64"})
    public int states;

    @Param("100000")
    public int steps;

    @Param({"1", "100"})
    public int sequences;

    @Param({"1", "2"})
    public int threads;

    private Sequences data = Sequences.of();
    private BaumWelch trainer = BaumWelch.defaults();

    /** Returns symbols that linger in one quarter of the alphabet. The peers' scripts make the same. */
    static int[] symbols(int steps) {
        SplittableRandom random = new SplittableRandom(1);
        return IntStream.range(0, steps)
                .map(step -> (step / 137 * 5 + (int) (8 * random.nextDouble())) % SYMBOLS)
                .toArray();
    }

    static Hmm model(int states) {
        return Hmm.of(
                distributions(1, states, 0).row(0),
                distributions(states, states, 1),
                CategoricalEmissions.of(distributions(states, SYMBOLS, 2)));
    }

    @Setup
    public void makeData() {
        int[] all = symbols(steps);
        int length = steps / sequences;
        data = Sequences.ofSymbols(IntStream.range(0, sequences)
                .mapToObj(s -> Arrays.copyOfRange(all, s * length, (s + 1) * length))
                .toArray(int[][]::new));
        trainer = trainer.withStart(model(states))
                .withPseudocount(0)
                .withMaxIterations(20)
                .withTolerance(0);
    }

    @TearDown
    public void check() {
        printCheck(sumOfSquares(baumWelch().transitions()));
    }

    @Benchmark
    public Hmm baumWelch() {
        return trainer.fit(data, Run.defaults().withThreads(threads));
    }

    private static Matrix distributions(int rows, int columns, int salt) {
        Matrix values = values(rows, columns, salt);
        Matrix weights = Matrix.of(rows, columns, (i, j) -> 0.6 + values.get(i, j));
        return Matrix.of(
                rows,
                columns,
                (i, j) -> weights.get(i, j) / Arrays.stream(weights.row(i)).sum());
    }
}
