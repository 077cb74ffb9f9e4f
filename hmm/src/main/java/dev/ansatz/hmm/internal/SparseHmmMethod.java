package dev.ansatz.hmm.internal;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.hmm.HmmPosterior;
import dev.ansatz.hmm.SparseSpectrum;
import java.util.Optional;

/** Provides {@code sparse-hmm}: its model format, and what {@code ansatz fit} and {@code ansatz show} print. */
public final class SparseHmmMethod extends ConfigurableMethod<Sequences, SparseSpectrum, HmmPosterior> {
    /** For the service loader. */
    public SparseHmmMethod() {
        super(
                "How many slow processes a series has, and their time scales",
                Input.SEQUENCES,
                SparseSpectrum.defaults(),
                HmmFormats.POSTERIOR);
    }

    @Override
    public Fields summary(HmmPosterior model) {
        Fields fields = Fields.empty()
                .with("slowProcesses", model.slowProcesses())
                .with(
                        "timescales",
                        model.timescales().stream()
                                .mapToDouble(HmmPosterior.Interval::median)
                                .toArray());
        Optional<HmmPosterior.Convergence> worst = HmmPosterior.Convergence.worstOf(model.convergence());
        return fields.with(
                        "rhat",
                        worst.stream()
                                .mapToDouble(HmmPosterior.Convergence::rHat)
                                .findFirst())
                .with(
                        "effectiveSampleSize",
                        worst.stream()
                                .mapToDouble(one -> Math.rint(one.effectiveSize()))
                                .findFirst());
    }

    @Override
    public Report describe(HmmPosterior model, FeatureSpace space) {
        return HmmDescription.of(model);
    }
}
