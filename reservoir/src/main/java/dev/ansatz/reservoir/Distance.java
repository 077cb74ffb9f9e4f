package dev.ansatz.reservoir;

/** The distance of two read-outs is the mean squared difference of their outputs. This says over which states. */
public enum Distance {
    /** States uniform on [−1, 1]: d² = Σ Δᵢ²/3, plus the square of the intercepts' difference. */
    UNIFORM,
    /** The states z that occur in training: d² = Δᵀ (mean of z zᵀ) Δ. */
    SAMPLED
}
