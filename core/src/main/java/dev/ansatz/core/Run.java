package dev.ansatz.core;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * The context of a computation: its threads, its progress listener, and its cancellation. None of them
 * changes a result. Instances are immutable.
 */
public final class Run {
    private static final Executor SHARED_THREADS = Executors.newCachedThreadPool(Run::daemon);

    private final int threads;
    private final Executor executor;
    private final Consumer<Progress> listener;
    private final BooleanSupplier cancelled;

    private Run(int threads, Executor executor, Consumer<Progress> listener, BooleanSupplier cancelled) {
        if (threads < 1) {
            throw new IllegalArgumentException("threads must be at least 1, but is " + threads);
        }
        this.threads = threads;
        this.executor = executor;
        this.listener = listener;
        this.cancelled = cancelled;
    }

    /** Returns a silent run on every processor, which only an interrupt cancels. */
    public static Run defaults() {
        return new Run(Runtime.getRuntime().availableProcessors(), SHARED_THREADS, progress -> {}, () -> false);
    }

    /** Returns a copy that keeps at most this many threads busy, the calling one included. */
    public Run withThreads(int count) {
        return new Run(count, executor, listener, cancelled);
    }

    /** Returns a copy that borrows its helper threads from your executor. A busy executor only slows the work. */
    public Run withExecutor(Executor helpers) {
        return new Run(threads, helpers, listener, cancelled);
    }

    /** Returns a copy that tells the listener of each step. It may be called from any of the run's threads. */
    public Run withProgress(Consumer<Progress> newListener) {
        return new Run(threads, executor, newListener, cancelled);
    }

    /** Returns a copy that ends with a {@link CancelledException} soon after the condition turns true. */
    public Run withCancellation(BooleanSupplier condition) {
        return new Run(threads, executor, listener, condition);
    }

    /** Returns a copy for an inner step, which reports no progress. */
    public Run silent() {
        return withProgress(progress -> {});
    }

    /** Returns the most threads to keep busy. */
    public int threads() {
        return threads;
    }

    /** Returns where helper threads come from. */
    public Executor executor() {
        return executor;
    }

    /** Tells the listener of a step, then checks for cancellation. */
    public void report(String task, long done, long total) {
        listener.accept(new Progress(task, done, total));
        checkCancelled();
    }

    /** Throws {@link CancelledException} if the run was cancelled or this thread interrupted. */
    public void checkCancelled() {
        if (cancelled.getAsBoolean() || Thread.currentThread().isInterrupted()) {
            throw new CancelledException();
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "ansatz-worker");
        thread.setDaemon(true);
        return thread;
    }
}
