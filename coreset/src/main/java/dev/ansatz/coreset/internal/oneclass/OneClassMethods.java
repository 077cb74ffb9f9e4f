package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.coreset.Cvdd;
import dev.ansatz.coreset.OneClassModel;
import dev.ansatz.coreset.OneClassTrainer;
import dev.ansatz.coreset.Svdd;
import java.util.Optional;

/** The providers of {@code svdd} and {@code cvdd}. */
public final class OneClassMethods {
    private OneClassMethods() {}

    /** The input, model format and description that the two share. */
    abstract static class Family<T extends OneClassTrainer<T>>
            extends ConfigurableMethod<UnlabeledData, T, OneClassModel> {
        Family(String description, T defaults) {
            super(description, Input.UNLABELED, defaults, OneClassFormat.FORMAT);
        }

        @Override
        public Report describe(OneClassModel model, FeatureSpace space) {
            return OneClassDescription.of(model, space, Optional.empty());
        }

        @Override
        public Report describe(OneClassModel model, FeatureSpace space, PlottedRows rows) {
            return OneClassDescription.of(model, space, Optional.of(rows));
        }

        @Override
        public int keptRows(OneClassModel model) {
            return model.vectorWeights().length;
        }
    }

    /** {@code svdd}. */
    public static final class SvddMethod extends Family<Svdd> {
        /** For the service loader. */
        public SvddMethod() {
            super("Outlier detection from normal rows and prior knowledge, solved exactly", Svdd.defaults());
        }
    }

    /** {@code cvdd}. */
    public static final class CvddMethod extends Family<Cvdd> {
        /** For the service loader. */
        public CvddMethod() {
            super("Outlier detection from normal rows and prior knowledge, with few terms", Cvdd.defaults());
        }
    }
}
