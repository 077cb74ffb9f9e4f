package dev.ansatz.lvq.internal;

import dev.ansatz.core.data.Tables;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.toolkit.options.Assignments;
import dev.ansatz.lvq.LvqTrainer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The flags of the options in {@link LvqTrainer}. */
final class SharedOptions {
    private static final String BALANCED = "balanced";
    private static final String AUTO = "auto";
    private static final String NONE = "none";

    private SharedOptions() {}

    static <T extends LvqTrainer<T>> List<Option<T>> all() {
        return List.of(
                Option.text(
                        "prototypes",
                        "N|LABEL=N,...",
                        "Prototypes for each class, or a count by label.",
                        SharedOptions::prototypes,
                        SharedOptions::withPrototypes),
                Option.text(
                        "class-weights",
                        "auto|none|balanced|LABEL=X,...",
                        "What a row of each class weighs in the cost; auto steps in if a rare class is given up.",
                        SharedOptions::classWeights,
                        SharedOptions::withClassWeights),
                Option.text(
                        "start",
                        "FILE",
                        "Prototypes to start from, laid out as 'show --csv' prints them.",
                        trainer -> trainer.start()
                                .map(start -> start.size() + " given")
                                .orElse("auto"),
                        (trainer, file) ->
                                trainer.withStart(Tables.read(Path.of(file)).labeled("label"))),
                Option.integer(
                        "max-iterations",
                        "Most iterations of L-BFGS.",
                        LvqTrainer::maxIterations,
                        LvqTrainer::withMaxIterations),
                Option.real(
                        "tolerance",
                        "Relative gain under which the fit has converged; 0 goes on while it can.",
                        LvqTrainer::tolerance,
                        LvqTrainer::withTolerance),
                Option.seed(LvqTrainer::seed, LvqTrainer::withSeed));
    }

    private static String prototypes(LvqTrainer<?> trainer) {
        return trainer.prototypesByClass().isEmpty()
                ? Integer.toString(trainer.prototypesPerClass())
                : Assignments.join(trainer.prototypesByClass(), '=');
    }

    private static <T extends LvqTrainer<T>> T withPrototypes(T trainer, String text) {
        return text.contains("=")
                ? trainer.withPrototypesPerClass(byLabel(text, Option::parseInteger))
                : trainer.withPrototypesPerClass(Option.parseInteger(text));
    }

    private static String classWeights(LvqTrainer<?> trainer) {
        if (trainer.hasAutomaticClassWeights()) {
            return AUTO;
        }
        if (trainer.balancesClasses()) {
            return BALANCED;
        }
        return trainer.classWeights().isEmpty() ? NONE : Assignments.join(trainer.classWeights(), '=');
    }

    private static <T extends LvqTrainer<T>> T withClassWeights(T trainer, String text) {
        return switch (text) {
            case BALANCED -> trainer.withBalancedClasses(true);
            case AUTO -> trainer.withAutomaticClassWeights();
            case NONE -> trainer.withClassWeights(Map.of());
            default -> trainer.withClassWeights(byLabel(text, Option::parseReal));
        };
    }

    private static <N> Map<String, N> byLabel(String text, Function<String, N> parser) {
        return Assignments.parse(text, '=', "LABEL=VALUE,LABEL=VALUE", parser);
    }
}
