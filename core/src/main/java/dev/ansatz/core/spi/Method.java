package dev.ansatz.core.spi;

import dev.ansatz.core.data.Input;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorModel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A learning method, as the command line and model files see it. List implementations in
 * {@code META-INF/services/dev.ansatz.core.spi.Method}.
 *
 * @param <D> the data that it learns from
 * @param <T> its trainer
 * @param <M> its model
 */
public interface Method<D, T extends Trainer<D, M>, M extends VectorModel> extends ModelKind<M> {
    /** Returns the name on the command line, in lower case with hyphens. */
    String name();

    /** Returns what the method is for, in a line. */
    String description();

    /** Returns the kind of data that it takes. */
    Input<D> input();

    /** Returns the kind of data that it takes with these options. */
    default Input<D> inputFor(T trainer) {
        return input();
    }

    /** Returns what its models are for. The type of model in its {@link #format()} says so. */
    default Task task() {
        return Task.of(format().type());
    }

    /** For a regressor: returns the method with the same options that should take over if the label holds classes. */
    default Optional<String> forClasses() {
        return Optional.empty();
    }

    /** Returns the trainer with its default options. */
    T defaults();

    /** Returns its options. Those named seed, max-iterations and tolerance should mean what they do elsewhere. */
    List<Option<T>> options();

    /** Returns a few values of a model, numbers or text, that {@code ansatz fit} should print beside the usual ones. */
    default Fields summary(M model) {
        return Fields.empty();
    }

    /** Starts the report of a fit, for a trainer that binds its own options in place of using the toolkit. */
    default FitReport startReport(T trainer) {
        Map<String, String> values = new LinkedHashMap<>();
        options().forEach(option -> values.put(option.name(), option.valueIn(trainer)));
        return FitReport.of(name(), values);
    }
}
