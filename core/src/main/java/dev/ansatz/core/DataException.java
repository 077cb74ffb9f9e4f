package dev.ansatz.core;

/** The data cannot be read or used. The message says what is wrong, where, and what to do. */
public final class DataException extends IllegalArgumentException {
    /** Creates the exception. */
    public DataException(String message) {
        super(message);
    }

    /** Creates the exception with the failure that led to it. */
    public DataException(String message, Throwable cause) {
        super(message, cause);
    }
}
