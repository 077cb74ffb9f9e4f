package dev.ansatz.cli.streams;

import dev.ansatz.core.spi.Figure;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The lowest and highest values of a stream in bins of equal length, which is all that a plot can show of it. Its
 * memory is constant: when the stream outgrows the bins, they merge in pairs. No spike is lost that way.
 */
final class Envelope {
    static final int MOST_BINS = 1024;

    private final double[] lowest = new double[MOST_BINS];
    private final double[] highest = new double[MOST_BINS];
    private long binLength = 1;
    private long steps;

    Envelope() {
        Arrays.fill(lowest, Double.NaN);
        Arrays.fill(highest, Double.NaN);
    }

    /** Returns the envelope of a number of values. */
    static Envelope of(int count, IntToDoubleFunction value) {
        Envelope envelope = new Envelope();
        IntStream.range(0, count).mapToDouble(value).forEach(envelope::add);
        return envelope;
    }

    /** Takes the next step's value, or NaN if it has none. */
    void add(double value) {
        if (steps == MOST_BINS * binLength) {
            Arrays.setAll(
                    lowest, bin -> bin < MOST_BINS / 2 ? least(lowest[2 * bin], lowest[2 * bin + 1]) : Double.NaN);
            Arrays.setAll(
                    highest, bin -> bin < MOST_BINS / 2 ? most(highest[2 * bin], highest[2 * bin + 1]) : Double.NaN);
            binLength *= 2;
        }
        int bin = (int) (steps++ / binLength);
        lowest[bin] = least(lowest[bin], value);
        highest[bin] = most(highest[bin], value);
    }

    /** Returns the steps in a bin, a power of 2. */
    long binLength() {
        return binLength;
    }

    int bins() {
        return (int) ((steps + binLength - 1) / binLength);
    }

    /** Returns each bin's lowest value, or NaN if it has none. */
    double[] lowest() {
        return Arrays.copyOf(lowest, bins());
    }

    /** Returns each bin's highest value, or NaN if it has none. */
    double[] highest() {
        return Arrays.copyOf(highest, bins());
    }

    /** Returns a series through both extremes of each bin, given the bins' places. */
    Figure.Series series(String name, Figure.Style style, int group, double[] places) {
        int points = binLength == 1 ? 1 : 2;
        return new Figure.Series(
                name,
                style,
                group,
                IntStream.range(0, points * bins())
                        .mapToDouble(point -> places[point / points])
                        .toArray(),
                IntStream.range(0, points * bins())
                        .mapToDouble(point -> (point % 2 == 0 ? lowest : highest)[point / points])
                        .toArray());
    }

    private static double least(double one, double other) {
        return Double.isNaN(one) || other < one ? other : one;
    }

    private static double most(double one, double other) {
        return Double.isNaN(one) || other > one ? other : one;
    }
}
