package dev.ansatz.cli.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Progress;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressDisplayTest {
    @Test
    void aSilenceShowsItsSecondsUntilThereIsOutput() {
        ByteArrayOutputStream shown = new ByteArrayOutputStream();
        PrintStream err = new PrintStream(shown, true, StandardCharsets.UTF_8);
        AtomicLong now = new AtomicLong();
        ProgressDisplay display = new ProgressDisplay(err, true, now::get);

        now.set(TimeUnit.SECONDS.toNanos(1));
        display.tick();
        assertThat(shown.size()).isZero();
        now.set(TimeUnit.SECONDS.toNanos(3));
        display.tick();
        display.around(() -> err.print("done"));
        display.tick();

        assertThat(shown.toString(StandardCharsets.UTF_8)).matches("\rworking, 3 s\r +\rdone");
    }

    @Test
    void anOutputMayWaitForAThreadThatReportsProgress() {
        ProgressDisplay display = new ProgressDisplay(
                new PrintStream(new ByteArrayOutputStream(), true, StandardCharsets.UTF_8), true, () -> 0);

        display.around(() -> assertThat(CompletableFuture.runAsync(() -> display.accept(new Progress("rows", 1, 2))))
                .succeedsWithin(Duration.ofMinutes(1)));
    }
}
