/**
 * Experiments on the sparse-spectrum model, whose paper has none. Each public class is one experiment.
 *
 * <p>{@code PriorSparsity} draws from the prior alone. {@code PlantedChain} and {@code Rings} recover the known chain
 * of {@code PlantedModel}, which also fits the Baum-Welch baseline. {@code Molecules} runs on molecular trajectories.
 */
@NullMarked
package dev.ansatz.hmm.paper;

import org.jspecify.annotations.NullMarked;
