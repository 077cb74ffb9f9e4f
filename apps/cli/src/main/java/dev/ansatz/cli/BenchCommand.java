package dev.ansatz.cli;

import dev.ansatz.core.CancelledException;
import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

/** {@code ansatz bench}. JMH is not in this jar: the benchmarks have their own, which the launcher builds. */
@CommandLine.Command(description = "Run the JMH benchmarks of a source checkout.")
final class BenchCommand extends Command {
    private static final List<String> QUICK = List.of("-wi", "2", "-w", "1s", "-i", "2", "-r", "1s");

    @CommandLine.Parameters(
            arity = "0..1",
            paramLabel = "PATTERN",
            description = "A regular expression for the benchmarks' names (default: all).")
    String pattern = ".";

    @CommandLine.Option(names = "--quick", order = 0, description = "Measure briefly.")
    boolean quick;

    @Override
    void execute(Terminal terminal) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-jar",
                benchmarkJar().toString(),
                "(?i)" + pattern,
                "-foe",
                "true"));
        command.addAll(quick ? QUICK : List.of());
        command.addAll(threads == null ? List.of() : List.of("-p", "threads=" + threads));
        try {
            Process jmh = new ProcessBuilder(command).redirectErrorStream(true).start();
            terminal.write(jmh.getInputStream()::transferTo);
            if (jmh.waitFor() != 0) {
                throw new DataException("the benchmarks did not finish; their output above says why");
            }
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot start the benchmarks: " + Words.reason(failure), failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancelledException();
        }
    }

    /** Looks beside the module that this class was built in. */
    private static Path benchmarkJar() {
        try {
            Path ownJar = Path.of(BenchCommand.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            Path jar = ownJar.resolveSibling("../../../benchmarks/target/benchmarks.jar")
                    .normalize();
            if (!Files.isRegularFile(jar)) {
                throw new DataException("the benchmarks are not built; run ./ansatz bench in a checkout of the source");
            }
            return jar;
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
