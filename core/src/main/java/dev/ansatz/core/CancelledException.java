package dev.ansatz.core;

import java.util.concurrent.CancellationException;

/** A computation was cancelled through its {@link Run}, or its thread was interrupted. */
public final class CancelledException extends CancellationException {
    /** Creates the exception. */
    public CancelledException() {
        super("the computation was cancelled");
    }
}
