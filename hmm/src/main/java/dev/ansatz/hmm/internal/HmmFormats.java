package dev.ansatz.hmm.internal;

import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.HmmPosterior;
import dev.ansatz.hmm.internal.sampling.FluxMatrix;
import dev.ansatz.hmm.internal.sampling.PosteriorModel;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The file formats of {@link Hmm} and {@link HmmPosterior}. */
final class HmmFormats {
    static final ModelFormat<Hmm> HMM =
            ModelFormat.of("hmm", 3, Hmm.class, model -> write((HmmModel) model), HmmFormats::readHmm);
    static final ModelFormat<HmmPosterior> POSTERIOR = ModelFormat.of(
            "hmm-posterior", 3, HmmPosterior.class, model -> write((PosteriorModel) model), HmmFormats::readPosterior);

    private HmmFormats() {}

    private static Fields write(HmmModel model) {
        return names(model)
                .withAll(numbers(model))
                .with("lag", model.lag())
                .with(
                        "stateScores",
                        model.stateScores().stream()
                                .map(HmmDescription::fieldsOf)
                                .toList());
    }

    private static Fields write(PosteriorModel model) {
        Matrix eigenvalues = Matrix.of(model.eigenvalues().stream()
                .map(one -> new double[] {one.low(), one.median(), one.high()})
                .toArray(double[][]::new));
        return names(HmmModel.of(model.representative()))
                .with("lag", model.lag())
                .with("slowProcesses", model.slow())
                .with("eigenvalues", eigenvalues)
                .with("representative", model.typical())
                .with(
                        "sets",
                        Fields.empty()
                                .with("ofStates", model.metastableSets())
                                .with("transitions", model.sets().transitions()))
                .with(
                        "convergence",
                        model.convergence().stream()
                                .map(HmmDescription::fieldsOf)
                                .toList())
                .with(
                        "betweenSets",
                        model.betweenSets().stream()
                                .map(matrix -> Fields.empty().with("transitions", matrix))
                                .toList())
                .with(
                        "samples",
                        model.samples().stream().map(HmmFormats::numbers).toList());
    }

    private static Fields names(HmmModel model) {
        return Fields.empty()
                .with("features", model.featureNames())
                .with("symbols", model.symbols())
                .with("symbolValues", model.symbolValues())
                .with("trainingSteps", model.trainingSteps())
                .with("usesPartialSteps", model.usesPartialSteps());
    }

    private static Fields numbers(Hmm model) {
        return Fields.empty()
                .with("start", model.start())
                .with("transitions", model.transitions())
                .with("emissions", EmissionsFormat.write(model.emissions()))
                .with("parameters", model.parameters());
    }

    private static Hmm readHmm(Fields fields, FitReport report) {
        List<Hmm.StateScore> scores = optionalChildren(fields, "stateScores")
                .map(one -> new Hmm.StateScore(
                        one.integer("states"), one.number("logLikelihood"), one.number("aic"), one.number("bic")))
                .toList();
        return read(fields, fields, report)
                .withLag(fields.has("lag") ? Require.atLeast("'lag'", 1, fields.integer("lag")) : 1)
                .withStateScores(scores, List.of());
    }

    /** Returns a list that formats 1 and 2 lack. */
    private static Stream<Fields> optionalChildren(Fields fields, String key) {
        return fields.has(key) ? fields.children(key).stream() : Stream.empty();
    }

    private static HmmPosterior readPosterior(Fields fields, FitReport report) {
        List<Hmm> samples = fields.children("samples").stream()
                .<Hmm>map(sample -> read(fields, sample, FitReport.notFitted()))
                .toList();
        List<HmmPosterior.Interval> eigenvalues = Arrays.stream(
                        fields.matrix("eigenvalues", 3).toArray())
                .map(row -> new HmmPosterior.Interval(row[0], row[1], row[2]))
                .toList();
        int typical = fields.integer("representative");
        if (typical < 0 || typical >= samples.size()) {
            throw new IllegalArgumentException("'representative' should be the index of one of 'samples'");
        }
        List<HmmPosterior.Convergence> convergence = optionalChildren(fields, "convergence")
                .map(one -> new HmmPosterior.Convergence(
                        one.number("rhat"), one.number("bulkSize"), one.number("tailSize")))
                .toList();
        Matrix joint = MetastableSets.joint(HmmParameters.of(samples.get(typical)));
        MetastableSets sets = fields.has("sets")
                ? readSets(fields.child("sets"), joint.rows())
                : PosteriorModel.setsOf(joint, FluxMatrix.slowProcesses(new FluxMatrix(joint).eigenvalues()));
        int count = sets.transitions().rows();
        return new PosteriorModel(
                fields.numbers("slowProcesses", eigenvalues.size() + 1),
                eigenvalues,
                Require.atLeast("'lag'", 1, fields.integer("lag")),
                samples,
                typical,
                convergence,
                sets,
                optionalChildren(fields, "betweenSets")
                        .map(one -> StochasticRows.require("'betweenSets'", one.matrix("transitions", count, count)))
                        .toList(),
                // Formats 1 and 2 said "converged" without the diagnostics to show it.
                convergence.isEmpty() && report.stop() == FitReport.Stop.CONVERGED
                        ? report.withIterations(report.history(), FitReport.Stop.ITERATION_LIMIT)
                        : report);
    }

    private static MetastableSets readSets(Fields fields, int states) {
        int count = fields.matrix("transitions").rows();
        return new MetastableSets(
                fields.indices("ofStates", states, count),
                StochasticRows.require("'sets'", fields.matrix("transitions", count)));
    }

    private static HmmModel read(Fields names, Fields numbers, FitReport report) {
        Emissions emissions = EmissionsFormat.read(numbers.child("emissions"));
        List<String> features = names.names("features");
        List<String> symbols = names.texts("symbols");
        int alphabet = emissions instanceof CategoricalEmissions categorical
                ? categorical.probabilities().columns()
                : 0;
        if (features.size() != emissions.dimension() || !(symbols.isEmpty() || symbols.size() == alphabet)) {
            throw new IllegalArgumentException("'features' and 'symbols' should fit the emissions");
        }
        // Format 1 has no symbol values, and for a posterior no number of training steps.
        double[] values = names.has("symbolValues") ? names.numbers("symbolValues") : new double[0];
        double trainingSteps =
                names.has("trainingSteps") ? Require.nonNegative("'trainingSteps'", names.number("trainingSteps")) : 0;
        boolean rising = IntStream.range(1, values.length).allMatch(i -> values[i - 1] < values[i]);
        if (values.length > 0 && !(values.length == alphabet && rising && symbols.isEmpty() && trainingSteps > 0)) {
            throw new IllegalArgumentException(
                    "'symbolValues' should rise, with one for each unnamed symbol of a fitted model");
        }
        return new HmmModel(
                new HmmParameters(numbers.numbers("start"), numbers.matrix("transitions"), emissions),
                features,
                new Alphabet(symbols, values),
                numbers.integer("parameters"),
                trainingSteps,
                report,
                1,
                names.has("usesPartialSteps") && names.flag("usesPartialSteps"),
                List.of());
    }
}
