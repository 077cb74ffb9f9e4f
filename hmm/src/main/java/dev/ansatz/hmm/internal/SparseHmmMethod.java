package dev.ansatz.hmm.internal;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.spi.BasicMethod;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.spi.Report;
import dev.ansatz.hmm.EmissionKind;
import dev.ansatz.hmm.HmmPosterior;
import dev.ansatz.hmm.SparseSpectrum;
import java.util.List;

/** {@code sparse-hmm}, as a plug-in. */
public final class SparseHmmMethod extends BasicMethod<Sequences, SparseSpectrum, HmmPosterior> {
    private static final List<Option<SparseSpectrum>> OPTIONS = List.of(
            Option.integer(
                    "lag",
                    "Keep every N-th row. A process is slow if it lasts more than 1.44 lags.",
                    SparseSpectrum::lag,
                    SparseSpectrum::withLag),
            Option.integer("states", "Most hidden states to use.", SparseSpectrum::states, SparseSpectrum::withStates),
            Option.choice(
                    "emissions",
                    HmmMethod.EMISSIONS,
                    EmissionKind.class,
                    SparseSpectrum::emissions,
                    SparseSpectrum::withEmissions),
            Option.optionalInteger(
                    "alphabet-size",
                    HmmMethod.ALPHABET,
                    SparseSpectrum::alphabetSize,
                    SparseSpectrum::withAlphabetSize),
            Option.optionalReal(
                    "alpha",
                    "Prior count of each symbol; auto is 1 over their number.",
                    SparseSpectrum::alpha,
                    SparseSpectrum::withAlpha),
            Option.real(
                    "beta",
                    "Prior concentration of the states' weights.",
                    SparseSpectrum::beta,
                    SparseSpectrum::withBeta),
            Option.real(
                    "gamma",
                    "Prior concentration of the transitions.",
                    SparseSpectrum::gamma,
                    SparseSpectrum::withGamma),
            Option.integer("chains", "Independent chains.", SparseSpectrum::chains, SparseSpectrum::withChains),
            Option.integer(
                    "max-iterations",
                    "Sweeps of each chain; the first half is dropped.",
                    SparseSpectrum::maxIterations,
                    SparseSpectrum::withMaxIterations),
            Option.seed(SparseSpectrum::seed, SparseSpectrum::withSeed));

    /** For the service loader. */
    public SparseHmmMethod() {
        super(
                "sparse-hmm",
                "How many slow processes a series has, and their time scales",
                Input.SEQUENCES,
                SparseSpectrum.defaults(),
                OPTIONS,
                HmmFormats.POSTERIOR);
    }

    @Override
    public Fields summary(HmmPosterior model) {
        return Fields.empty()
                .with("slowProcesses", model.slowProcesses())
                .with(
                        "timescales",
                        model.timescales().stream()
                                .mapToDouble(HmmPosterior.Interval::median)
                                .toArray());
    }

    @Override
    public Report describe(HmmPosterior model, FeatureSpace space) {
        return HmmDescription.of(model);
    }
}
