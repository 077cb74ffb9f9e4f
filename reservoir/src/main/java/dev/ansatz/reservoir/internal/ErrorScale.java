package dev.ansatz.reservoir.internal;

/**
 * The size of error to expect of each forecast of one channel and horizon: an exponential moving average of the
 * absolute errors that are known when the forecast is made. All values are standardised.
 *
 * @param usual the mean absolute error in training, from which the average starts
 * @param naive that of repeating the last value, from which it starts during the warm-up
 * @param warmUp the steps of a series that the forecaster needs before it is as good as usual
 */
record ErrorScale(double usual, double naive, int warmUp) {
    static final double SMALLEST = 1e-6;

    /** The average spans this many errors, and four more for each step ahead, since those errors overlap. */
    private static final int SPAN = 25;

    /** The weight of the usual error, which keeps a calm stretch from closing the intervals. */
    private static final double USUAL_WEIGHT = 0.2;

    /** An error counts as at most this many times the scale, so that one spike widens few intervals. */
    private static final double LARGEST_RATIO = 6;

    /**
     * Returns the scale of the forecast that is made at each step.
     *
     * @param values the series, with NaN for a missing value
     * @param errors the absolute error of each step's forecast, or NaN if its target is missing
     */
    double[] of(double[] values, double[] errors, int ahead) {
        double[] scales = new double[values.length];
        double[] widening = new double[values.length];
        double average = Math.max(usual, naive);
        int first = 0;
        while (first < values.length && Double.isNaN(values[first])) {
            scales[first++] = Math.max(1, average);
        }
        int missing = 0;
        for (int step = first; step < values.length; step++) {
            int phaseStart = step - first < warmUp ? first : first + warmUp;
            average = step == first + warmUp ? usual : average;
            int origin = step - ahead;
            if (origin >= phaseStart && !Double.isNaN(errors[origin])) {
                double error = Math.min(errors[origin] / widening[origin], LARGEST_RATIO * blended(average));
                average += (error - average) / (SPAN + 4.0 * ahead);
            }
            // After missing values a forecast reaches further. Its error grows like a random walk's, up to the
            // standard deviation of the channel.
            missing = Double.isNaN(values[step]) ? missing + 1 : 0;
            double scale = blended(average);
            widening[step] = Math.min(Math.sqrt(1 + (double) missing / ahead), Math.max(1, 1 / scale));
            scales[step] = scale * widening[step];
        }
        return scales;
    }

    private double blended(double average) {
        return Math.max(SMALLEST, USUAL_WEIGHT * usual + (1 - USUAL_WEIGHT) * average);
    }
}
