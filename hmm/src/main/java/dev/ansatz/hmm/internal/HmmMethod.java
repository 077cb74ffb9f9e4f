package dev.ansatz.hmm.internal;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.hmm.BaumWelch;
import dev.ansatz.hmm.Hmm;
import java.util.LinkedHashMap;
import java.util.Map;

/** Provides {@code hmm}: its model format, and what {@code ansatz fit} and {@code ansatz show} print. */
public final class HmmMethod extends ConfigurableMethod<Sequences, BaumWelch, Hmm> {
    /** For the service loader. */
    public HmmMethod() {
        super(
                "A hidden Markov model of a series, with a row for each time step",
                Input.SEQUENCES,
                BaumWelch.defaults(),
                HmmFormats.HMM);
    }

    @Override
    public Fields summary(Hmm model) {
        Fields fields = Fields.empty().with("timescales", model.spectrum().timescales());
        if (model.report().objective().isEmpty()) {
            return fields;
        }
        Hmm.StateScore score = HmmModel.of(model).score();
        fields = fields.with("aic", score.aic()).with("bic", score.bic());
        Map<String, Double> excess = new LinkedHashMap<>();
        model.stateScores().forEach(one -> excess.put(Integer.toString(one.states()), one.bic() - score.bic()));
        return excess.isEmpty()
                ? fields
                : fields.with("states", model.states()).with("bicAboveChosen", Fields.of(excess));
    }

    @Override
    public Report describe(Hmm model, FeatureSpace space) {
        return HmmDescription.of(model);
    }
}
