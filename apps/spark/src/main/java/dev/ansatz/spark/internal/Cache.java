package dev.ansatz.spark.internal;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;

/** The data that a piece of work has had Spark keep. Closing it releases them. */
public final class Cache implements AutoCloseable {
    private final Queue<JavaRDD<?>> held = new ConcurrentLinkedQueue<>();

    /** Keeps data, unless it is kept already. */
    public <P> JavaRDD<P> hold(JavaRDD<P> rdd, StorageLevel level) {
        if (!rdd.getStorageLevel().isValid()) {
            held.add(rdd.persist(level));
        }
        return rdd;
    }

    @Override
    public void close() {
        held.forEach(rdd -> rdd.unpersist(false));
        held.clear();
    }
}
