package dev.ansatz.core.toolkit.plan;

import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.SequenceModel;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorModel;
import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Method;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.spi.Plugins;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.options.Assignments;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * A method that was found by name, with its options set.
 *
 * @param method the method
 * @param trainer its trainer
 */
public record ConfiguredMethod<D, T extends Trainer<D, M>, M extends VectorModel>(Method<D, T, M> method, T trainer) {
    /**
     * Returns the named method with its defaults.
     *
     * @throws UsageException with the nearest name if there is none
     */
    public static ConfiguredMethod<?, ?, ?> of(String name) {
        Map<String, Method<?, ?, ?>> methods = Plugins.methods();
        Method<?, ?, ?> method = methods.get(name);
        if (method == null) {
            throw new UsageException(
                    Messages.quote(name) + " is not a method; " + Messages.suggest(name, methods.keySet()));
        }
        return withDefaults(method);
    }

    /** Returns the method of a text such as {@code pca:components=10}. An error begins with the given origin. */
    public static ConfiguredMethod<?, ?, ?> parse(String origin, String text, long seed) {
        List<String> parts = List.of(text.split(":", -1));
        ConfiguredMethod<?, ?, ?> configured = of(parts.get(0)).withSeed(seed);
        for (String part : parts.subList(1, parts.size())) {
            Map.Entry<String, String> option =
                    UsageException.blaming(origin, () -> Assignments.split(part, "OPTION=VALUE"));
            configured = configured.with(origin, option.getKey(), option.getValue());
        }
        return configured;
    }

    /** Returns the kind of data that the trainer takes with these options. */
    public Input<D> input() {
        return method.inputFor(trainer);
    }

    /** Returns a copy with one option set from text. An error begins with the given origin. */
    public ConfiguredMethod<D, T, M> with(String origin, String name, String value) {
        Option<T> option = method.options().stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new UsageException(origin + ": " + method.name() + " has no option "
                        + Messages.quote(name) + "; " + Messages.suggest(name, optionNames())));
        return new ConfiguredMethod<>(method, UsageException.blaming(origin, () -> option.applyTo(trainer, value)));
    }

    /** Returns a copy with this seed, if the method draws anything at random. */
    public ConfiguredMethod<D, T, M> withSeed(long seed) {
        return optionNames().contains("seed") ? with("option `seed`", "seed", Long.toString(seed)) : this;
    }

    /**
     * Returns the trainer for unlabelled rows.
     *
     * @throws UsageException with the name of the role if the method takes other data, or makes another type of model
     */
    @SuppressWarnings("unchecked")
    public <R extends VectorModel> Trainer<UnlabeledData, R> ofRows(Class<R> type, String role) {
        if (!type.isAssignableFrom(method.format().type()) || input().needsLabel() || !input().allowsTransformers()) {
            throw new UsageException(method.name() + " is no " + role + "; 'ansatz list' shows the methods");
        }
        return (data, run) -> type.cast(trainer.fit((D) data, run));
    }

    /** Returns the method's summary of the pipeline's last step. */
    public Fields summary(Pipeline pipeline) {
        Map<String, Object> values = new LinkedHashMap<>(
                method.summary(pipeline.model(method.format().type())).entries());
        // JSON has no NaN, but it has null.
        values.replaceAll((key, value) -> value.equals(Double.NaN) ? OptionalDouble.empty() : value);
        return Fields.of(values);
    }

    /** Returns the trainer of a method whose task is sequential. */
    @SuppressWarnings("unchecked")
    Trainer<Sequences, SequenceModel> ofSequences() {
        return (data, run) -> (SequenceModel) trainer.fit((D) data, run);
    }

    /** Returns the pipeline that ends in this method, with the default preprocessing. */
    public PipelineTrainer asLastStep() {
        return PipelineTrainer.of(input(), trainer);
    }

    /** Returns the pipeline with this method as a transformer before its last step. */
    @SuppressWarnings("unchecked")
    PipelineTrainer inFrontOf(PipelineTrainer pipeline) {
        if (!VectorTransformer.class.isAssignableFrom(method.format().type())) {
            throw new UsageException("option `features`: " + method.name() + " makes no features; name a transformer");
        }
        return pipeline.withFeatures(input(), (Trainer<D, VectorTransformer>) trainer);
    }

    /** Returns the names of the method's options. */
    public List<String> optionNames() {
        return method.options().stream().map(Option::name).toList();
    }

    /** Returns each option's value, as its flag takes it. */
    public Map<String, String> options() {
        return method.startReport(trainer).options();
    }

    private static <D, T extends Trainer<D, M>, M extends VectorModel> ConfiguredMethod<D, T, M> withDefaults(
            Method<D, T, M> method) {
        return new ConfiguredMethod<>(method, method.defaults());
    }
}
