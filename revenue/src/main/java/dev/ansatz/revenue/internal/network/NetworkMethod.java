package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.revenue.NetworkModel;
import dev.ansatz.revenue.NeuralNetwork;
import java.util.List;
import java.util.Optional;

/** Provides {@code mlp}: its model format, and what {@code ansatz show} prints. */
public final class NetworkMethod extends ConfigurableMethod<RegressionData, NeuralNetwork, NetworkModel> {
    /** For the service loader. */
    public NetworkMethod() {
        super(
                "Five small networks trained by RPROP, for a numeric label or for classes",
                Input.TARGETS,
                NeuralNetwork.defaults(),
                ModelFormat.of("mlp", 1, NetworkModel.class, NetworkMethod::write, NetworkMethod::read));
    }

    @Override
    public Optional<String> forClasses() {
        return Optional.of(NeuralNetwork.defaults().classifier().methodName());
    }

    @Override
    public Report describe(NetworkModel model, FeatureSpace space) {
        return ((RegressionNetworks) model).ensemble().describe(model.featureNames(), model.report());
    }

    private static Fields write(NetworkModel model) {
        RegressionNetworks networks = (RegressionNetworks) model;
        return Fields.empty()
                .with("features", model.featureNames())
                .withAll(networks.scaler().write())
                .with("level", networks.level())
                .with("unit", networks.unit())
                .withAll(networks.ensemble().write());
    }

    private static NetworkModel read(Fields fields, FitReport report) {
        List<String> features = fields.names("features");
        return new RegressionNetworks(
                features,
                InputScaler.read(fields, features.size()),
                NetworkEnsemble.read(fields, features.size(), 1),
                Require.finite("'level'", fields.number("level")),
                Require.positive("'unit'", fields.number("unit")),
                report);
    }
}
