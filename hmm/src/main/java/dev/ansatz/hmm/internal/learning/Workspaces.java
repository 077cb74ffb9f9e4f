package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.internal.inference.ForwardBackward;
import dev.ansatz.hmm.internal.lanes.LanePasses;
import java.io.Serializable;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A pool of memory for the E-steps of a fit, which would take long to allocate in every iteration. Another
 * machine starts with an empty pool.
 */
final class Workspaces implements Serializable {
    private static final double MEGABYTE = 1 << 20;

    /** The megabytes that the lanes of all threads may take together. */
    private static final int ROOM = (int) Math.min(1 << 20, Runtime.getRuntime().maxMemory() / 4.0 / MEGABYTE);

    private final int longest;
    private final transient Deque<Block> idleAlphas = new ConcurrentLinkedDeque<>();
    private final transient Deque<LanePasses> idleLanes = new ConcurrentLinkedDeque<>();
    private final transient Semaphore room = new Semaphore(ROOM);

    /** Takes the steps of the longest sequence. */
    Workspaces(int longest) {
        this.longest = longest;
    }

    /** Tells whether one thread's lanes fit in the heap. */
    static boolean hasRoomFor(double bytes) {
        return bytes / MEGABYTE <= ROOM;
    }

    /** Lends an array for the forward variables α. */
    ExpectedCounts withAlphas(ForwardBackward engine, Function<Block, ExpectedCounts> work) {
        Block idle = idleAlphas.poll();
        Block alphas = idle != null && idle.columns() == engine.width() ? idle : engine.workspace(longest);
        ExpectedCounts counts = work.apply(alphas);
        idleAlphas.push(alphas);
        return counts;
    }

    /** Lends passes of this shape, as soon as other threads leave enough of the heap for them. */
    LanePasses.@Nullable Counted withLanes(
            LanePasses.Shape shape, double bytes, Function<LanePasses, LanePasses.@Nullable Counted> work) {
        int megabytes = (int) Math.min(ROOM, Math.ceil(bytes / MEGABYTE));
        room.acquireUninterruptibly(megabytes);
        try {
            LanePasses idle = idleLanes.poll();
            LanePasses passes = idle != null && idle.shape().matches(shape) ? idle : new LanePasses(shape);
            LanePasses.Counted counted = work.apply(passes);
            idleLanes.push(passes);
            return counted;
        } finally {
            room.release(megabytes);
        }
    }

    private Object readResolve() {
        return new Workspaces(longest);
    }
}
