package dev.ansatz.cli;

import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.CancelledException;
import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;

/** {@code ansatz bench}. JMH is not in this jar: the benchmarks have their own, which the launcher builds. */
@CommandLine.Command(description = "Run the JMH benchmarks of a source checkout.")
final class BenchCommand extends Command {
    /** The JMH flags of {@code --quick}: half a second of each benchmark, at its smallest size. */
    private static final List<String> QUICK =
            List.of(("-wi 1 -w 400ms -i 1 -r 200ms -p users=2000 -p rows=100000 -p sequences=1 -p steps=10000"
                            + " -p scans=500 -p decimals=6 -p network=brunel-small -e sparseGrouping")
                    .split(" "));

    private static final List<String> GROWTH = List.of(
            "--add-modules=jdk.incubator.vector",
            "-XX:+UseSerialGC",
            // Else a full collection may leave dead objects, which would be counted.
            "-XX:MarkSweepAlwaysCompactCount=1",
            "-Xmx4g",
            "dev.ansatz.benchmarks.Growth");

    @CommandLine.Parameters(
            arity = "0..1",
            paramLabel = "PATTERN",
            description = "A regular expression for the benchmarks' names (default: all).")
    String pattern = ".";

    @CommandLine.Option(names = "--quick", order = 0, description = "Measure briefly.")
    boolean quick;

    @CommandLine.Option(
            names = "--growth",
            order = 1,
            description = "Measure each method's time and memory at ten times the rows and the columns.")
    boolean growth;

    @Override
    public void execute(Terminal terminal) {
        refuseUnless(!growth, "JMH, and not for --growth", "--quick", "--threads");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                growth ? "-cp" : "-jar",
                benchmarkJar()));
        command.addAll(growth ? GROWTH : List.of("-foe", "true"));
        command.add("(?i)" + pattern);
        command.addAll(quick ? QUICK : List.of());
        command.addAll(
                threads == null && !quick
                        ? List.of()
                        : List.of("-p", "threads=" + Objects.requireNonNullElse(threads, 1)));
        try {
            Process jmh = new ProcessBuilder(command).redirectErrorStream(true).start();
            terminal.write(jmh.getInputStream()::transferTo);
            if (jmh.waitFor() != 0) {
                throw new DataException("the benchmarks did not finish; their output above says why");
            }
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot start the benchmarks: " + Messages.reason(failure), failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancelledException();
        }
    }

    /** Returns the jar that the launcher of a checkout has built and named. */
    private static String benchmarkJar() {
        return Optional.ofNullable(System.getProperty("ansatz.benchmarks"))
                .orElseThrow(() -> new DataException(
                        "the benchmarks are not built; run ./ansatz bench in a checkout of the source"));
    }
}
