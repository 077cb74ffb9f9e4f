package dev.ansatz.core.learn;

/**
 * A model that gives each item a number.
 *
 * @param <X> the type of an item
 */
public interface Regressor<X> extends Model {
    /** Returns the predicted number. */
    double predict(X item);
}
