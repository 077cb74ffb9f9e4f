package dev.ansatz.reservoir;

/**
 * The distribution of reservoir states over which two read-outs are compared. Their squared distance d² is the mean
 * squared difference of their outputs. Below, Δ is the difference of their weights, and z a state followed by a 1.
 */
public enum Distance {
    /** States uniform on [−1, 1]: d² = Σ Δᵢ²/3, plus the square of the intercepts' difference. */
    UNIFORM,
    /** The states z that occur in training: d² = Δᵀ (mean of z zᵀ) Δ. */
    SAMPLED
}
