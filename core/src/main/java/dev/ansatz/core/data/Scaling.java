package dev.ansatz.core.data;

/** How a pipeline scales its features. */
public enum Scaling {
    /** Each feature gets mean 0 and standard deviation 1 over the training rows. */
    STANDARD,
    /** The values stay as they are: right for spectra, pixels and whatever else shares one unit. */
    NONE
}
