package dev.ansatz.hmm.internal;

import dev.ansatz.core.internal.Require;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.SequenceModel;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.HmmPosterior;
import dev.ansatz.hmm.internal.sampling.PosteriorModel;
import java.util.Arrays;
import java.util.List;

/** How models and posteriors are stored. */
final class HmmFormats {
    static final ModelFormat<Hmm> HMM =
            ModelFormat.of("hmm", 1, Hmm.class, model -> write((HmmModel) model), HmmFormats::readHmm);
    static final ModelFormat<HmmPosterior> POSTERIOR = ModelFormat.of(
            "hmm-posterior", 1, HmmPosterior.class, model -> write((PosteriorModel) model), HmmFormats::readPosterior);

    private HmmFormats() {}

    private static Fields write(HmmModel model) {
        return names(model).withAll(numbers(model)).with("trainingSteps", model.trainingSteps());
    }

    private static Fields write(PosteriorModel model) {
        Matrix eigenvalues = Matrix.of(model.eigenvalues().stream()
                .map(one -> new double[] {one.low(), one.median(), one.high()})
                .toArray(double[][]::new));
        return names(model)
                .with("lag", model.lag())
                .with("slowProcesses", model.slow())
                .with("eigenvalues", eigenvalues)
                .with("representative", model.typical())
                .with(
                        "samples",
                        model.samples().stream().map(HmmFormats::numbers).toList());
    }

    private static Fields names(SequenceModel model) {
        return Fields.empty().with("features", model.featureNames()).with("symbols", model.symbols());
    }

    private static Fields numbers(Hmm model) {
        return Fields.empty()
                .with("start", model.start())
                .with("transitions", model.transitions())
                .with("emissions", EmissionsFormat.write(model.emissions()))
                .with("parameters", model.parameters());
    }

    private static Hmm readHmm(Fields fields, FitReport report) {
        return read(fields, fields, Require.nonNegative("'trainingSteps'", fields.number("trainingSteps")), report);
    }

    private static HmmPosterior readPosterior(Fields fields, FitReport report) {
        List<Hmm> samples = fields.children("samples").stream()
                .map(sample -> read(fields, sample, 0, FitReport.notFitted()))
                .toList();
        List<HmmPosterior.Interval> eigenvalues = Arrays.stream(
                        fields.matrix("eigenvalues", 3).toArray())
                .map(row -> new HmmPosterior.Interval(row[0], row[1], row[2]))
                .toList();
        int typical = fields.integer("representative");
        if (typical < 0 || typical >= samples.size()) {
            throw new IllegalArgumentException("'representative' should be the index of one of 'samples'");
        }
        return new PosteriorModel(
                fields.numbers("slowProcesses", eigenvalues.size() + 1),
                eigenvalues,
                Require.atLeast("'lag'", 1, fields.integer("lag")),
                samples,
                typical,
                report);
    }

    private static Hmm read(Fields names, Fields numbers, double trainingSteps, FitReport report) {
        Emissions emissions = EmissionsFormat.read(numbers.child("emissions"));
        List<String> features = names.names("features");
        List<String> symbols = names.texts("symbols");
        int alphabet = emissions instanceof CategoricalEmissions categorical
                ? categorical.probabilities().columns()
                : 0;
        if (features.size() != emissions.dimension() || !(symbols.isEmpty() || symbols.size() == alphabet)) {
            throw new IllegalArgumentException("'features' and 'symbols' should fit the emissions");
        }
        return new HmmModel(
                new Parameters(numbers.numbers("start"), numbers.matrix("transitions"), emissions),
                features,
                symbols,
                numbers.integer("parameters"),
                trainingSteps,
                report);
    }
}
