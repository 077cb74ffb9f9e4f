package dev.ansatz.coreset;

/** How a one-class model keeps to the knowledge that a feature may rise or fall as far as a limit. */
public enum Trends {
    /**
     * Each Gaussian is stretched along the feature to the limit. That is exact at any width, and needs no more terms.
     */
    STRETCH,
    /** The slope of the normality is constrained at points called knots, as in CVDD-C. That needs wide Gaussians. */
    KNOTS
}
