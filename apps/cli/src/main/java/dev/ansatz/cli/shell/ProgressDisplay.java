package dev.ansatz.cli.shell;

import dev.ansatz.core.Progress;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * Shows on a terminal that the work goes on: a bar for a task that counts its steps, and the seconds for anything else
 * that takes long.
 */
public final class ProgressDisplay implements Consumer<Progress> {
    private static final long BAR_DELAY = TimeUnit.MILLISECONDS.toNanos(400);
    private static final long LONGEST_SILENCE = TimeUnit.MILLISECONDS.toNanos(1500);
    private static final int WIDTH = 79;
    private static final int REDRAW_MILLISECONDS = 150;

    private final PrintStream err;
    private final boolean enabled;
    private final LongSupplier clock;
    private String task = "";
    private long taskStart;
    private long lastOutput;
    private int pauses;
    private boolean showsSeconds;
    private @Nullable ProgressBar bar;

    ProgressDisplay(PrintStream err, boolean enabled, LongSupplier clock) {
        this.err = err;
        this.enabled = enabled;
        this.clock = clock;
        this.lastOutput = clock.getAsLong();
    }

    /**
     * Starts the timer that shows the elapsed seconds when nothing has been printed for a while. It ends with the
     * process.
     */
    void watchForSilence() {
        if (enabled) {
            TimerTask look = new TimerTask() {
                @Override
                public void run() {
                    tick();
                }
            };
            new Timer("ansatz-progress", true).schedule(look, REDRAW_MILLISECONDS, REDRAW_MILLISECONDS);
        }
    }

    @Override
    public synchronized void accept(Progress progress) {
        if (!enabled || pauses > 0) {
            return;
        }
        long now = clock.getAsLong();
        if (!progress.task().equals(task)) {
            closeBar();
            task = progress.task();
            taskStart = now;
        }
        if (bar == null && now - taskStart > BAR_DELAY) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(progress.total())
                    .startsFrom(progress.done(), Duration.ofNanos(now - taskStart))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(REDRAW_MILLISECONDS)
                    .setConsumer(new DelegatingProgressBarConsumer(line -> err.print("\r" + line), WIDTH))
                    .build();
        }
        if (bar != null) {
            bar.maxHint(progress.total()).stepTo(progress.done());
            if (progress.done() >= progress.total()) {
                // A full bar would stand still through whatever comes next.
                closeBar();
                task = "";
            }
        }
    }

    synchronized void tick() {
        long silence = clock.getAsLong() - lastOutput;
        if (pauses == 0 && bar == null && silence > LONGEST_SILENCE) {
            err.print("\rworking, " + TimeUnit.NANOSECONDS.toSeconds(silence) + " s");
            showsSeconds = true;
        }
    }

    /**
     * Clears the display, and suspends it while the output runs. The lock is not held meanwhile, since the
     * output may wait for threads that report their progress.
     */
    public void around(Runnable output) {
        pause();
        try {
            output.run();
        } finally {
            resume();
        }
    }

    private synchronized void pause() {
        pauses++;
        closeBar();
        if (showsSeconds) {
            wipe();
        }
    }

    private synchronized void resume() {
        pauses--;
        lastOutput = clock.getAsLong();
    }

    private void closeBar() {
        if (bar != null) {
            bar.close();
            bar = null;
            wipe();
        }
    }

    private void wipe() {
        err.print("\r" + " ".repeat(WIDTH) + "\r");
        showsSeconds = false;
    }
}
