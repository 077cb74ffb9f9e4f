package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.revenue.NetworkClassifier;
import dev.ansatz.revenue.NeuralNetwork;
import java.util.List;

/** Provides {@code mlp-classifier}: its model format, and what {@code ansatz show} prints. */
public final class NetworkClassifierMethod
        extends ConfigurableMethod<LabeledData, NeuralNetwork.Classifier, NetworkClassifier> {
    /** For the service loader. */
    public NetworkClassifierMethod() {
        super(
                "Five small networks for classes, also if they are numbers",
                Input.LABELED,
                NeuralNetwork.defaults().classifier(),
                ModelFormat.of(
                        "mlp-classifier",
                        1,
                        NetworkClassifier.class,
                        NetworkClassifierMethod::write,
                        NetworkClassifierMethod::read));
    }

    @Override
    public Report describe(NetworkClassifier model, FeatureSpace space) {
        return ((ClassificationNetworks) model).ensemble().describe(model.featureNames(), model.report());
    }

    private static Fields write(NetworkClassifier model) {
        ClassificationNetworks networks = (ClassificationNetworks) model;
        return Fields.empty()
                .with("features", model.featureNames())
                .withAll(networks.scaler().write())
                .with("classes", model.classes())
                .withAll(networks.ensemble().write());
    }

    private static NetworkClassifier read(Fields fields, FitReport report) {
        List<String> features = fields.names("features");
        List<String> classes = fields.names("classes");
        return new ClassificationNetworks(
                features,
                classes,
                InputScaler.read(fields, features.size()),
                NetworkEnsemble.read(fields, features.size(), classes.size()),
                report);
    }
}
