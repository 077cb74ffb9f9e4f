package dev.ansatz.occupancy.internal;

import dev.ansatz.occupancy.Scan;
import java.util.BitSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/**
 * Detects the maximum range: the reading by which a scanner says that nothing returned. It is the longest of the log,
 * and neighbouring beams repeat it exactly: over a wider arc than a flat wall could fill, or wherever the robot goes.
 */
final class MaxRangeDetector {
    /** Readings from this share of the longest up are candidates, since some scanners have several such values. */
    private static final double NEAR_LONGEST = 0.99;

    private static final int FEWEST_BEAMS = 3;

    /** The coarsest rounding of ranges to reckon with, in metres. */
    private static final double ROUNDING = 0.05;

    private static final double MOVED = 0.5;

    /** The limits of widespread scanners, in metres: Hokuyo's URG-04LX and UTM-30LX, and SICK's LMS 200 in mm. */
    private static final double[] USUAL_LIMITS = {4.095, 5.6, 30, 8.187, 32.763};

    private final NavigableMap<Double, Arcs> arcsByReading = new TreeMap<>();
    private double longest;

    /** The runs of neighbouring beams that had one reading. */
    private static final class Arcs {
        private final Scan first;
        private final BitSet beams = new BitSet();
        private double widest;
        private boolean moved;

        Arcs(Scan first) {
            this.first = first;
        }

        void add(Scan scan, int from, int to) {
            beams.set(from, to);
            widest = Math.max(widest, Math.abs(scan.angle(to - 1) - scan.angle(from)));
            moved |= Math.hypot(scan.x() - first.x(), scan.y() - first.y()) > MOVED;
        }

        /**
         * Tells whether every beam of a standing robot had this reading. A round wall and an open field then give the
         * same scans.
         */
        boolean couldBeRoundWall() {
            return !moved && beams.cardinality() == first.beams();
        }

        boolean isLimit(double reading) {
            boolean usual = DoubleStream.of(USUAL_LIMITS).anyMatch(limit -> Math.abs(limit - reading) < 0.01);
            boolean curved = widest > 2 * Math.acos(Math.max(0, 1 - ROUNDING / reading));
            return usual || moved || (curved && !couldBeRoundWall());
        }
    }

    /** Takes note of a scan's readings below a ceiling. */
    void add(Scan scan, double ceiling) {
        for (int from = 0, to; from < scan.beams(); from = to) {
            double reading = scan.range(from);
            to = from + 1;
            while (to < scan.beams() && scan.range(to) == reading) {
                to++;
            }
            longest = reading < ceiling ? Math.max(longest, reading) : longest;
            if (reading < ceiling && reading >= NEAR_LONGEST * longest && to - from >= FEWEST_BEAMS) {
                arcsByReading.computeIfAbsent(reading, unseen -> new Arcs(scan)).add(scan, from, to);
            }
        }
        arcsByReading.headMap(NEAR_LONGEST * longest).clear();
    }

    /** Returns the reading from which nothing returned, as far as the scans so far show one. */
    OptionalDouble limit() {
        return arcsByReading.entrySet().stream()
                .filter(entry -> entry.getValue().isLimit(entry.getKey()))
                .mapToDouble(Map.Entry::getKey)
                .min();
    }

    /** Returns the reading of a round wall that may as well be the scanner's limit. */
    OptionalDouble roundWall() {
        return arcsByReading.entrySet().stream()
                .filter(entry -> entry.getValue().couldBeRoundWall() && limit().isEmpty())
                .mapToDouble(Map.Entry::getKey)
                .min();
    }
}
