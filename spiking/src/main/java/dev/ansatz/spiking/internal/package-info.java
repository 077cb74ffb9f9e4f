/**
 * The event loop, and the storage of networks. No other module may use them.
 *
 * <p>Start with {@code EventLoop}, which {@code EventDrivenSimulation} drives. It takes events from an {@code
 * EventQueue} and a {@code PoissonStream}, delivers them to the {@code Membranes}, and writes spikes to a {@code
 * SpikeLog}. {@code StdpTraces} change the {@code SynapticWeights}, {@code DelayShifts} change the delays, and {@code
 * DecimalTime} keeps times exact.
 *
 * <p>Neurons that fire only at arrivals have {@code ScaledMembranes} if they share a time constant, and otherwise
 * {@code PlainMembranes}. Neurons with currents have {@code CurrentMembranes}, which keep their states by a {@code
 * Propagator}, built on the {@code Response} to each kind of synapse, and find crossings on a {@code Trajectory}.
 *
 * <p>A network is an {@code ArrayNetwork}, whose {@code Connectivity} is made from {@code Projection}s by {@code
 * ConnectivitySort}. {@code NetworkKind} is the provider that stores it.
 */
@NullMarked
package dev.ansatz.spiking.internal;

import org.jspecify.annotations.NullMarked;
