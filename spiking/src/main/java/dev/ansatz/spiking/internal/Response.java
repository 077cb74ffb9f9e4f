package dev.ansatz.spiking.internal;

/**
 * How a membrane responds to one kind of synapse. A current g that decays with τₛ drives τ dv/dt = g − v. From g = 1
 * and v = 0 this gives the postsynaptic potential τₛ/(τₛ − τ) (exp(−s/τₛ) − exp(−s/τ)), whose limit for τₛ = τ is (s/τ)
 * exp(−s/τ). With τₛ = 0 there is no current, and the potential jumps by the weight.
 *
 * <p>The methods take the two decays over the span s, since their callers have them already.
 */
final class Response {
    /** Time constants within this ratio of each other would lose digits in the difference of exponentials. */
    private static final double CLOSE = 0.02;

    private final boolean jumps;
    private final double leak;
    private final double rate;
    private final boolean close;
    private final double amplitude;

    Response(double tau, double synapticTau) {
        this.jumps = synapticTau == 0;
        this.leak = leakOf(tau);
        this.rate = jumps ? 0 : 1 / synapticTau;
        this.close = !jumps && Math.abs(rate - leak) < CLOSE * leak;
        this.amplitude = jumps || close ? 0 : leak / (leak - rate);
    }

    /** Returns 1/τ, kept finite. */
    static double leakOf(double tau) {
        return Math.min(1 / tau, 1e100);
    }

    boolean jumps() {
        return jumps;
    }

    /** Returns 1/τₛ, or 0 if there is no current. */
    double rate() {
        return rate;
    }

    /** Returns the share of the current that is left after a span. */
    double decay(double span) {
        return jumps ? 1 : Math.exp(-span * rate);
    }

    /** Returns the postsynaptic potential of a unit current. */
    double potential(double span, double membraneDecay, double currentDecay) {
        if (!close) {
            return amplitude * (currentDecay - membraneDecay);
        }
        double difference = Math.abs(rate - leak);
        double effectiveSpan = difference == 0 ? span : -Math.expm1(-difference * span) / difference;
        return leak * effectiveSpan * Math.max(membraneDecay, currentDecay);
    }

    /**
     * Returns a particular solution of the membrane's equation for a unit current. Where it can, that is a multiple of
     * the current alone, which stays accurate however far the two decays have drifted apart.
     */
    double particular(double span, double membraneDecay, double currentDecay) {
        return close ? potential(span, membraneDecay, currentDecay) : amplitude * currentDecay;
    }

    /** Returns the most that a unit weight ever adds to the potential. */
    double peak() {
        return jumps ? 1 : peakWithin(Double.POSITIVE_INFINITY);
    }

    /** Returns the most that a unit current adds to the potential within a span. */
    double peakWithin(double span) {
        if (jumps) {
            return 0;
        }
        double excess = (rate - leak) / leak;
        double top = (excess == 0 ? 1 : (close ? Math.log1p(excess) : Math.log(rate / leak)) / excess) / leak;
        double time = Math.min(span, top);
        return potential(time, Math.exp(-time * leak), decay(time));
    }
}
