package dev.ansatz.core.data;

/** How a pipeline scales its features. */
public enum Scaling {
    /** Each feature gets mean 0 and standard deviation 1 over the training rows. */
    STANDARD,
    /** Like {@link #STANDARD}, but extreme values such as −9999 do not affect the mean and the deviation. */
    ROBUST,
    /** The values stay as they are: right for spectra, pixels and whatever else shares one unit. */
    NONE,
    /**
     * Each feature is multiplied by its inverse document frequency, which is larger the fewer rows have it, and each
     * row then gets length 1. It is right for counts of words, and leaves zeros as they are.
     */
    TF_IDF
}
