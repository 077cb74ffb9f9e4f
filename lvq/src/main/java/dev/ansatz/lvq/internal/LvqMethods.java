package dev.ansatz.lvq.internal;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.spi.BasicMethod;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Report;
import dev.ansatz.lvq.ConstrainedGlvq;
import dev.ansatz.lvq.ConstrainedRslvq;
import dev.ansatz.lvq.Glvq;
import dev.ansatz.lvq.Gmlvq;
import dev.ansatz.lvq.LvqModel;
import dev.ansatz.lvq.LvqTrainer;
import dev.ansatz.lvq.Rslvq;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The five methods, as plug-ins. */
public final class LvqMethods {
    private static final String BETA = "Slope of the sigmoid around the margin; 0 takes the margin itself.";
    private static final String ALPHA = "Price of a mistake against typical prototypes; 0 gives the class means.";
    private static final String SIGMA = "Width of the prototypes' Gaussians, in the units after scaling.";
    private static final String SMOOTHING = "Width down to which the hinge is sharpened.";

    private LvqMethods() {}

    /** What the five have in common. */
    abstract static class Family<T extends LvqTrainer<T>> extends BasicMethod<LabeledData, T, LvqModel> {
        Family(String name, String description, T defaults, List<Option<T>> ownOptions) {
            super(
                    name,
                    description,
                    Input.LABELED,
                    defaults,
                    Stream.concat(ownOptions.stream(), SharedOptions.<T>all().stream())
                            .toList(),
                    LvqFormat.FORMAT);
        }

        @Override
        public Report describe(LvqModel model, FeatureSpace space) {
            return Description.of((PrototypeModel) model, space, Optional.empty());
        }

        @Override
        public Report describe(LvqModel model, FeatureSpace space, PlottedRows rows) {
            return Description.of((PrototypeModel) model, space, Optional.of(rows));
        }
    }

    /** {@code glvq}. */
    public static final class GlvqMethod extends Family<Glvq> {
        /** For the service loader. */
        public GlvqMethod() {
            super(
                    "glvq",
                    "Prototypes that maximise the margin between classes",
                    Glvq.defaults(),
                    List.of(Option.real("beta", BETA, Glvq::beta, Glvq::withBeta)));
        }
    }

    /** {@code gmlvq}. */
    public static final class GmlvqMethod extends Family<Gmlvq> {
        /** For the service loader. */
        public GmlvqMethod() {
            super(
                    "gmlvq",
                    "Prototypes with a learned distance that tells which features matter",
                    Gmlvq.defaults(),
                    List.of(
                            Option.real("beta", BETA, Gmlvq::beta, Gmlvq::withBeta),
                            Option.optionalInteger(
                                    "rank",
                                    "Dimensions of the learned projection; auto keeps all.",
                                    Gmlvq::rank,
                                    Gmlvq::withRank)));
        }
    }

    /** {@code rslvq}. */
    public static final class RslvqMethod extends Family<Rslvq> {
        /** For the service loader. */
        public RslvqMethod() {
            super(
                    "rslvq",
                    "Prototypes that give class probabilities",
                    Rslvq.defaults(),
                    List.of(Option.optionalReal("sigma", SIGMA, Rslvq::sigma, Rslvq::withSigma)));
        }
    }

    /** {@code constrained-glvq}. */
    public static final class ConstrainedGlvqMethod extends Family<ConstrainedGlvq> {
        /** For the service loader. */
        public ConstrainedGlvqMethod() {
            super(
                    "constrained-glvq",
                    "Prototypes that stay typical of their class",
                    ConstrainedGlvq.defaults(),
                    List.of(
                            Option.real("alpha", ALPHA, ConstrainedGlvq::alpha, ConstrainedGlvq::withAlpha),
                            Option.real(
                                    "smoothing",
                                    SMOOTHING,
                                    ConstrainedGlvq::smoothing,
                                    ConstrainedGlvq::withSmoothing)));
        }
    }

    /** {@code constrained-rslvq}. */
    public static final class ConstrainedRslvqMethod extends Family<ConstrainedRslvq> {
        /** For the service loader. */
        public ConstrainedRslvqMethod() {
            super(
                    "constrained-rslvq",
                    "Prototypes that stay typical, as a mixture of Gaussians",
                    ConstrainedRslvq.defaults(),
                    List.of(
                            Option.real("alpha", ALPHA, ConstrainedRslvq::alpha, ConstrainedRslvq::withAlpha),
                            Option.optionalReal("sigma", SIGMA, ConstrainedRslvq::sigma, ConstrainedRslvq::withSigma),
                            Option.real(
                                    "smoothing",
                                    SMOOTHING,
                                    ConstrainedRslvq::smoothing,
                                    ConstrainedRslvq::withSmoothing)));
        }
    }
}
