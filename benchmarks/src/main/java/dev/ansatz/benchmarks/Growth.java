package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.spi.Plugins;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.plan.ConfiguredMethod;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Prints how the time and the memory of each method grow with ten times the rows, and with ten times the columns. It is
 * no JMH benchmark, since a fit is long enough to time once and JMH cannot see a peak of memory.
 */
public final class Growth {
    private static final Run ONE_THREAD = Run.defaults().withThreads(1);
    private static final int LOOKS_AT_THE_HEAP = 12;

    /** A fixed amount of iterating, so that the growth is that of the work and not of the luck. */
    private static final Map<String, String> LIMITS = Map.of(
            "max-iterations", "20", "tolerance", "0", "epochs", "3", "sweeps", "40", "restarts", "1", "trees", "20");

    private Growth() {}

    /** Some work, made ready for a size. */
    interface Job {
        Runnable at(int rows, int columns);
    }

    /** A method at its usual size. It has no columns to vary if they are 0. */
    record Case(String name, int rows, int columns, Job job) {}

    private record Cost(double seconds, double megabytes) {
        @Override
        public String toString() {
            return NumberText.rounded(seconds, 2) + " s, " + Math.round(megabytes) + " MB";
        }
    }

    /** Takes a regular expression for the methods' names. */
    @SuppressWarnings("SystemOut")
    public static void main(String[] arguments) {
        Pattern wanted = Pattern.compile(arguments.length > 0 ? arguments[0] : "");
        System.out.println("| method | usual size | there | ten times the rows | ten times the columns |");
        System.out.println("| --- | --- | --- | --- | --- |");
        Stream<Case> methods = Plugins.methods().keySet().stream().map(Growth::ofMethod);
        for (Case each :
                Stream.concat(methods, OtherJobs.cases(ONE_THREAD).stream()).toList()) {
            if (wanted.matcher(each.name()).find()) {
                // The usual size is measured last, when the compiler has done its work.
                each.job().at(each.rows(), each.columns()).run();
                Cost longer = cost(each.job(), 10 * each.rows(), each.columns());
                Object wider = each.columns() == 0 ? "" : cost(each.job(), each.rows(), 10 * each.columns());
                Cost usual = cost(each.job(), each.rows(), each.columns());
                String size = each.rows() + (each.columns() == 0 ? "" : " x " + each.columns());
                System.out.println(
                        "| `" + each.name() + "` | " + size + " | " + usual + " | " + longer + " | " + wider + " |");
            }
        }
    }

    private static Case ofMethod(String name) {
        ConfiguredMethod<?, ?, ?> limited = ConfiguredMethod.of(name);
        for (Map.Entry<String, String> limit : LIMITS.entrySet()) {
            boolean applies = limited.optionNames().contains(limit.getKey())
                    && limited.method().task() != Task.OUTLIER_DETECTION;
            limited = applies ? limited.with(name, limit.getKey(), limit.getValue()) : limited;
        }
        ConfiguredMethod<?, ?, ?> recipe = limited;
        boolean slowByRow = recipe.input().isSeries()
                || Set.of("knn", "ripper", "mlp", "mlp-classifier").contains(name);
        return new Case(name, slowByRow ? 300 : 5000, recipe.input().isSequential() ? 2 : 16, (rows, columns) -> {
            Table table = table(rows, columns, recipe);
            PipelineTrainer trainer =
                    (name.equals("signature") ? recipe.with(name, "shape", "4x" + columns / 4) : recipe).asLastStep();
            return () -> trainer.fit(table, ONE_THREAD).predict(table, ONE_THREAD);
        });
    }

    /** Three overlapping classes of values that are not negative. */
    private static Table table(int rows, int columns, ConfiguredMethod<?, ?, ?> recipe) {
        Matrix noise = Settings.normal(rows, columns, 1, 1);
        IntUnaryOperator classOf = row -> row / 50 % 3;
        List<Column> all = new ArrayList<>();
        for (int column = 0; column < columns; column++) {
            int j = column;
            all.add(Column.ofNumbers(
                    "x" + j,
                    IntStream.range(0, rows)
                            .mapToDouble(row ->
                                    Math.abs(noise.get(row, j) + (j < 6 && j % 3 == classOf.applyAsInt(row) ? 3 : 0)))
                            .toArray()));
        }
        if (recipe.input().needsLabel()) {
            all.add(Column.ofNumbers(
                            "label",
                            IntStream.range(0, rows)
                                    .map(classOf)
                                    .asDoubleStream()
                                    .toArray())
                    .withRole(Role.LABEL));
        }
        return Table.of(all);
    }

    /** Pauses the work now and then for a full collection, and takes the pauses out of its time. */
    private static Cost cost(Job job, int rows, int columns) {
        long before = liveBytes();
        Runnable work = job.at(rows, columns);
        long peak = liveBytes();
        long pauses = 0;
        long start = System.nanoTime();
        FutureTask<Long> end = new FutureTask<>(() -> {
            work.run();
            return System.nanoTime();
        });
        Thread worker = new Thread(end);
        worker.start();
        long interval = TimeUnit.MILLISECONDS.toNanos(5);
        while (true) {
            try {
                long finished = end.get(interval, TimeUnit.NANOSECONDS);
                // Until it has ended, the thread keeps this job's data in the next job's count.
                worker.join();
                return new Cost((finished - start - pauses) / 1e9, (peak - before) / 1e6);
            } catch (TimeoutException stillWorking) {
                long pause = System.nanoTime();
                peak = Math.max(peak, liveBytes());
                pauses += end.isDone() ? 0 : System.nanoTime() - pause;
                interval = Math.max(interval, (System.nanoTime() - start) / LOOKS_AT_THE_HEAP);
            } catch (ExecutionException | InterruptedException failure) {
                throw new IllegalStateException(failure);
            }
        }
    }

    /** What the last collection left, which the work has had no time to add to. */
    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }
}
