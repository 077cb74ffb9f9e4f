package dev.ansatz.lvq.internal;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.lvq.ConstrainedGlvq;
import dev.ansatz.lvq.ConstrainedRslvq;
import dev.ansatz.lvq.Glvq;
import dev.ansatz.lvq.Gmlvq;
import dev.ansatz.lvq.Grlvq;
import dev.ansatz.lvq.Lgmlvq;
import dev.ansatz.lvq.LvqModel;
import dev.ansatz.lvq.LvqTrainer;
import dev.ansatz.lvq.Rslvq;
import java.util.Optional;

/** The providers of the LVQ methods. */
public final class LvqMethods {
    private LvqMethods() {}

    /** The input, model format and description that they share. */
    abstract static class Family<T extends LvqTrainer<T>> extends ConfigurableMethod<LabeledData, T, LvqModel> {
        Family(String description, T defaults) {
            super(description, Input.LABELED, defaults, LvqFormat.FORMAT);
        }

        @Override
        public Report describe(LvqModel model, FeatureSpace space) {
            return LvqDescription.of((PrototypeModel) model, space, Optional.empty());
        }

        @Override
        public Report describe(LvqModel model, FeatureSpace space, PlottedRows rows) {
            return LvqDescription.of((PrototypeModel) model, space, Optional.of(rows));
        }
    }

    /** {@code glvq}. */
    public static final class GlvqMethod extends Family<Glvq> {
        /** For the service loader. */
        public GlvqMethod() {
            super("Prototypes that maximise the margin between classes", Glvq.defaults());
        }
    }

    /** {@code gmlvq}. */
    public static final class GmlvqMethod extends Family<Gmlvq> {
        /** For the service loader. */
        public GmlvqMethod() {
            super("Prototypes with a learned distance that tells which features matter", Gmlvq.defaults());
        }
    }

    /** {@code lgmlvq}. */
    public static final class LgmlvqMethod extends Family<Lgmlvq> {
        /** For the service loader. */
        public LgmlvqMethod() {
            super("Prototypes that each learn their own distance, for curved class boundaries", Lgmlvq.defaults());
        }
    }

    /** {@code grlvq}. */
    public static final class GrlvqMethod extends Family<Grlvq> {
        /** For the service loader. */
        public GrlvqMethod() {
            super("Prototypes with a learned weight for each feature", Grlvq.defaults());
        }
    }

    /** {@code rslvq}. */
    public static final class RslvqMethod extends Family<Rslvq> {
        /** For the service loader. */
        public RslvqMethod() {
            super("Prototypes that give class probabilities", Rslvq.defaults());
        }
    }

    /** {@code constrained-glvq}. */
    public static final class ConstrainedGlvqMethod extends Family<ConstrainedGlvq> {
        /** For the service loader. */
        public ConstrainedGlvqMethod() {
            super("Prototypes that stay typical of their class", ConstrainedGlvq.defaults());
        }
    }

    /** {@code constrained-rslvq}. */
    public static final class ConstrainedRslvqMethod extends Family<ConstrainedRslvq> {
        /** For the service loader. */
        public ConstrainedRslvqMethod() {
            super("Prototypes that stay typical, as a mixture of Gaussians", ConstrainedRslvq.defaults());
        }
    }
}
