package dev.ansatz.benchmarks;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.reservoir.Reservoir;
import dev.ansatz.reservoir.internal.ReadOutFit;
import dev.ansatz.reservoir.internal.ReservoirWeights;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** One read-out of one series, through 50 units. */
public class ReservoirBenchmark extends Settings {
    @Param({"10000", "100000"})
    public int steps;

    private final ReservoirWeights wiring = new ReservoirWeights(Reservoir.defaults(), 1);
    private Matrix series = Matrix.of();

    @Setup
    public void makeSeries() {
        Matrix noise = values(steps, 1, 0);
        series = Matrix.of(steps, 1, (step, only) -> Math.sin(0.1 * step) + noise.get(step, 0));
    }

    @TearDown
    public void check() {
        printCheck(sumOfSquares(readOut()));
    }

    @Benchmark
    public Matrix readOut() {
        return ReadOutFit.readOuts(wiring, series.view(), List.of(1), 0.01, Arithmetic.fastest())
                .get(0);
    }
}
