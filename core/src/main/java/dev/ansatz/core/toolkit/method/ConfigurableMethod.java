package dev.ansatz.core.toolkit.method;

import dev.ansatz.core.data.Input;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorModel;
import dev.ansatz.core.spi.BasicMethod;
import dev.ansatz.core.spi.ModelFormat;

/**
 * The provider of a method whose trainer is {@link Configurable}. It takes the method's name and options from that
 * trainer.
 *
 * @param <D> the data that it learns from
 * @param <T> its trainer
 * @param <M> its model
 */
public abstract class ConfigurableMethod<D, T extends Configurable<T> & Trainer<D, M>, M extends VectorModel>
        extends BasicMethod<D, T, M> {
    /** Creates the provider from a one-line description, the kind of input, the default trainer and the format. */
    protected ConfigurableMethod(String description, Input<D> input, T defaults, ModelFormat<M> format) {
        super(defaults.methodName(), description, input, defaults, defaults.options(), format);
    }
}
