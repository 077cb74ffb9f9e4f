package dev.ansatz.benchmarks;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * How every benchmark is run. Each call is timed by itself, since the fastest call is the one figure that holds still
 * on a shared machine.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 2)
@Measurement(iterations = 2, time = 1)
@Fork(
        value = 1,
        jvmArgsAppend = {Settings.VECTOR, Settings.HEAP, Settings.FULL_HEAP})
public abstract class Settings {
    static final String VECTOR = "--add-modules=jdk.incubator.vector";
    static final String HEAP = "-Xmx1500m";
    static final String FULL_HEAP = "-Xms1500m";

    /** Returns values in [−0.5, 0.5) that the peers' scripts can make too, so that both sides' results must agree. */
    static Matrix values(int rows, int columns, int salt) {
        return Matrix.of(rows, columns, (row, column) -> {
            long index = (long) row * columns + column + salt;
            return (index * index % 1_000_003 * 7919 + index) % 10_007 / 10_007.0 - 0.5;
        });
    }

    /** Returns normal values that the peers' scripts can make too, by the method of Box and Muller. */
    static Matrix normal(int rows, int columns, double spread, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return Matrix.of(
                rows,
                columns,
                (row, column) -> spread
                        * Math.sqrt(-2 * Math.log(1 - random.nextDouble()))
                        * Math.cos(2 * Math.PI * random.nextDouble()));
    }

    /** Prints a number that depends on the whole result, for the comparison with the peer's. */
    @SuppressWarnings("SystemOut")
    static void printCheck(double value) {
        System.out.println("\ncheck " + value);
    }

    static double sumOfSquares(Matrix matrix) {
        return Arrays.stream(Arithmetic.scalar().squaredNorms(matrix.view())).sum();
    }
}
