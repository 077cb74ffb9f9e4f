/**
 * The experiments on the paper of Hammer, Nebel, Riedel and Villmann. They may change in any version.
 *
 * <p>{@code GaussianToy}, {@code Tecator} and {@code FiveFold} are one experiment each. {@code Tecator} fits a {@code
 * Sweep} over α and draws with {@code Spectra}. {@code Measures} computes the reported figures.
 */
@NullMarked
package dev.ansatz.lvq.paper;

import org.jspecify.annotations.NullMarked;
