package dev.ansatz.core.model;

import dev.ansatz.core.spi.Fields;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a pipeline came about, beyond its last step's report. Prediction uses none of it.
 *
 * @param plan what was chosen around the method, if the command line or Spark fitted it
 * @param tuningScores each candidate's score, if the model was chosen among several; the larger, the better
 * @param relevances how the relevances varied when the model was fitted again in folds
 */
public record Provenance(Optional<Plan> plan, List<Double> tuningScores, Optional<RelevanceSpread> relevances) {
    /** That of a plain fit. */
    public static final Provenance NONE = new Provenance(Optional.empty(), List.of(), Optional.empty());

    /**
     * The choices of a fit that are not the method's own.
     *
     * @param version the release that fitted it
     * @param seed the seed of the method and of any folds
     * @param folds the number of folds of the calibration and of the relevances' spread, or 0 if there were none
     * @param options the other options, defaults included, under the names of their flags
     */
    public record Plan(String version, long seed, int folds, Map<String, String> options) {
        /** Copies the options. */
        public Plan {
            options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
        }

        /** The seed is stored as text, since JSON's numbers do not hold every long. */
        private Fields write() {
            return Fields.empty()
                    .with("version", version)
                    .with("seed", Long.toString(seed))
                    .with("folds", folds)
                    .with("options", Fields.of(options));
        }

        private static Plan read(Fields fields) {
            Fields stored = fields.child("options");
            Map<String, String> options = new LinkedHashMap<>();
            stored.entries().keySet().forEach(name -> options.put(name, stored.text(name)));
            return new Plan(
                    fields.text("version"), Long.parseLong(fields.text("seed")), fields.integer("folds"), options);
        }
    }

    /** Returns a copy with a plan. */
    public Provenance withPlan(Plan choices) {
        return new Provenance(Optional.of(choices), tuningScores, relevances);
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
        Fields fields = plan.map(choices -> Fields.empty().with("plan", choices.write()))
                .orElse(Fields.empty());
        fields = tuningScores.isEmpty() ? fields : fields.with("tuningScores", tuningScores);
        return relevances.isEmpty()
                ? fields
                : fields.with("relevances", relevances.get().write());
    }

    static Provenance read(Fields fields) {
        return (fields.has("plan") ? NONE.withPlan(Plan.read(fields.child("plan"))) : NONE)
                .withTuningScores(fields.has("tuningScores") ? fields.numbers("tuningScores") : new double[0])
                .withRelevances(
                        fields.has("relevances")
                                ? Optional.of(RelevanceSpread.read(fields.child("relevances")))
                                : Optional.empty());
    }
}
