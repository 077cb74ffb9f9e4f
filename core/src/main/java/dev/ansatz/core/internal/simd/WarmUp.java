package dev.ansatz.core.internal.simd;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Bridges the time until the optimising compiler has compiled one vector kernel, before which it is a thousand times
 * slower. Meanwhile a stand-in in plain Java does the work. It gives the same bits, so no result depends on when the
 * kernel takes over. The compiler attends only to code that runs, so the kernel gets a share of the time.
 */
final class WarmUp {
    /** The most values to give a kernel at a time, so that no call lasts long. It is a whole number of vectors. */
    private static final int SLICE = 512;

    /** About how many operations a function such as exp takes for each value. */
    private static final int OPERATIONS_PER_VALUE = 10;

    /** A job that is over within this time never runs the kernel. */
    private static final long HEAD_START_NANOS = 30_000_000;

    /** The stand-in gets this many times as long as the kernel. */
    private static final int SHARE = 2;

    /** A longer call was held up by something else, such as the loading of classes. */
    private static final long LONGEST_CALL_NANOS = 10_000_000;

    private final AtomicLong kernelsCredit = new AtomicLong(-HEAD_START_NANOS);
    private volatile boolean over;

    /** Applies a function to the values of an array from one index to another. */
    interface Elementwise {
        void apply(int from, int to);
    }

    /** Tells whether the kernel has been seen to run at compiled speed. */
    boolean isOver() {
        return over;
    }

    /** Runs one of two ways to do about so many arithmetic operations. */
    void run(Runnable kernel, Runnable standIn, long operations) {
        long start = System.nanoTime();
        if (kernelsCredit.get() < 0) {
            standIn.run();
            kernelsCredit.addAndGet(System.nanoTime() - start);
            return;
        }
        kernel.run();
        long nanos = System.nanoTime() - start;
        kernelsCredit.addAndGet(-SHARE * Math.min(nanos, LONGEST_CALL_NANOS));
        // An operation takes some hundredths of a nanosecond once it is compiled, and tens before.
        if (nanos < 2 * operations) {
            over = true;
        }
    }

    /** Applies a function in one of two ways, or partly in each. */
    void runInSlices(Elementwise kernel, Elementwise standIn, int from, int to) {
        int done = from;
        while (done < to && !over) {
            int start = done;
            int end = start + Math.min(SLICE, to - start);
            run(
                    () -> kernel.apply(start, end),
                    () -> standIn.apply(start, end),
                    (long) OPERATIONS_PER_VALUE * (end - start));
            done = end;
        }
        if (done < to) {
            kernel.apply(done, to);
        }
    }
}
