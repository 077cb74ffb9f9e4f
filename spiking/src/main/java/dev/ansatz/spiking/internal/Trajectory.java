package dev.ansatz.spiking.internal;

/**
 * The course of a potential v while no spike arrives, and its first crossing of a threshold θ. With the sum g of the
 * two synaptic currents, τ dv/dt = g − v.
 *
 * <p>The function (v − θ) exp(s/τ) has the sign of v − θ, and rises exactly while g is above θ. As a sum of two
 * exponentials, g turns at most once. So there are at most two stretches on which g is monotone, and on each a crossing
 * shows either at the end or where g falls through θ. That also finds a potential that crosses and falls back.
 *
 * <p>One object serves all neurons of the same time constants in turn.
 */
final class Trajectory {
    /** Enough for bisection alone to reach the resolution of a double. */
    private static final int MOST_STEPS = 100;
    /** Newton's method converges quadratically, so after a step this small, in time constants, rounding is left. */
    private static final double LAST_STEP = 1e-9;

    private final double leak;
    private final Response excitatory;
    private final Response inhibitory;
    private final double lastStep;

    private double initialPotential;
    private double initialExcitation;
    private double initialInhibition;
    private double threshold;

    // The state at the span that was evaluated last.
    private double potential;
    private double excitation;
    private double inhibition;

    Trajectory(double leak, Response excitatory, Response inhibitory) {
        this.leak = leak;
        this.excitatory = excitatory;
        this.inhibitory = inhibitory;
        this.lastStep = LAST_STEP / Math.max(leak, Math.max(excitatory.rate(), inhibitory.rate()));
    }

    /** Starts from a potential, an excitatory current of at least 0, and an inhibitory one of at most 0. */
    Trajectory from(double startPotential, double startExcitation, double startInhibition) {
        initialPotential = startPotential;
        initialExcitation = startExcitation;
        initialInhibition = startInhibition;
        return this;
    }

    /** Returns the span after which the potential first reaches a level, or infinity if not within the horizon. */
    double crossing(double level, double horizon) {
        if (initialPotential >= level) {
            return 0;
        }
        threshold = level;
        double ratio = -initialExcitation * excitatory.rate() / (initialInhibition * inhibitory.rate());
        // This is NaN or infinite if g never turns.
        double turn = Math.log(ratio) / (excitatory.rate() - inhibitory.rate());
        boolean turns = turn > 0 && turn < horizon;
        double first = crossingBetween(0, turns ? turn : horizon);
        return turns && first == Double.POSITIVE_INFINITY ? crossingBetween(turn, horizon) : first;
    }

    /** Searches a stretch that starts below the threshold, and on which g is monotone. */
    private double crossingBetween(double from, double to) {
        evaluate(from);
        boolean driven = excitation + inhibition > threshold;
        evaluate(to);
        double end = to;
        if (potential < threshold && driven && excitation + inhibition < threshold) {
            end = root(from, to, true);
            evaluate(end);
        }
        return potential >= threshold ? root(from, end, false) : Double.POSITIVE_INFINITY;
    }

    /**
     * Solves θ − g = 0 or v − θ = 0, where the left side rises through 0 once, by Newton's method. A step that would
     * leave the bracket is replaced by bisection.
     */
    private double root(double from, double to, boolean ofCurrent) {
        double low = from;
        double high = to;
        double span = from;
        for (int step = 0; step < MOST_STEPS; step++) {
            evaluate(span);
            double value = ofCurrent ? threshold - excitation - inhibition : potential - threshold;
            double slope = ofCurrent
                    ? excitation * excitatory.rate() + inhibition * inhibitory.rate()
                    : (excitation + inhibition - potential) * leak;
            if (value < 0) {
                low = span;
            } else {
                high = span;
            }
            double next = span - value / slope;
            boolean inside = slope > 0 && next >= low && next <= high;
            if (inside && Math.abs(next - span) <= lastStep) {
                return next;
            }
            span = inside ? next : (low + high) / 2;
        }
        return high;
    }

    private void evaluate(double span) {
        potential = initialPotential;
        excitation = initialExcitation;
        inhibition = initialInhibition;
        if (span > 0) {
            double decay = Math.exp(-span * leak);
            double excitatoryDecay = excitatory.decay(span);
            double inhibitoryDecay = inhibitory.decay(span);
            potential = potential * decay
                    + excitation * excitatory.potential(span, decay, excitatoryDecay)
                    + inhibition * inhibitory.potential(span, decay, inhibitoryDecay);
            excitation *= excitatoryDecay;
            inhibition *= inhibitoryDecay;
        }
    }
}
