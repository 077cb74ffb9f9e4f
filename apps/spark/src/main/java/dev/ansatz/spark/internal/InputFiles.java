package dev.ansatz.spark.internal;

import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.read.FileSet;
import dev.ansatz.core.toolkit.read.FileSplit;
import dev.ansatz.core.toolkit.read.SplitReader;
import dev.ansatz.core.toolkit.read.Workers;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.network.util.JavaUtils;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/** The files that some paths name, and the executors that read them. */
public final class InputFiles implements Workers {
    /** A task's fixed costs outweigh the reading of a shorter split. */
    private static final long SHORTEST_SPLIT = 4 << 20;

    private static final int MOST_TASKS_FOR_EACH_CORE = 64;

    private final SparkSession spark;
    private final FileSet files;

    /** Finds the files of each file, folder or pattern. */
    public InputFiles(SparkSession spark, List<String> paths) {
        this.spark = spark;
        this.files = FileListing.of(spark, paths);
    }

    @Override
    public <T, R> List<R> map(List<T> inputs, Partitions.Mapper<T, R> task) {
        return inputs.isEmpty() ? List.of() : Box.collect(spread(inputs).map(task::apply));
    }

    /** Returns work for the executors, in its order. */
    <T> JavaRDD<T> spread(List<T> inputs) {
        int tasks = Math.min(inputs.size(), MOST_TASKS_FOR_EACH_CORE * context().defaultParallelism());
        return context()
                .parallelize(inputs.stream().map(Box::new).toList(), tasks)
                .map(Box::content);
    }

    FileSet files() {
        return files;
    }

    /** Returns the length of a split: short enough to occupy every core, and at most what Spark's settings allow. */
    long splitBytes() {
        long all = files.members().stream()
                .mapToLong(member -> member.file().length())
                .sum();
        long allowed = JavaUtils.byteStringAsBytes(spark.conf().get("spark.sql.files.maxPartitionBytes"));
        return Math.min(allowed, Math.max(SHORTEST_SPLIT, all / context().defaultParallelism() + 1));
    }

    /**
     * Reads a task's splits one after another, lazily. Each is closed at its end, or with the task.
     *
     * @param reading makes what supplies a split's results, until there are no more
     */
    static <R> Iterator<R> read(Iterator<FileSplit> splits, Function<SplitReader, Supplier<Optional<R>>> reading) {
        SplitResults<R> results = new SplitResults<>(splits, reading);
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> results.close());
        return Stream.generate(results::next)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .iterator();
    }

    private JavaSparkContext context() {
        return JavaSparkContext.fromSparkContext(spark.sparkContext());
    }

    private static final class SplitResults<R> {
        private final Iterator<FileSplit> splits;
        private final Function<SplitReader, Supplier<Optional<R>>> reading;
        private @Nullable SplitReader reader;
        private Supplier<Optional<R>> results = Optional::empty;

        SplitResults(Iterator<FileSplit> splits, Function<SplitReader, Supplier<Optional<R>>> reading) {
            this.splits = splits;
            this.reading = reading;
        }

        Optional<R> next() {
            Optional<R> result = results.get();
            while (result.isEmpty() && splits.hasNext()) {
                close();
                reader = splits.next().reader();
                results = reading.apply(reader);
                result = results.get();
            }
            return result;
        }

        void close() {
            if (reader != null) {
                reader.close();
            }
        }
    }
}
