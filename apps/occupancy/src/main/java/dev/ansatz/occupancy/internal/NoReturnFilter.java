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

/**
 * Marks the beams without a return in each scan, and passes the scans on. It reads ahead, so that it can detect the
 * scanner's maximum range in the same pass.
 */
final class NoReturnFilter {
    private static final int READ_AHEAD = 1000;

    /**
     * The least arc of beams without a return that counts as open space. A narrower one is more likely glass or a dark
     * surface, and frees nothing.
     */
    private static final double OPEN_ARC = Math.PI / 2;

    /** No scanner's code for a beam without a return is this many times its limit. */
    private static final double FAR_BEYOND = 3;

    private final boolean given;
    private boolean declared;
    private final Consumer<Scan> consumer;
    private final MaxRangeDetector found = new MaxRangeDetector();
    private final Queue<Scan> waiting = new ArrayDeque<>();
    private double ceiling;
    private long readings;
    private long farBeyond;

    /** Takes the maximum range, or nothing if it is to be detected from the scans. */
    NoReturnFilter(OptionalDouble longestRange, Consumer<Scan> consumer) {
        this.given = longestRange.isPresent();
        this.ceiling = longestRange.orElse(WindowGrid.DEFAULT_MAX_RANGE);
        this.consumer = consumer;
    }

    /** Takes a maximum range that the log states. Of several, the shortest holds. */
    void declare(double metres) {
        if (!given && metres > 0 && Double.isFinite(metres)) {
            ceiling = declared ? Math.min(ceiling, metres) : metres;
            declared = true;
        }
    }

    /** Returns the reading from which nothing returned. */
    double limit() {
        return found.limit().orElse(ceiling);
    }

    void add(Scan scan) {
        if (!given) {
            found.add(scan, ceiling);
            for (int beam = 0; beam < scan.beams(); beam++) {
                double range = scan.range(beam);
                readings += range < ScanLines.NO_RETURN ? 1 : 0;
                farBeyond += range < ScanLines.NO_RETURN && range > FAR_BEYOND * ceiling ? 1 : 0;
            }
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
        if (2 * farBeyond > readings) {
            return List.of("most readings lie far beyond the limit of " + NumberText.shortest(ceiling)
                    + " m, and count as no return; ranges must be in metres, or else raise option `max-range`");
        }
        return Stream.concat(
                        found.limit().stream()
                                .mapToObj(limit -> "readings from " + NumberText.shortest(limit)
                                        + " m up are taken as the scanner's limit, where nothing returned; if they are"
                                        + " walls, raise option `max-range`"),
                        found.roundWall().stream()
                                .mapToObj(reading -> "every beam reads " + NumberText.shortest(reading)
                                        + " m, which is taken as a round wall; if it is the scanner's limit, give it"
                                        + " as option `max-range`"))
                .toList();
    }

    private void passOn() {
        Scan scan = waiting.remove();
        double limit = limit();
        double step = scan.angle(1) - scan.angle(0);
        double[] ranges =
                IntStream.range(0, scan.beams()).mapToDouble(scan::range).toArray();
        for (int from = 0, to; from < ranges.length; from = to + 1) {
            to = from;
            while (to < ranges.length && ranges[to] >= limit) {
                to++;
            }
            if ((to - from - 1) * Math.abs(step) < OPEN_ARC) {
                Arrays.fill(ranges, from, to, Double.NaN);
            }
        }
        consumer.accept(Scan.of(scan.x(), scan.y(), scan.angle(0), step, ranges)
                .withMaxRange(limit)
                .withTime(scan.time()));
    }
}
