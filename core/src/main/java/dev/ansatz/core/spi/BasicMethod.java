package dev.ansatz.core.spi;

import dev.ansatz.core.data.Input;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorModel;
import java.util.List;

/**
 * A {@link Method} whose fixed parts are given to the constructor, which leaves only {@link #describe} to write.
 *
 * @param <D> the data that it learns from
 * @param <T> its trainer
 * @param <M> its model
 */
public abstract class BasicMethod<D, T extends Trainer<D, M>, M extends VectorModel> implements Method<D, T, M> {
    private final String name;
    private final String description;
    private final Input<D> input;
    private final T defaults;
    private final List<Option<T>> options;
    private final ModelFormat<M> format;

    /** Creates the provider. The accessor of the same name returns each argument. */
    protected BasicMethod(
            String name,
            String description,
            Input<D> input,
            T defaults,
            List<Option<T>> options,
            ModelFormat<M> format) {
        this.name = name;
        this.description = description;
        this.input = input;
        this.defaults = defaults;
        this.options = List.copyOf(options);
        this.format = format;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public final Input<D> input() {
        return input;
    }

    @Override
    public final T defaults() {
        return defaults;
    }

    @Override
    public final List<Option<T>> options() {
        return options;
    }

    @Override
    public final ModelFormat<M> format() {
        return format;
    }
}
