package dev.ansatz.core.toolkit;

import dev.ansatz.core.CancelledException;
import dev.ansatz.core.Run;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered tasks on a run's threads. The calling thread works too and waits only for tasks that have begun, so
 * nested calls and busy executors cannot deadlock. An interrupt of the calling thread is passed on to the helpers, and
 * no task outlives the call.
 */
public final class Parallel {
    private final Run run;
    private final int tasks;
    private final IntConsumer work;
    private int next;
    private final Set<Thread> working = new HashSet<>();
    private final Set<Thread> interrupted = new HashSet<>();
    private int failedTask = Integer.MAX_VALUE;
    private @Nullable Throwable failure;

    private Parallel(Run run, int tasks, IntConsumer work) {
        this.run = run;
        this.tasks = tasks;
        this.work = work;
    }

    /** Runs tasks 0 to tasks − 1. If some fail, the failure of the lowest is thrown, as it would be on one thread. */
    public static void forEach(Run run, int tasks, IntConsumer work) {
        Parallel job = new Parallel(run, tasks, work);
        job.callHelpers();
        job.workUntilNoneIsLeft();
        job.awaitHelpers();
    }

    /** Returns the tasks' results in order. */
    public static <R> List<R> map(Run run, int tasks, IntFunction<R> work) {
        Map<Integer, R> results = Collections.synchronizedMap(new TreeMap<>());
        forEach(run, tasks, task -> results.put(task, work.apply(task)));
        return List.copyOf(results.values());
    }

    /**
     * Like {@link #map}, for whole fits: each gets a silent run of one thread, and is reported as one step of the named
     * task.
     */
    public static <R> List<R> fits(Run run, String name, int tasks, BiFunction<Integer, Run, R> fit) {
        Run inner = run.silent().withThreads(1);
        AtomicInteger done = new AtomicInteger();
        return map(run, tasks, task -> {
            R result = fit.apply(task, inner);
            run.report(name, done.incrementAndGet(), tasks);
            return result;
        });
    }

    private void callHelpers() {
        for (int helper = 1; helper < Math.min(run.threads(), tasks); helper++) {
            try {
                run.executor().execute(this::workUntilNoneIsLeft);
            } catch (RejectedExecutionException full) {
                return;
            }
        }
    }

    private void workUntilNoneIsLeft() {
        for (int task = claim(); task >= 0; task = claim()) {
            try {
                run.checkCancelled();
                work.accept(task);
            } catch (RuntimeException | Error thrown) {
                fail(task, thrown);
            } finally {
                release();
            }
        }
    }

    private synchronized int claim() {
        if (next == tasks || failure != null) {
            return -1;
        }
        working.add(Thread.currentThread());
        return next++;
    }

    private synchronized void fail(int task, Throwable thrown) {
        if (task < failedTask) {
            failedTask = task;
            failure = thrown;
        }
    }

    private synchronized void release() {
        Thread thread = Thread.currentThread();
        working.remove(thread);
        if (interrupted.remove(thread)) {
            // The thread is only borrowed, so the interrupt must not reach its executor's next job.
            Thread.interrupted();
        }
        notifyAll();
    }

    private synchronized void awaitHelpers() {
        boolean cancelled = false;
        while (!working.isEmpty()) {
            try {
                wait();
            } catch (InterruptedException interrupt) {
                cancelled = true;
                interrupted.addAll(working);
                working.forEach(Thread::interrupt);
            }
        }
        if (cancelled) {
            Thread.currentThread().interrupt();
            throw new CancelledException();
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }
}
