package dev.ansatz.core.learn;

/**
 * A model that gives each item another form.
 *
 * @param <X> the form that goes in
 * @param <Y> the form that comes out
 */
public interface Transformer<X, Y> extends Model {
    /** Returns the item's new form. */
    Y transform(X item);
}
