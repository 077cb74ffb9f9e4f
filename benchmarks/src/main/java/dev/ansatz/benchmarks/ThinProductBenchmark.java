package dev.ansatz.benchmarks;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Products of the shapes that the methods use, added to a block that exists. */
public class ThinProductBenchmark extends Settings {
    /** Rows against prototypes; a network's batch; its gradient; a band of a kernel. Each as rows x depth x columns. */
    @Param({"20000x784x10", "128x784x200", "784x128x200", "4000x16x256"})
    public String shape = "";

    private Block left = Block.zeros(0, 0);
    private Block right = left;
    private Block sums = left;

    @Setup
    public void makeFactors() {
        int[] sides =
                Stream.of(shape.split("x", -1)).mapToInt(Integer::parseInt).toArray();
        left = values(sides[0], sides[1], 0).view();
        right = values(sides[1], sides[2], 1).view();
        sums = Block.zeros(sides[0], sides[2]);
    }

    @TearDown
    public void check() {
        printCheck(sumOfSquares(Matrix.wrap(product())));
    }

    @Benchmark
    public Block product() {
        sums.clear();
        Arithmetic.fastest().addProduct(left, right, sums);
        return sums;
    }
}
