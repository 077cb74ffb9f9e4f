package dev.ansatz.core.eval;

import dev.ansatz.core.data.Sequences;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Finds the season of the seasonal naive forecast from the data, so that the baseline does not depend on the model. */
final class NaiveSeason {
    private static final int LONGEST = 2500;

    /** Each lag is scored on about this many of the latest steps. */
    private static final int SCORED_STEPS = 5000;

    private NaiveSeason() {}

    /**
     * Returns the lag at which a channel repeats best, if it does so a fifth better than at some shorter lag. Multiples
     * of a season are about as good, so the shortest dip within 5 % of the best is taken.
     */
    static OptionalInt of(Sequences data, int channel) {
        int longest = IntStream.range(0, data.size())
                .map(index -> data.get(index).rows())
                .max()
                .orElse(0);
        int last = Math.min(LONGEST, longest / 2);
        double[] errors = IntStream.rangeClosed(0, last + 1)
                .mapToDouble(lag -> error(data, channel, lag))
                .toArray();
        IntStream.Builder found = IntStream.builder();
        double worst = 0;
        for (int lag = 2; lag <= last; lag++) {
            worst = errors[lag - 1] > worst ? errors[lag - 1] : worst;
            if (errors[lag] < 0.8 * worst && errors[lag] <= Math.min(errors[lag - 1], errors[lag + 1])) {
                found.add(lag);
            }
        }
        int[] dips = found.build().toArray();
        double best = IntStream.of(dips).mapToDouble(lag -> errors[lag]).min().orElse(0);
        double rounding = 1e-9 * worst;
        return IntStream.of(dips)
                .filter(lag -> errors[lag] <= 1.05 * best + rounding)
                .findFirst();
    }

    /** Returns the mean absolute difference of values that lie this far apart, or NaN if there are none. */
    private static double error(Sequences data, int channel, int lag) {
        double sum = 0;
        int count = 0;
        for (int index = data.size() - 1; index >= 0 && count < SCORED_STEPS; index--) {
            var series = data.get(index);
            for (int step = series.rows() - 1; step >= lag && count < SCORED_STEPS; step--) {
                double difference = Math.abs(series.get(step, channel) - series.get(step - lag, channel));
                if (!Double.isNaN(difference)) {
                    sum += difference;
                    count++;
                }
            }
        }
        return sum / count;
    }
}
