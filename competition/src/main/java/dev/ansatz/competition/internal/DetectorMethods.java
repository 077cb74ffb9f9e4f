package dev.ansatz.competition.internal;

import dev.ansatz.competition.DetectorTrainer;
import dev.ansatz.competition.FastIca;
import dev.ansatz.competition.FeatureDetectors;
import dev.ansatz.competition.Hebbian;
import dev.ansatz.competition.Pcbc;
import dev.ansatz.competition.SparseNmf;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;

/** The providers of {@code pcbc}, {@code hebbian}, {@code nmfsc} and {@code fastica}. */
public final class DetectorMethods {
    private DetectorMethods() {}

    /** The model format, summary and description that the four share. */
    abstract static class DetectorMethod<T extends DetectorTrainer<T>>
            extends ConfigurableMethod<UnlabeledData, T, FeatureDetectors> {
        DetectorMethod(String what, Input<UnlabeledData> input, T defaults) {
            super("Transformer, also for option `features`: " + what, input, defaults, DetectorFormat.FORMAT);
        }

        @Override
        public Report describe(FeatureDetectors model, FeatureSpace space) {
            return DetectorDescription.of(model, space);
        }

        @Override
        public Fields summary(FeatureDetectors model) {
            return Fields.empty().with("components", model.patterns().rows());
        }
    }

    /** {@code pcbc}. */
    public static final class PcbcMethod extends DetectorMethod<Pcbc> {
        /** For the service loader. */
        public PcbcMethod() {
            super("parts that compete by predictive coding", Input.UNLABELED, Pcbc.defaults());
        }
    }

    /** {@code hebbian}. */
    public static final class HebbianMethod extends DetectorMethod<Hebbian> {
        /** For the service loader. */
        public HebbianMethod() {
            super("Hebbian detectors that inhibit each other", Input.UNLABELED, Hebbian.defaults());
        }
    }

    /** {@code nmfsc}. */
    public static final class NmfMethod extends DetectorMethod<SparseNmf> {
        /** For the service loader. */
        public NmfMethod() {
            super("sparse non-negative factors", Input.WITH_MISSING, SparseNmf.defaults());
        }
    }

    /** {@code fastica}. */
    public static final class IcaMethod extends DetectorMethod<FastIca> {
        /** For the service loader. */
        public IcaMethod() {
            super("independent components", Input.UNLABELED, FastIca.defaults());
        }
    }
}
