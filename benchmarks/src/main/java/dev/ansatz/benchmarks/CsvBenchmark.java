package dev.ansatz.benchmarks;

import dev.ansatz.core.data.Tables;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Names;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Reads a CSV file of 1,000,000 x 20 numbers into a matrix, in a heap three times the size of that matrix. */
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xmx457m", "-Xms457m"})
@Warmup(iterations = 2, time = 1)
public class CsvBenchmark extends Settings {
    /** Decimals of each number: as an instrument writes them, or as many as a double has. */
    @Param({"6", "17"})
    public int decimals;

    private Path file = Path.of("");

    @Setup
    public void writeFile() throws IOException {
        file = Files.createTempFile("ansatz", ".csv");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(String.join(",", Names.numbered(20)) + "\n");
            // Ten thousand different lines, a hundred times: formatting them all would take longer than the benchmark.
            String lines = Arrays.stream(values(10_000, 20, 0).toArray())
                    .map(row -> Arrays.stream(row)
                            .mapToObj(value -> new BigDecimal(value)
                                    .setScale(decimals, RoundingMode.HALF_EVEN)
                                    .toPlainString())
                            .collect(Collectors.joining(",", "", "\n")))
                    .collect(Collectors.joining());
            for (int repeat = 0; repeat < 100; repeat++) {
                out.write(lines);
            }
        }
    }

    @TearDown
    public void check() throws IOException {
        printCheck(sumOfSquares(read()));
        Files.delete(file);
    }

    @Benchmark
    public Matrix read() {
        return Tables.read(file).unlabeled().features();
    }
}
