package dev.ansatz.service.store;

/** The store could not be read or written, as on a full disk. Nothing that was stored before is lost. */
public final class StoreException extends RuntimeException {
    StoreException(Exception cause) {
        super("the store failed: " + cause.getMessage(), cause);
    }
}
