package dev.ansatz.spark.internal;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;

/** The data that a piece of work has had Spark keep. Closing it releases them. */
public final class Cache implements AutoCloseable {
    private final Queue<JavaRDD<?>> held = new ConcurrentLinkedQueue<>();

    /** Returns the same data, which is kept once it has been computed. */
    public <P> JavaRDD<P> hold(JavaRDD<P> rdd, StorageLevel level) {
        JavaRDD<Box<P>> boxes = rdd.map(Box::new).persist(level);
        held.add(boxes);
        return boxes.map(Box::content);
    }

    @Override
    public void close() {
        held.forEach(rdd -> rdd.unpersist(false));
        held.clear();
    }
}
