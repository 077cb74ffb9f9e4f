package dev.ansatz.benchmarks;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.reservoir.Reservoir;
import dev.ansatz.reservoir.benchmark.SingleReadOut;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Times the fit of one read-out to one series, through a reservoir of 50 units. */
public class ReservoirBenchmark extends Settings {
    @Param({"10000", "100000"})
    public int steps;

    private final SingleReadOut solver = new SingleReadOut(Reservoir.defaults());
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
        return solver.fit(series, 0.01);
    }
}
