package dev.ansatz.cli;

import dev.ansatz.core.Progress;
import java.io.PrintStream;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Draws one progress bar at a time on a terminal, once a task has gone on long enough for someone to wait. */
final class ProgressDisplay implements Consumer<Progress> {
    private static final long PATIENCE = TimeUnit.MILLISECONDS.toNanos(400);
    private static final int WIDTH = 79;
    private static final int REDRAW_MILLISECONDS = 150;

    private final PrintStream err;
    private final boolean enabled;
    private String task = "";
    private long taskStart;
    private @Nullable ProgressBar bar;

    ProgressDisplay(PrintStream err, boolean enabled) {
        this.err = err;
        this.enabled = enabled;
    }

    @Override
    public synchronized void accept(Progress progress) {
        if (!enabled) {
            return;
        }
        if (!progress.task().equals(task)) {
            clear();
            task = progress.task();
            taskStart = System.nanoTime();
        }
        if (bar == null && System.nanoTime() - taskStart > PATIENCE) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(progress.total())
                    .startsFrom(progress.done(), Duration.ofNanos(System.nanoTime() - taskStart))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(REDRAW_MILLISECONDS)
                    .setConsumer(new DelegatingProgressBarConsumer(line -> err.print("\r" + line), WIDTH))
                    .build();
        }
        if (bar != null) {
            bar.maxHint(progress.total()).stepTo(progress.done());
        }
    }

    /** Removes the bar, so that other text can be printed. */
    synchronized void clear() {
        if (bar != null) {
            bar.close();
            bar = null;
            err.print("\r ".repeat(WIDTH) + "\r");
        }
    }
}
