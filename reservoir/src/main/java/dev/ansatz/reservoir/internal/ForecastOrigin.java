package dev.ansatz.reservoir.internal;

import dev.ansatz.core.toolkit.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A forecast origin: the step of one of the series from which forecasts are made. */
record ForecastOrigin(int series, int step) {
    /** A longer history is sampled, since this many origins suffice for a few dozen coefficients. */
    private static final int MOST_ORIGINS = 5000;

    /** Returns at most {@link #MOST_ORIGINS} steps of series with these lengths, in order. */
    static List<ForecastOrigin> sample(int[] lengths) {
        List<ForecastOrigin> origins = new ArrayList<>();
        int series = 0;
        int before = 0;
        for (int step : Seeds.sample(Arrays.stream(lengths).sum(), MOST_ORIGINS, Seeds.stream(0, 0))) {
            while (step >= before + lengths[series]) {
                before += lengths[series++];
            }
            origins.add(new ForecastOrigin(series, step - before));
        }
        return origins;
    }
}
