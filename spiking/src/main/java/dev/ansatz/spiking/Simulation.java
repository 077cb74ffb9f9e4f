package dev.ansatz.spiking;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;

/**
 * An event-driven simulation of a network. There is no time step: it goes from one instant with events to the next. A
 * potential that reaches its threshold between arrivals is such an event, and its time is solved for.
 *
 * <ol>
 *   <li>All arrivals of an instant are added up before any neuron is tested, so inhibition cancels excitation.
 *   <li>A neuron that fired at s ignores jumps of its potential before s + refractory. One at exactly that time counts.
 *       Its synaptic currents take arrivals all the time.
 *   <li>A neuron fires if its potential has reached the threshold, or lacks under 1e-10 of the way from rest, which is
 *       rounding.
 *   <li>It fires at most once in an instant. Its potential is reset, and held until the refractory period ends.
 * </ol>
 *
 * <p>Decimal times are exact: a spike over delays of 0.1 and 0.2 arrives with one over a delay of 0.3. Learning changes
 * the synapses whose weight is not negative and not {@link Synapse#asFixed()}. A simulation is not thread-safe. Only
 * Ansatz implements this interface, and it may gain methods.
 */
public interface Simulation {

    /** Returns the present time, which the next run starts from. */
    double time();

    /**
     * Makes neurons fire at these times, whatever their state: inputs and teachers. They appear among the spikes.
     *
     * @throws DataException if a spike is before the present time or of an unknown neuron; then none is taken
     */
    Simulation force(Spikes spikes);

    /**
     * Sets whether a population fires only when forced, as outputs do while a teacher trains them. A muted neuron still
     * gathers potential, so {@link #rest} before it may fire again.
     */
    Simulation mute(Population population, boolean muted);

    /** Sets the most spikes that one run may have, which ends a runaway loop. The default is ten million. */
    Simulation limitSpikes(int limit);

    /** Like {@link #run(double, Run)}, without progress or cancellation. */
    default Spikes run(double duration) {
        return run(duration, Run.defaults());
    }

    /**
     * Simulates [time, time + duration) on this thread, and returns its spikes. Later events are kept, so two runs in a
     * row equal one long run.
     *
     * @throws DataException if there are more spikes than the limit, or a delay is lost in the rounding of the time;
     *     the spikes of a failed run are lost, so take a long one in parts
     */
    Spikes run(double duration, Run run);

    /**
     * Returns every neuron to rest, or to its reset value if it would fire at rest. It forgets synaptic currents,
     * refractory periods, traces and the spikes under way. Forced spikes that are still to come stay.
     */
    Simulation rest();

    /**
     * Starts STDP, with empty traces. A weight above a maximum that you have set is cut to that when it first changes.
     */
    Simulation learn(Stdp rule);

    /**
     * Starts to learn delays, with empty traces. It can run beside STDP, whose traces the first call empties too. From
     * then on a spike is one event for each of its synapses, which is slower.
     */
    Simulation learn(DelayLearning rule);

    /** Ends STDP and the learning of delays. */
    Simulation freeze();

    /**
     * Applies Hebb's rule: adds to each weight the learning rate times the spike counts of its source and of its
     * target.
     */
    Simulation applyHebb(Spikes window, double rate);

    /** Lowers the weights above a maximum to it. */
    Simulation clipWeights(double maximum);

    /** Scales each neuron's incoming weights to one sum, unless they are all 0. */
    Simulation rescaleWeights(double sum);

    /** Returns a neuron's present potential. */
    double potential(int neuron);

    /** Samples a neuron's potential from now on. */
    Recorder recordPotential(int neuron, double interval);

    /** Samples the weight from one neuron to another from now on. */
    Recorder recordWeight(int pre, int post, double interval);

    /** Returns the network with its present weights and delays. */
    Network network();
}
