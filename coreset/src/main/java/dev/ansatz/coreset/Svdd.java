package dev.ansatz.coreset;

import dev.ansatz.core.toolkit.options.Settings;

/**
 * Support vector data description with squared slack, solved exactly: ε is 0. With prior knowledge it is SVDD-C.
 *
 * <p>Tax and Duin (2004), <cite>Support vector data description</cite>.
 */
public final class Svdd extends OneClassTrainer<Svdd> {
    private Svdd(Settings settings) {
        super("svdd", settings, Svdd::new);
    }

    /** Returns the trainer that trusts every row, with at most 2000 support vectors. */
    public static Svdd defaults() {
        return new Svdd(Settings.NONE);
    }
}
