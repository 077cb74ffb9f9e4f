package dev.ansatz.spark.internal;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;

/**
 * Holds whatever Spark keeps or sends for us. A cluster may be set to Kryo, which cannot write records; for this class
 * it hands over to Java's serialisation.
 *
 * @param <T> the content, which must be serialisable
 */
@DefaultSerializer(JavaSerializer.class)
public final class Box<T> implements Serializable {
    private final T content;

    /** Wraps a value. */
    public Box(T content) {
        this.content = content;
    }

    /** Returns the value. */
    public T content() {
        return content;
    }

    /** Brings all elements to the driver. If a task refuses its data, so does this. */
    public static <T> List<T> collect(JavaRDD<T> rdd) {
        return Failures.unwrapped(rdd.map(Box::new)::collect).stream()
                .map(Box::content)
                .toList();
    }

    /** Brings the elements of each key together, in so many partitions. */
    public static <K, T> JavaRDD<List<T>> groups(JavaRDD<T> rdd, Partitions.Mapper<T, K> key, int partitions) {
        return rdd.map(Box::new)
                .groupBy(box -> key.apply(box.content), partitions)
                .map(group ->
                        Lazily.stream(group._2().iterator()).map(Box::content).toList());
    }
}
