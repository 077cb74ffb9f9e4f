package dev.ansatz.core;

/** A model file is missing, damaged, too new, or holds another kind of model than was asked for. */
public final class ModelFileException extends RuntimeException {
    /** Creates the exception. */
    public ModelFileException(String message) {
        super(message);
    }

    /** Creates the exception with the failure that led to it. */
    public ModelFileException(String message, Throwable cause) {
        super(message, cause);
    }
}
