/**
 * The event loop, and the storage of networks. No other module may use them.
 *
 * <p>Start with {@code EventLoop}, which {@code EventDrivenSimulation} drives. It takes events from an {@code
 * EventQueue} and a {@code PoissonStream}, delivers them to the {@code Membranes}, and writes spikes to a {@code
 * SpikeLog}. {@code ScaledMembranes} are the fast kind, and {@code PlainMembranes} the general one. {@code StdpTraces}
 * change the {@code SynapticWeights}, and {@code DecimalTime} keeps times exact.
 *
 * <p>A network is an {@code ArrayNetwork}, whose {@code Connectivity} is made from {@code Projection}s by {@code
 * ConnectivitySort}. {@code NetworkKind} is the provider that stores it.
 */
@NullMarked
package dev.ansatz.spiking.internal;

import org.jspecify.annotations.NullMarked;
