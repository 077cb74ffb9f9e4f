package dev.ansatz.hmm.internal;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.BasicMethod;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.spi.Report;
import dev.ansatz.hmm.BaumWelch;
import dev.ansatz.hmm.Covariance;
import dev.ansatz.hmm.EmissionKind;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.Topology;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;

/** {@code hmm}, as a plug-in. */
public final class HmmMethod extends BasicMethod<Sequences, BaumWelch, Hmm> {
    static final String EMISSIONS = "What the states emit; auto guesses from the columns.";
    static final String ALPHABET = "The symbols are 0 to N - 1, whether or not they all occur.";

    private static final List<Option<BaumWelch>> OPTIONS = List.of(
            Option.optionalInteger(
                    "states",
                    "Hidden states; auto is 2, or those of --start.",
                    BaumWelch::states,
                    BaumWelch::withStates),
            Option.choice("emissions", EMISSIONS, EmissionKind.class, BaumWelch::emissions, BaumWelch::withEmissions),
            Option.choice(
                    "covariance",
                    "Shape of the Gaussians.",
                    Covariance.class,
                    BaumWelch::covariance,
                    BaumWelch::withCovariance),
            Option.integer(
                    "components",
                    "Gaussians in each state's mixture.",
                    BaumWelch::components,
                    BaumWelch::withComponents),
            Option.optionalInteger("alphabet-size", ALPHABET, BaumWelch::alphabetSize, BaumWelch::withAlphabetSize),
            Option.choice(
                    "topology",
                    "Which transitions are possible.",
                    Topology.class,
                    BaumWelch::topology,
                    BaumWelch::withTopology),
            Option.text(
                    "start",
                    "MODEL",
                    "A model file to start from, once.",
                    trainer -> trainer.start().isPresent() ? "given" : "auto",
                    (trainer, file) -> trainer.withStart(load(Path.of(file)))),
            Option.integer(
                    "restarts",
                    "Starts to climb from; the best result is kept.",
                    BaumWelch::restarts,
                    BaumWelch::withRestarts),
            Option.optionalReal(
                    "pseudocount",
                    "Added to every count; auto smooths the result lightly, and 0 rules out what was never seen.",
                    trainer -> trainer.isSmoothed() ? OptionalDouble.empty() : OptionalDouble.of(trainer.pseudocount()),
                    BaumWelch::withPseudocount),
            Option.integer(
                    "max-iterations",
                    "Most iterations from each start.",
                    BaumWelch::maxIterations,
                    BaumWelch::withMaxIterations),
            Option.real(
                    "tolerance",
                    "Relative gain under which the fit has converged; 0 runs every iteration.",
                    BaumWelch::tolerance,
                    BaumWelch::withTolerance),
            Option.seed(BaumWelch::seed, BaumWelch::withSeed));

    /** For the service loader. */
    public HmmMethod() {
        super(
                "hmm",
                "A hidden Markov model of a series, with a row for each time step",
                Input.SEQUENCES,
                BaumWelch.defaults(),
                OPTIONS,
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

    private static Hmm load(Path file) {
        Model stored = Models.load(file, Model.class);
        Model last = stored instanceof Pipeline pipeline ? pipeline.model(Model.class) : stored;
        if (last instanceof Hmm model) {
            return model;
        }
        throw new IllegalArgumentException(file + " holds no model of the method hmm");
    }
}
