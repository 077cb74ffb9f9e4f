package dev.ansatz.benchmarks;

import dev.ansatz.competition.benchmark.DetectorSteps;
import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.TearDown;

/** The costly steps of two feature detectors, at the sizes of the occlusion experiment, on one thread. */
public class CompetitionBenchmark extends Settings {
    private static final int UNITS = 288;
    private static final int COMPONENTS = 247;
    private static final int BLOCK_ROWS = 96;

    private final Block inputs = map(values(2000, UNITS, 0), value -> Math.max(0, 2 * value));
    private final Block weights = map(values(UNITS, UNITS, 1), value -> (2 * value + 1) / UNITS);
    private final Block white = Block.of(
            new SplittableRandom(1)
                    .doubles(10_000L * COMPONENTS)
                    .map(value -> (value - 0.5) * Math.sqrt(12))
                    .toArray(),
            0,
            10_000,
            COMPONENTS);

    /** The cosine transform, as an orthogonal start that the peer can make too. */
    private final Block start = Matrix.of(
                    COMPONENTS,
                    COMPONENTS,
                    (i, j) -> Math.sqrt((j == 0 ? 1.0 : 2.0) / COMPONENTS)
                            * Math.cos(Math.PI * (i + 0.5) * j / COMPONENTS))
            .view();

    private double check;

    @TearDown
    public void check() {
        printCheck(check);
    }

    @Benchmark
    public double pcbcCoding() {
        UnaryOperator<Block> coding = DetectorSteps.pcbcEncoding(Matrix.wrap(weights));
        check = 0;
        for (int first = 0; first < inputs.rows(); first += BLOCK_ROWS) {
            check += Arrays.stream(Arithmetic.scalar()
                            .squaredNorms(coding.apply(
                                    inputs.rowsFrom(first, BLOCK_ROWS).copy())))
                    .sum();
        }
        return check;
    }

    @Benchmark
    public double fiveIcaIterations() {
        Block directions = start;
        for (int iteration = 0; iteration < 5; iteration++) {
            directions =
                    DetectorSteps.icaIteration(white, directions, Run.defaults().withThreads(1));
        }
        check = Arrays.stream(directions.values()).map(Math::abs).sum();
        return check;
    }

    private static Block map(Matrix matrix, DoubleUnaryOperator change) {
        return Matrix.of(matrix.rows(), matrix.columns(), (row, j) -> change.applyAsDouble(matrix.get(row, j)))
                .view();
    }
}
