package dev.ansatz.core.toolkit;

import dev.ansatz.core.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A range of consecutive rows.
 *
 * @param first the first row
 * @param size the number of rows
 */
public record Span(int first, int size) {
    /** The fewest arithmetic operations that a span should have. Less work does not pay for waking a thread. */
    private static final double LEAST_WORK = 2e6;

    private static final int MOST_SPANS = 64;

    /** Cuts rows into a power of two of spans. The cut depends on the data's size alone, so sums repeat exactly. */
    public static List<Span> split(int rows, double operationsPerRow) {
        int wanted = (int) Math.min(Math.min(MOST_SPANS, rows), rows * operationsPerRow / LEAST_WORK);
        int count = Integer.highestOneBit(Math.max(1, wanted));
        List<Span> spans = new ArrayList<>();
        for (long span = 0; span < count; span++) {
            int first = (int) (rows * span / count);
            spans.add(new Span(first, (int) (rows * (span + 1) / count) - first));
        }
        return spans;
    }

    /** Works on every span of the rows, on the run's threads. */
    public static void forEach(Run run, int rows, double operationsPerRow, Consumer<Span> work) {
        List<Span> spans = split(rows, operationsPerRow);
        Parallel.forEach(run, spans.size(), span -> work.accept(spans.get(span)));
    }

    /** Returns the row after the last. */
    public int end() {
        return first + size;
    }
}
