package dev.ansatz.hmm.internal;

import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.math.Mlp;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Covariance;
import dev.ansatz.hmm.EmissionKind;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.MixtureEmissions;
import dev.ansatz.hmm.PoissonEmissions;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes and reads the built-in emissions as fields of a model file. */
final class EmissionsFormat {
    private EmissionsFormat() {}

    static Fields write(Emissions emissions) {
        if (emissions instanceof CategoricalEmissions categorical) {
            return of(EmissionKind.CATEGORICAL).with("probabilities", categorical.probabilities());
        }
        if (emissions instanceof PoissonEmissions poisson) {
            return of(EmissionKind.POISSON).with("rates", poisson.rates());
        }
        if (emissions instanceof GaussianEmissions gaussian) {
            Fields fields = of(EmissionKind.GAUSSIAN).with("means", gaussian.means());
            return gaussian.shape() == Covariance.DIAGONAL
                    ? fields.with("variances", gaussian.variances())
                    : fields.with(
                            "covariances",
                            IntStream.range(0, gaussian.states())
                                    .mapToObj(state -> Fields.empty().with("matrix", gaussian.covariance(state)))
                                    .toList());
        }
        if (emissions instanceof MixtureEmissions mixture) {
            return of(EmissionKind.MIXTURE)
                    .with("weights", mixture.weights())
                    .with("components", write(mixture.components()));
        }
        if (emissions instanceof NetworkEmissions network) {
            return of(EmissionKind.NETWORK)
                    .with("origin", network.origin())
                    .with("hidden", Matrix.wrap(network.shape().hiddenLayer(network.weights())))
                    .with("output", Matrix.wrap(network.shape().outputLayer(network.weights())))
                    .with("logMeans", network.logMeans());
        }
        throw new ModelFileException(
                "emissions of your own cannot be saved; keep their numbers and build the model again");
    }

    static Emissions read(Fields fields) {
        return switch (EnumNames.parse(EmissionKind.class, fields.text("type"))) {
            case CATEGORICAL -> CategoricalEmissions.of(fields.matrix("probabilities"));
            case POISSON -> PoissonEmissions.of(fields.matrix("rates"));
            case MIXTURE -> MixtureEmissions.of(fields.matrix("weights"), readGaussian(fields.child("components")));
            case NETWORK -> readNetwork(fields);
            case GAUSSIAN, AUTO -> readGaussian(fields);
        };
    }

    private static GaussianEmissions readGaussian(Fields fields) {
        Matrix means = fields.matrix("means");
        return fields.has("variances")
                ? GaussianEmissions.diagonal(means, fields.matrix("variances"))
                : GaussianEmissions.full(
                        means,
                        fields.children("covariances").stream()
                                .map(one -> one.matrix("matrix"))
                                .toList());
    }

    private static Emissions readNetwork(Fields fields) {
        Matrix hidden = fields.matrix("hidden");
        Matrix output = fields.matrix("output");
        if (output.rows() != hidden.columns() + 1) {
            throw new IllegalArgumentException("'output' should have a row for each hidden unit, and one of biases");
        }
        Mlp shape = new Mlp(hidden.rows() - 1, hidden.columns(), output.columns());
        double[] weights = Stream.of(hidden, output)
                .flatMapToDouble(layer -> Arrays.stream(layer.view().values()))
                .toArray();
        return new NetworkEmissions(
                shape, weights, fields.numbers("origin", shape.inputs()), fields.numbers("logMeans", shape.outputs()));
    }

    private static Fields of(EmissionKind kind) {
        return Fields.empty().with("type", EnumNames.of(kind));
    }
}
