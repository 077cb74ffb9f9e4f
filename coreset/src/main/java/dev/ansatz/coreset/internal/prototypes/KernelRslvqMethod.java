package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.spi.BasicMethod;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Report;
import dev.ansatz.coreset.Basis;
import dev.ansatz.coreset.KernelRslvq;
import dev.ansatz.coreset.KernelRslvqModel;
import dev.ansatz.coreset.internal.RowNames;
import java.util.List;

/** {@code kernel-rslvq}, as a plug-in. */
public final class KernelRslvqMethod extends BasicMethod<LabeledData, KernelRslvq, KernelRslvqModel> {
    private static final List<Option<KernelRslvq>> OPTIONS = List.of(
            Option.text(
                    "kernel",
                    "KERNEL",
                    "elm, linear, rbf, tanh or polynomial, with any parameters as in rbf:sigma=2. For a"
                            + " square matrix: precomputed or dissimilarity.",
                    KernelRslvq::kernel,
                    KernelRslvq::withKernel),
            Option.integer(
                    "prototypes",
                    "Prototypes for each class.",
                    KernelRslvq::prototypesPerClass,
                    KernelRslvq::withPrototypesPerClass),
            Option.choice(
                    "basis",
                    "The rows that prototypes are mixed from.",
                    Basis.class,
                    KernelRslvq::basis,
                    KernelRslvq::withBasis),
            Option.optionalInteger(
                    "basis-size",
                    "Rows of a random basis; auto takes as many as the core sets have.",
                    KernelRslvq::basisSize,
                    KernelRslvq::withBasisSize),
            Option.real(
                    "epsilon",
                    "Slack of the core sets' balls; less gives a larger basis.",
                    KernelRslvq::epsilon,
                    KernelRslvq::withEpsilon),
            Option.optionalReal(
                    "sigma",
                    "Width of the prototypes' Gaussians in the feature space, not of the kernel.",
                    KernelRslvq::sigma,
                    KernelRslvq::withSigma),
            Option.integer(
                    "max-iterations",
                    "Most iterations of L-BFGS.",
                    KernelRslvq::maxIterations,
                    KernelRslvq::withMaxIterations),
            Option.real(
                    "tolerance",
                    "Relative gain under which the fit has converged; 0 goes on while it can.",
                    KernelRslvq::tolerance,
                    KernelRslvq::withTolerance),
            Option.seed(KernelRslvq::seed, KernelRslvq::withSeed));

    /** For the service loader. */
    public KernelRslvqMethod() {
        super(
                "kernel-rslvq",
                "Prototypes mixed from a few rows, under any kernel or proximity",
                Input.LABELED,
                KernelRslvq.defaults(),
                OPTIONS,
                MixFormat.FORMAT);
    }

    @Override
    public Input<LabeledData> inputFor(KernelRslvq trainer) {
        return new KernelChoice(trainer.kernel()).isProximity() ? Input.PROXIMITIES : Input.LABELED;
    }

    @Override
    public int keptRows(KernelRslvqModel model) {
        return ((MixModel) model).reach() instanceof Reach.ByKernel ? model.basisRows().length : 0;
    }

    @Override
    public Report describe(KernelRslvqModel model, FeatureSpace space) {
        MixModel mixed = (MixModel) model;
        return MixDescription.of(mixed, space, mixed.basisNames());
    }

    @Override
    public Report describe(KernelRslvqModel model, FeatureSpace space, PlottedRows rows) {
        MixModel mixed = (MixModel) model;
        return mixed.reach() instanceof Reach.ByKernel reach
                ? MixDescription.of(mixed, space, RowNames.of(reach.basis(), mixed.basisNames(), rows))
                : describe(model, space);
    }
}
