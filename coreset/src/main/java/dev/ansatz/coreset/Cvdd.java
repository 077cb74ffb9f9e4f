package dev.ansatz.coreset;

import dev.ansatz.core.toolkit.options.Settings;

/**
 * Core vector data description (CVDD). It solves the problem of {@link Svdd} to a relative error ε, by adding the worst
 * violated constraint to a core set, one at a time. With prior knowledge it is CVDD-C.
 *
 * <p>Chu, Tsang and Kwok (2004), <cite>Scaling up support vector data description by using core-sets</cite>.
 */
public final class Cvdd extends OneClassTrainer<Cvdd> {
    private Cvdd(Settings settings) {
        super("cvdd", settings, Cvdd::new);
    }

    /** Returns the trainer that trusts every row, with ε = 0.005 and a core set of at most 1000 rows. */
    public static Cvdd defaults() {
        return new Cvdd(Settings.NONE).withEpsilon(0.005).withMaxVectors(1000);
    }
}
