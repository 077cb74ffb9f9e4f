package dev.ansatz.core.toolkit.plan;

import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Scaling;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A method with its options set.
 *
 * @param method the method
 * @param trainer its trainer
 */
public record ConfiguredMethod<D, T extends Trainer<D, M>, M extends VectorModel>(Method<D, T, M> method, T trainer) {
    /** Returns the named method with its defaults. */
    public static ConfiguredMethod<?, ?, ?> of(String name) {
        Map<String, Method<?, ?, ?>> methods = Plugins.methods();
        Method<?, ?, ?> method = methods.get(name);
        if (method == null) {
            throw new UsageException(
                    Messages.quote(name) + " is not a method; " + Messages.suggest(name, methods.keySet()));
        }
        return withDefaults(method);
    }

    /** Returns the method of a text such as pca:components=10. The flag is what an error blames. */
    public static ConfiguredMethod<?, ?, ?> parse(String flag, String text, long seed) {
        List<String> parts = List.of(text.split(":", -1));
        ConfiguredMethod<?, ?, ?> recipe = of(parts.get(0)).withSeed(seed);
        for (String part : parts.subList(1, parts.size())) {
            String[] option = assignment(flag, part, "OPTION=VALUE");
            recipe = recipe.with(flag, option[0], option[1]);
        }
        return recipe;
    }

    /** Splits a text at its first equals sign. */
    public static String[] assignment(String flag, String text, String form) {
        String[] parts = text.split("=", 2);
        if (parts.length < 2) {
            throw new UsageException(flag + ": " + Messages.quote(text) + " is not of the form " + form);
        }
        return parts;
    }

    /** Tells whether the method's models are of this type. */
    public boolean makes(Class<?> type) {
        return type.isAssignableFrom(method.format().type());
    }

    /** Returns the kind of data that the trainer takes with these options. */
    public Input<D> input() {
        return method.inputFor(trainer);
    }

    public List<String> optionNames() {
        return method.options().stream().map(Option::name).toList();
    }

    /** Returns a copy with one option set. The flag is what an error blames. */
    public ConfiguredMethod<D, T, M> with(String flag, String name, String value) {
        Option<T> option = method.options().stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new UsageException(flag + ": " + method.name() + " has no option "
                        + Messages.quote(name) + "; " + Messages.suggest(name, optionNames())));
        return new ConfiguredMethod<>(method, UsageException.blaming(flag, () -> option.applyTo(trainer, value)));
    }

    /** Returns a copy with this seed, if the method draws anything at random. */
    public ConfiguredMethod<D, T, M> withSeed(long seed) {
        return optionNames().contains("seed") ? with("--seed", "seed", Long.toString(seed)) : this;
    }

    /** Returns each option's help, with its default. */
    public Map<Option<T>, String> help() {
        Map<Option<T>, String> help = new LinkedHashMap<>();
        method.options()
                .forEach(option -> help.put(
                        option,
                        option.help().replaceFirst("\\.$", "") + " (default: " + option.valueIn(trainer) + ")."));
        return help;
    }

    /** Returns the trainer of a method whose input is sequential. */
    @SuppressWarnings("unchecked")
    public Trainer<Sequences, SequenceModel> ofSequences() {
        return (data, run) -> (SequenceModel) trainer.fit((D) data, run);
    }

    /** Returns the trainer for plain rows, if the method takes those and makes this type of model. */
    @SuppressWarnings("unchecked")
    public <R extends VectorModel> Trainer<UnlabeledData, R> ofRows(Class<R> type, String role) {
        if (!makes(type) || method.input().needsLabel() || !method.input().allowsTransformers()) {
            throw new UsageException(method.name() + " is no " + role + "; 'ansatz list' shows the methods");
        }
        return (data, run) -> type.cast(trainer.fit((D) data, run));
    }

    public Fields summary(Pipeline pipeline) {
        return method.summary(pipeline.model(method.format().type()));
    }

    /** Returns how many training rows the pipeline's last step holds. */
    public int keptRows(Pipeline pipeline) {
        return method.keptRows(pipeline.model(method.format().type()));
    }

    public PipelineTrainer asLastStep() {
        Input<D> input = input();
        return PipelineTrainer.of(input, trainer)
                .withScaling(input.allowsTransformers() ? method.scaling(trainer) : Scaling.NONE);
    }

    public PipelineTrainer inFrontOf(PipelineTrainer pipeline) {
        if (!makes(VectorTransformer.class)) {
            throw new UsageException("--features: " + method.name() + " makes no features; name a transformer");
        }
        return pipeline.withFeatures(method.input(), (data, run) -> (VectorTransformer) trainer.fit(data, run))
                .withScaling(method.scaling(trainer));
    }

    private static <D, T extends Trainer<D, M>, M extends VectorModel> ConfiguredMethod<D, T, M> withDefaults(
            Method<D, T, M> method) {
        return new ConfiguredMethod<>(method, method.defaults());
    }
}
