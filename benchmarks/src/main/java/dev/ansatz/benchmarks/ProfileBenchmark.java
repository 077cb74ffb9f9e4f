package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.io.AtomicFile;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.SimulatedGame;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Turns a simulated log of the paper's size, as CSV in the order of time, into the features of each user. */
@Warmup(iterations = 0)
@Measurement(iterations = 1, time = 1)
public class ProfileBenchmark extends Settings {
    @Param({"192000"})
    public int users;

    private Path file = Path.of("");
    private Matrix features = Matrix.of(new double[1]);

    /** The file, of 2 GB, is kept beside the benchmarks' jar, where the peer reads it too. */
    @Setup
    public void writeLog() throws URISyntaxException {
        file = Path.of(getClass()
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .resolveSibling("game-" + users + ".csv");
        if (!Files.exists(file)) {
            AtomicFile.write(
                    file, out -> SimulatedGame.defaults().withUsers(users).write(out, Run.defaults()));
        }
    }

    @TearDown
    public void check() {
        printCheck(sumOfSquares(features));
    }

    @Benchmark
    public Matrix profiles() {
        features = LogReader.defaults()
                .read(List.of(file), Run.defaults().withThreads(1))
                .toTable()
                .unlabeled()
                .features();
        return features;
    }
}
