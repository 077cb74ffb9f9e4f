package dev.ansatz.hmm.internal;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.hmm.BaumWelch;
import dev.ansatz.hmm.Hmm;
import java.util.OptionalDouble;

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
        OptionalDouble logLikelihood = model.report().objective();
        return logLikelihood.isEmpty()
                ? fields
                : fields.with("aic", 2.0 * model.parameters() - 2 * logLikelihood.getAsDouble())
                        .with(
                                "bic",
                                model.parameters() * Math.log(Math.max(1, ((HmmModel) model).trainingSteps()))
                                        - 2 * logLikelihood.getAsDouble());
    }

    @Override
    public Report describe(Hmm model, FeatureSpace space) {
        return HmmDescription.of(model);
    }
}
