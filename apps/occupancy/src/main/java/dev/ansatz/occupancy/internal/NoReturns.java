package dev.ansatz.occupancy.internal;

import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.occupancy.Scan;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Passes scans on with their beams without a return marked. It reads ahead, so that one pass over a log will do. */
final class NoReturns {
    private static final int READ_AHEAD = 1000;

    /** A narrower arc without returns is more likely glass or a dark surface than open space, and frees nothing. */
    private static final double OPEN_ARC = Math.PI / 2;

    private final boolean given;
    private final Consumer<Scan> consumer;
    private final RangeLimit found = new RangeLimit();
    private final Queue<Scan> waiting = new ArrayDeque<>();
    private double ceiling;

    /** Without a longest range, it is found from the scans. */
    NoReturns(OptionalDouble longestRange, Consumer<Scan> consumer) {
        this.given = longestRange.isPresent();
        this.ceiling = longestRange.orElse(WindowGrid.USUAL_MAX_RANGE);
        this.consumer = consumer;
    }

    /** Takes the longest range that the log states. */
    void declare(double metres) {
        ceiling = !given && metres > 0 ? Math.min(ceiling, metres) : ceiling;
    }

    void add(Scan scan) {
        if (!given) {
            found.add(scan, ceiling);
        }
        waiting.add(scan);
        if (waiting.size() > READ_AHEAD) {
            passOn();
        }
    }

    void finish() {
        while (!waiting.isEmpty()) {
            passOn();
        }
    }

    List<String> notices() {
        return Stream.concat(
                        found.limit().stream()
                                .mapToObj(limit -> "readings from " + NumberText.shortest(limit)
                                        + " m up are taken as the scanner's limit, where nothing returned; if they are"
                                        + " walls, give a longer --max-range"),
                        found.roundWall().stream()
                                .mapToObj(reading -> "every beam reads " + NumberText.shortest(reading)
                                        + " m, which is taken as a round wall; if it is the scanner's limit, give it"
                                        + " as --max-range"))
                .toList();
    }

    private void passOn() {
        Scan scan = waiting.remove();
        double limit = found.limit().orElse(ceiling);
        double step = scan.angle(1) - scan.angle(0);
        double[] ranges =
                IntStream.range(0, scan.beams()).mapToDouble(scan::range).toArray();
        for (int from = 0, to; from < ranges.length; from = to + 1) {
            to = from;
            while (to < ranges.length && ranges[to] >= limit) {
                to++;
            }
            if ((to - from - 1) * step < OPEN_ARC) {
                Arrays.fill(ranges, from, to, Double.NaN);
            }
        }
        consumer.accept(Scan.of(scan.x(), scan.y(), scan.angle(0), step, ranges).withMaxRange(limit));
    }
}
