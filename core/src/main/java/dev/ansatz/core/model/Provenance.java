package dev.ansatz.core.model;

import dev.ansatz.core.spi.Fields;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * How a pipeline came about, beyond its last step's report. Prediction uses none of it.
 *
 * @param plan the seed, the folds and the options around the method, under the names of their flags
 * @param tuningScores each candidate's score, if the model was chosen among several; the larger, the better
 * @param relevances how the relevances varied when the model was fitted again in folds
 */
public record Provenance(Fields plan, List<Double> tuningScores, Optional<RelevanceSpread> relevances) {
    /** That of a plain fit. */
    public static final Provenance NONE = new Provenance(Fields.empty(), List.of(), Optional.empty());

    /** Returns a copy with a plan. */
    public Provenance withPlan(Fields choices) {
        return new Provenance(choices, tuningScores, relevances);
    }

    /** Returns a copy with the candidates' scores. */
    public Provenance withTuningScores(double[] scores) {
        return new Provenance(plan, Arrays.stream(scores).boxed().toList(), relevances);
    }

    /** Returns a copy with the spread of the relevances. */
    public Provenance withRelevances(Optional<RelevanceSpread> spread) {
        return new Provenance(plan, tuningScores, spread);
    }

    /** Returns the parts that are there. */
    Fields write() {
        Fields fields =
                plan.entries().isEmpty() ? Fields.empty() : Fields.empty().with("plan", plan);
        fields = tuningScores.isEmpty() ? fields : fields.with("tuningScores", tuningScores);
        return relevances.isEmpty()
                ? fields
                : fields.with("relevances", relevances.get().write());
    }

    static Provenance read(Fields fields) {
        return NONE.withPlan(fields.has("plan") ? fields.child("plan") : Fields.empty())
                .withTuningScores(fields.has("tuningScores") ? fields.numbers("tuningScores") : new double[0])
                .withRelevances(
                        fields.has("relevances")
                                ? Optional.of(RelevanceSpread.read(fields.child("relevances")))
                                : Optional.empty());
    }
}
