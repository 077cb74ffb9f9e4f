/**
 * An exact, event-driven simulator of spiking networks. Times are in milliseconds, and rates in Hz.
 *
 * <p>Start with {@link dev.ansatz.spiking.NetworkBuilder}, which adds {@link dev.ansatz.spiking.Population}s of a kind
 * of {@link dev.ansatz.spiking.Neuron}, connects them by a kind of {@link dev.ansatz.spiking.Synapse}, and builds an
 * immutable {@link dev.ansatz.spiking.Network}. A {@link dev.ansatz.spiking.Simulation} runs that. It takes and returns
 * {@link dev.ansatz.spiking.Spikes}, which {@link dev.ansatz.spiking.Coding} makes from values, learns by {@link
 * dev.ansatz.spiking.Stdp} and {@link dev.ansatz.spiking.DelayLearning}, and samples into a {@link
 * dev.ansatz.spiking.Recorder}. {@link dev.ansatz.spiking.Segmentation} is an application of all these, and {@link
 * dev.ansatz.spiking.Segmenter} chooses its parameters.
 */
@NullMarked
package dev.ansatz.spiking;

import org.jspecify.annotations.NullMarked;
