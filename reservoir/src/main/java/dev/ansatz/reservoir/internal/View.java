package dev.ansatz.reservoir.internal;

/**
 * A group of a series' features that gets one weight.
 *
 * @param kind what the features are
 * @param scale the time scale of the reservoir whose states are pooled, or 0
 * @param order what drives that reservoir, as an index into {@link SeriesFeatures#ORDERS}, or 0
 */
record View(Kind kind, int scale, int order) {
    /** The kinds of features. */
    enum Kind {
        READ_OUTS("read-outs", 0.2),
        VALUES("values", 0.1),
        SHARES("shares", 1),
        QUARTERS("shares by quarter", 0.5),
        PEAKS("peaks", 0.25);

        private final String title;
        private final double prior;

        Kind(String title, double prior) {
            this.title = title;
            this.prior = prior;
        }

        String title() {
            return title;
        }

        /** Returns the weight that all views of this kind start from together. */
        double prior() {
            return prior;
        }

        /** Tells whether the features are pooled states, each of which is standardised on its own. */
        boolean isPooled() {
            return this != READ_OUTS && this != VALUES;
        }
    }
}
