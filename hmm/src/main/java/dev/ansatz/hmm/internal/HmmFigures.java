package dev.ansatz.hmm.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.method.FeatureFigures;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.HmmPosterior;
import dev.ansatz.hmm.MixtureEmissions;
import dev.ansatz.hmm.PoissonEmissions;
import dev.ansatz.hmm.Spectrum;
import dev.ansatz.hmm.internal.sampling.FluxMatrix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The figures of models and posteriors. */
public final class HmmFigures {
    private static final int MOST_BARS = 16;
    private static final int MOST_FEATURES = 3;
    private static final int CURVE_POINTS = 400;

    private HmmFigures() {}

    /** Draws the eigenvalues of a posterior, before any series that they are compared with. */
    public static Figure spectrum(String title, HmmPosterior posterior, List<Figure.Series> others) {
        List<HmmPosterior.Interval> values = posterior.eigenvalues();
        double[] numbers = numbers(values.size());
        List<Figure.Series> series = new ArrayList<>(others);
        series.add(Figure.Series.reference(
                "slow above this", new double[] {2, values.size() + 1.0}, new double[] {FluxMatrix.SLOW, FluxMatrix.SLOW
                }));
        series.add(new Figure.Series(
                "sparse-hmm",
                Figure.Style.MARKS,
                0,
                numbers,
                values.stream().mapToDouble(HmmPosterior.Interval::median).toArray()));
        series.add(new Figure.Series(
                "",
                Figure.Style.LINE,
                0,
                Arrays.stream(numbers).flatMap(x -> DoubleStream.of(x, x, x)).toArray(),
                values.stream()
                        .flatMapToDouble(one -> DoubleStream.of(one.low(), one.high(), Double.NaN))
                        .toArray()));
        return new Figure.Plot(title, "number of the eigenvalue", "eigenvalue", series);
    }

    /** Returns the moduli of the eigenvalues after the first. */
    public static Figure.Series moduli(String name, int group, Spectrum spectrum) {
        double[] moduli = spectrum.eigenvalues().stream()
                .skip(1)
                .mapToDouble(Spectrum.Eigenvalue::modulus)
                .toArray();
        return new Figure.Series(name, Figure.Style.MARKS, group, numbers(moduli.length), moduli);
    }

    static Figure spectrum(Spectrum spectrum) {
        double[] moduli = spectrum.eigenvalues().stream()
                .mapToDouble(Spectrum.Eigenvalue::modulus)
                .toArray();
        return new Figure.Bars(
                "Spectrum",
                "number of the eigenvalue",
                "modulus",
                counting(1, moduli.length),
                Map.of("modulus", moduli));
    }

    static Figure slowProcesses(HmmPosterior posterior) {
        double[] probabilities = posterior.slowProcessProbabilities();
        return new Figure.Bars(
                "The number of slow processes",
                "slow processes",
                "probability",
                counting(0, probabilities.length),
                Map.of("probability", probabilities));
    }

    static Figure transitions(Hmm model) {
        List<String> states = counting(0, model.states());
        return new Figure.HeatMap(
                "Transition probabilities", "to state", "from state", states, states, model.transitions());
    }

    /** Draws what each state emits: of several features, the first few by themselves. */
    public static List<Figure> emissions(Hmm model) {
        Emissions emissions = model.emissions();
        if (emissions instanceof CategoricalEmissions categorical) {
            return List.of(byName(
                    symbols(model, categorical),
                    model.featureNames().get(0),
                    "probability",
                    categorical.probabilities()));
        }
        if (emissions instanceof PoissonEmissions poisson) {
            return List.of(FeatureFigures.of(
                    "Mean counts", "mean count", model.featureNames(), stateNames(model.states()), poisson.rates()));
        }
        if (emissions instanceof GaussianEmissions gaussian) {
            return densities(model, MixtureEmissions.of(Matrix.of(model.states(), 1, (state, m) -> 1), gaussian));
        }
        return emissions instanceof MixtureEmissions mixture ? densities(model, mixture) : List.of();
    }

    static List<String> symbols(Hmm model, CategoricalEmissions categorical) {
        List<String> labels = HmmModel.of(model).alphabet().labels();
        return labels.isEmpty() ? counting(0, categorical.probabilities().columns()) : labels;
    }

    private static Figure byName(List<String> names, String xLabel, String yLabel, Matrix values) {
        if (names.size() > MOST_BARS && names.stream().allMatch(name -> name.matches("\\d{1,9}"))) {
            double[] x = names.stream().mapToDouble(Double::parseDouble).toArray();
            return new Figure.Plot(
                    "Emissions",
                    xLabel,
                    yLabel,
                    IntStream.range(0, values.rows())
                            .mapToObj(state ->
                                    new Figure.Series("state " + state, Figure.Style.LINE, state, x, values.row(state)))
                            .toList());
        }
        Map<String, double[]> heights = new LinkedHashMap<>();
        IntStream.range(0, values.rows()).forEach(state -> heights.put("state " + state, values.row(state)));
        return new Figure.Bars("Emissions", xLabel, yLabel, names, heights);
    }

    private static List<Figure> densities(Hmm model, MixtureEmissions mixture) {
        List<Figure> figures = new ArrayList<>();
        for (int j = 0; j < Math.min(MOST_FEATURES, mixture.dimension()); j++) {
            double[] means = mixture.components().means().column(j);
            double[] variances = mixture.components().variances().column(j);
            Emissions marginal = MixtureEmissions.of(
                    mixture.weights(),
                    GaussianEmissions.diagonal(
                            Matrix.of(means).transposed(), Matrix.of(variances).transposed()));
            // Points around every component, so that a narrow one is not stepped over.
            double[] x = IntStream.range(0, CURVE_POINTS * 2)
                    .mapToDouble(i -> means[i % means.length]
                            + Math.sqrt(variances[i % means.length]) * 4 * (i - CURVE_POINTS) / CURVE_POINTS)
                    .sorted()
                    .toArray();
            double[][] logs = new double[x.length][model.states()];
            IntStream.range(0, x.length).forEach(i -> marginal.logDensities(x, i, logs[i]));
            figures.add(new Figure.Plot(
                    mixture.dimension() > 1
                            ? "Emissions of feature " + (j + 1) + " of " + mixture.dimension()
                            : "Emissions",
                    model.featureNames().get(j),
                    "density",
                    IntStream.range(0, model.states())
                            .mapToObj(state -> new Figure.Series(
                                    "state " + state,
                                    Figure.Style.LINE,
                                    state,
                                    x,
                                    Arrays.stream(logs)
                                            .mapToDouble(row -> Math.exp(row[state]))
                                            .toArray()))
                            .toList()));
        }
        return figures;
    }

    private static List<String> stateNames(int states) {
        return IntStream.range(0, states).mapToObj(state -> "state " + state).toList();
    }

    private static double[] numbers(int count) {
        return IntStream.range(2, 2 + count).asDoubleStream().toArray();
    }

    private static List<String> counting(int first, int count) {
        return IntStream.range(first, first + count).mapToObj(Integer::toString).toList();
    }
}
