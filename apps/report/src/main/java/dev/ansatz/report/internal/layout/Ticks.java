package dev.ansatz.report.internal.layout;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * An axis with its ticks: round numbers in one format, as many as have room.
 *
 * @param low the value at its start
 * @param high the value at its end
 * @param values where the ticks are
 * @param labels what they say
 */
record Ticks(double low, double high, List<Double> values, List<String> labels) {
    private static final int[] STEPS = {1, 2, 5};
    private static final double ROOM_ACROSS = 44;
    private static final double ROOM_UP = 26;
    private static final double GAP = 12;
    private static final double WIDEST_NAME = 110;

    /** Ticks that are yet to be fitted to the length of their axis. */
    @FunctionalInterface
    interface Rule {
        Ticks along(double length, boolean across);
    }

    /** Returns how far along the axis a value lies, from 0 to 1. */
    double share(double value) {
        // Halves cannot overflow.
        return (value / 2 - low / 2) / (high / 2 - low / 2);
    }

    /** Puts ticks at multiples of 1, 2 or 5 times a power of ten. */
    static Rule linear(Extent extent) {
        return (length, across) -> {
            int finest = (int) Math.floor(Math.log10(extent.high() / 2 - extent.low() / 2)) - 1;
            for (int i = 0; ; i++) {
                int exponent = (extent.whole() ? Math.max(0, finest) : finest) + i / STEPS.length;
                BigDecimal step = BigDecimal.valueOf(STEPS[i % STEPS.length], -exponent);
                Ticks ticks = multiples(extent, step);
                int last = ticks.values.size() - 1;
                if (last < 9 && ticks.fit(length, across)) {
                    return ticks;
                }
                // No step leaves more room than ticks at both ends.
                if (last <= 2 && ticks.values.get(0) <= extent.low() && ticks.values.get(last) >= extent.high()) {
                    return ticks.every(Math.max(1, last));
                }
            }
        };
    }

    /** Puts ticks at powers of ten, and between them if those are few. The extent is that of the logarithms. */
    static Rule logarithmic(Extent logarithms) {
        double margin = Math.max(0, 0.8 - (logarithms.high() - logarithms.low())) / 2;
        double low = logarithms.low() - margin;
        double high = logarithms.high() + margin;
        return (length, across) -> {
            List<Double> values = new ArrayList<>();
            List<String> labels = new ArrayList<>();
            boolean plain = low > -5 && high < 6;
            for (int exponent = (int) Math.floor(low); exponent <= high; exponent++) {
                for (int step : high - low < 2.2 ? STEPS : new int[] {1}) {
                    double value = exponent + Math.log10(step);
                    if (value >= low && value <= high) {
                        values.add(value);
                        labels.add(
                                plain
                                        ? BigDecimal.valueOf(step, -exponent).toPlainString()
                                        : minus(step + "e" + exponent));
                    }
                }
            }
            return new Ticks(low, high, values, labels).thinned(length, across);
        };
    }

    /** Puts names at 0, 1, 2 and so on, or at every few of them if they are too many. */
    static Rule named(List<String> names, Extent values) {
        return (length, across) -> {
            double least = across ? Math.min(WIDEST_NAME, Labels.widest(names)) + GAP / 2 : Labels.LINE;
            int stride = roundStride(names.size() * least / length);
            List<Integer> shown = IntStream.range(0, names.size())
                    .filter(i -> i % stride == 0)
                    .boxed()
                    .toList();
            double width = across ? Math.max(WIDEST_NAME, length / names.size() - GAP) : WIDEST_NAME;
            return new Ticks(
                            Math.min(0, values.low()) - 0.5,
                            Math.max(names.size() - 1, values.high()) + 0.5,
                            shown.stream().map(Integer::doubleValue).toList(),
                            Labels.names(shown.stream().map(names::get).toList(), width))
                    .thinned(length, across);
        };
    }

    /** Returns the least of 1, 2, 3, 5, 10, 20, 30, 50 and so on that is at least this. */
    static int roundStride(double least) {
        for (int power = 1; ; power *= 10) {
            for (int step : new int[] {1, 2, 3, 5}) {
                if (step * power >= least - 1e-9) {
                    return step * power;
                }
            }
        }
    }

    private Ticks thinned(double length, boolean across) {
        int stride = 1;
        while (!every(stride).leave(across ? Labels.widest(labels) + GAP / 2 : Labels.LINE, length)) {
            stride++;
        }
        return every(stride);
    }

    private Ticks every(int stride) {
        List<Integer> kept = IntStream.range(0, values.size())
                .filter(i -> i % stride == 0)
                .boxed()
                .toList();
        return new Ticks(
                low,
                high,
                kept.stream().map(values::get).toList(),
                kept.stream().map(labels::get).toList());
    }

    private boolean fit(double length, boolean across) {
        double room = values.size() > 3 ? (across ? ROOM_ACROSS : ROOM_UP) : Labels.LINE;
        return leave(Math.max(room, across ? Labels.widest(labels) + GAP : 0), length);
    }

    private boolean leave(double room, double length) {
        return IntStream.range(1, values.size())
                .allMatch(i -> length * (share(values.get(i)) - share(values.get(i - 1))) >= room);
    }

    /** Returns the multiples within the extent, which grows if it holds fewer than two. */
    private static Ticks multiples(Extent extent, BigDecimal step) {
        BigDecimal low = BigDecimal.valueOf(extent.low());
        BigDecimal high = BigDecimal.valueOf(extent.high());
        long first = low.divide(step, 0, RoundingMode.CEILING).longValue();
        long last = high.divide(step, 0, RoundingMode.FLOOR).longValue();
        if (last <= first) {
            first = low.divide(step, 0, RoundingMode.FLOOR).longValue();
            last = high.divide(step, 0, RoundingMode.CEILING).longValue();
        }
        List<BigDecimal> ticks = LongStream.rangeClosed(first, last)
                .mapToObj(multiple -> step.multiply(BigDecimal.valueOf(multiple)))
                .filter(tick -> Double.isFinite(tick.doubleValue()))
                .toList();
        List<Double> values = ticks.stream().map(BigDecimal::doubleValue).toList();
        return new Ticks(
                Math.min(extent.low(), values.get(0)),
                Math.max(extent.high(), values.get(values.size() - 1)),
                values,
                format(ticks));
    }

    /** Gives all ticks the same decimals and, if they are very large or small, the same exponent. */
    private static List<String> format(List<BigDecimal> ticks) {
        BigDecimal largest = ticks.get(0).abs().max(ticks.get(ticks.size() - 1).abs());
        int exponent = largest.precision() - largest.scale() - 1;
        boolean plain = exponent >= -4 && (exponent < 6 || (largest.precision() > 3 && exponent < 13));
        return ticks.stream()
                .map(tick -> {
                    if (plain) {
                        return minus(tick.toPlainString());
                    }
                    return tick.signum() == 0
                            ? "0"
                            : minus(tick.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent);
                })
                .toList();
    }

    /** Replaces hyphens by minus signs. */
    static String minus(String number) {
        return number.replace('-', '−');
    }
}
