package dev.ansatz.hmm.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.HmmPosterior;
import dev.ansatz.hmm.KineticsEstimate;
import dev.ansatz.hmm.MixtureEmissions;
import dev.ansatz.hmm.PoissonEmissions;
import dev.ansatz.hmm.Spectrum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the report that {@code ansatz show} prints for a model or a posterior. */
public final class HmmDescription {
    /** A terminal has room for this many columns of emissions; the CSV has all. */
    private static final int MOST_COLUMNS = 12;

    private HmmDescription() {}

    static Report of(Hmm model) {
        Report.Builder report = Report.titled(model.toString());
        addStates(report, model);
        Spectrum spectrum = model.spectrum();
        List<Spectrum.Eigenvalue> values = spectrum.eigenvalues().subList(1, model.states());
        if (spectrum.components().size() > 1) {
            report.note("There is no single stationary distribution: the groups of states " + spectrum.components()
                    + " are never left.");
        }
        if (!values.isEmpty()) {
            report.table(
                    "Eigenvalues after the first, with their time scales in rows:",
                    Table.of(
                            column("real", values, Spectrum.Eigenvalue::real),
                            column("imaginary", values, Spectrum.Eigenvalue::imaginary),
                            Column.ofNumbers("time scale", spectrum.timescales())));
            report.figure(HmmFigures.spectrum(spectrum));
        }
        new KineticsTables(1, "rows").addTo(report, "state", KineticsEstimate.of(model.kinetics(), List.of()));
        addScores(report, model.stateScores());
        return report.build();
    }

    static Report of(HmmPosterior posterior) {
        List<HmmPosterior.Interval> timescales = posterior.timescales().stream()
                .limit(posterior.slowProcesses() + 2L)
                .toList();
        double[] probabilities = posterior.slowProcessProbabilities();
        int[] counts = IntStream.range(0, probabilities.length)
                .filter(count -> probabilities[count] > 0)
                .toArray();
        Report.Builder report = Report.titled(posterior.toString())
                .note("A process is slow if it lasts more than " + NumberText.rounded(posterior.lag() / Math.log(2), 3)
                        + " rows. The states are those of one typical sample, whose step is "
                        + Messages.count(posterior.lag(), "row")
                        + "; spare states may stand for fast motion or odd shapes.")
                .table(
                        "The number of slow processes:",
                        Table.of(
                                Column.ofNumbers(
                                        "count",
                                        Arrays.stream(counts).asDoubleStream().toArray()),
                                Column.ofNumbers(
                                        "probability",
                                        Arrays.stream(counts)
                                                .mapToDouble(count -> probabilities[count])
                                                .toArray())))
                .table(
                        "The slowest time scales in rows, with 95 % intervals:",
                        Table.of(
                                column("median", timescales, HmmPosterior.Interval::median),
                                column("from", timescales, HmmPosterior.Interval::low),
                                column("to", timescales, HmmPosterior.Interval::high)));
        addConvergence(report, posterior.convergence());
        addStates(report, posterior.representative());
        int[] sets = posterior.metastableSets();
        KineticsEstimate kinetics = posterior.kinetics();
        report.table(
                        "The metastable sets, between which the slow processes run:",
                        Table.of(
                                Column.ofNumbers(
                                        "set",
                                        IntStream.range(0, kinetics.states())
                                                .asDoubleStream()
                                                .toArray()),
                                Column.ofText(
                                        "states",
                                        IntStream.range(0, kinetics.states())
                                                .mapToObj(set -> IntStream.range(0, sets.length)
                                                        .filter(state -> sets[state] == set)
                                                        .mapToObj(Integer::toString)
                                                        .collect(Collectors.joining(", ")))
                                                .toList())))
                .detail("metastableSets", sets);
        new KineticsTables(1, "rows").addTo(report, "set", kinetics);
        return report.figure(HmmFigures.spectrum("Spectrum, with 95 % intervals", posterior, List.of()))
                .figure(HmmFigures.slowProcesses(posterior))
                .build();
    }

    static Fields fieldsOf(Hmm.StateScore score) {
        return Fields.empty()
                .with("states", score.states())
                .with("logLikelihood", score.logLikelihood())
                .with("aic", score.aic())
                .with("bic", score.bic());
    }

    static Fields fieldsOf(HmmPosterior.Convergence one) {
        return Fields.empty()
                .with("rhat", one.rHat())
                .with("bulkSize", one.bulkSize())
                .with("tailSize", one.tailSize());
    }

    private static void addScores(Report.Builder report, List<Hmm.StateScore> scores) {
        if (scores.isEmpty()) {
            return;
        }
        double least = scores.stream().mapToDouble(Hmm.StateScore::bic).min().orElseThrow();
        Column states = column("states", scores, Hmm.StateScore::states);
        Column excess = column("BIC above the least", scores, score -> score.bic() - least);
        report.table(
                        "The numbers of states that were tried:",
                        Table.of(
                                states,
                                column("log-likelihood", scores, Hmm.StateScore::logLikelihood),
                                column("AIC", scores, Hmm.StateScore::aic),
                                column("BIC", scores, Hmm.StateScore::bic),
                                excess))
                .detail(
                        "stateScores",
                        scores.stream().map(HmmDescription::fieldsOf).toList())
                .figure(new Figure.Bars(
                        "The choice of the number of states",
                        "states",
                        excess.name(),
                        scores.stream()
                                .map(score -> Integer.toString(score.states()))
                                .toList(),
                        Map.of(excess.name(), excess.numbers())));
    }

    private static void addConvergence(Report.Builder report, List<HmmPosterior.Convergence> all) {
        report.detail("convergence", all.stream().map(HmmDescription::fieldsOf).toList());
        if (!all.isEmpty()) {
            report.table(
                    "Their convergence, with effective sample sizes:",
                    Table.of(
                            column("R-hat", all, HmmPosterior.Convergence::rHat),
                            column("bulk size", all, one -> Math.rint(one.bulkSize())),
                            column("tail size", all, one -> Math.rint(one.tailSize()))));
        }
    }

    private static void addStates(Report.Builder report, Hmm model) {
        List<Column> chain = new ArrayList<>(List.of(
                Column.ofNumbers(
                        "state",
                        IntStream.range(0, model.states()).asDoubleStream().toArray()),
                Column.ofNumbers("start", model.start())));
        model.spectrum().stationary().ifPresent(shares -> chain.add(Column.ofNumbers("stationary", shares)));
        IntStream.range(0, model.states())
                .forEach(next -> chain.add(
                        Column.ofNumbers("to " + next, model.transitions().column(next))));
        List<Column> emissions = columns(model.emissions(), model);
        report.table(
                        "States and transitions:",
                        Table.of(chain.stream().map(HmmDescription::rounded).toList()))
                .export(Table.ofRenamed(
                        Stream.concat(chain.stream(), emissions.stream()).toList()))
                .figure(HmmFigures.transitions(model));
        addEmissions(report, model);
        HmmFigures.emissions(model).forEach(report::figure);
    }

    /** Adds the table of what each state emits. */
    public static void addEmissions(Report.Builder report, Hmm model) {
        Column states = Column.ofNumbers(
                "state", IntStream.range(0, model.states()).asDoubleStream().toArray());
        List<Column> emissions = columns(model.emissions(), model);
        if (model.emissions() instanceof CategoricalEmissions categorical) {
            List<String> symbols = HmmFigures.symbols(model, categorical);
            List<String> likeliest = Arrays.stream(categorical.probabilities().toArray())
                    .map(row -> likeliest(row, symbols))
                    .toList();
            report.table(
                    "Emissions ('ansatz show' with option `csv` prints all):",
                    Table.of(states, Column.ofText("likeliest symbols", likeliest)));
        } else if (!emissions.isEmpty()) {
            String caption =
                    emissions.size() > MOST_COLUMNS ? "The first emissions (option `csv` prints all):" : "Emissions:";
            report.table(
                    caption,
                    Table.ofRenamed(
                            Stream.concat(Stream.of(states), emissions.stream().limit(MOST_COLUMNS))
                                    .toList()));
        }
    }

    /** Rounds probabilities to six decimals, since one such as 1e-176 would only distract. */
    private static Column rounded(Column probabilities) {
        return Column.ofNumbers(
                probabilities.name(),
                Arrays.stream(probabilities.numbers())
                        .map(value -> Math.rint(value * 1e6) / 1e6)
                        .toArray());
    }

    private static String likeliest(double[] probabilities, List<String> symbols) {
        return IntStream.range(0, probabilities.length)
                .filter(symbol -> probabilities[symbol] > 5e-4)
                .boxed()
                .sorted(Comparator.comparingDouble(symbol -> -probabilities[symbol]))
                .limit(MOST_COLUMNS / 2)
                .map(symbol -> symbols.get(symbol) + " (" + NumberText.rounded(100 * probabilities[symbol], 3) + " %)")
                .collect(Collectors.joining(", "));
    }

    private static List<Column> columns(Emissions emissions, Hmm model) {
        List<String> features = model.featureNames();
        if (emissions instanceof CategoricalEmissions categorical) {
            return columns("p", HmmFigures.symbols(model, categorical), categorical.probabilities());
        }
        if (emissions instanceof PoissonEmissions poisson) {
            return columns("rate", features, poisson.rates());
        }
        if (emissions instanceof GaussianEmissions gaussian) {
            Matrix variances = gaussian.variances();
            List<Column> columns = new ArrayList<>(columns("mean", features, gaussian.means()));
            columns.addAll(columns(
                    "sd",
                    features,
                    Matrix.of(
                            variances.rows(), variances.columns(), (state, j) -> Math.sqrt(variances.get(state, j)))));
            return columns;
        }
        List<Column> columns = new ArrayList<>();
        if (emissions instanceof MixtureEmissions mixture) {
            int each = mixture.weights().columns();
            for (int m = 0; m < each; m++) {
                int part = m;
                columns.add(Column.ofNumbers("weight " + m, mixture.weights().column(m)));
                Emissions component = EmissionOperations.select(
                        mixture.components(),
                        IntStream.range(0, mixture.states())
                                .map(state -> state * each + part)
                                .toArray());
                columns(component, model).forEach(column -> columns.add(column.withName(column.name() + " " + part)));
            }
        }
        return columns;
    }

    private static List<Column> columns(String quantity, List<String> names, Matrix values) {
        return IntStream.range(0, names.size())
                .mapToObj(j -> Column.ofNumbers(quantity + "(" + names.get(j) + ")", values.column(j)))
                .toList();
    }

    private static <T> Column column(String name, List<T> items, ToDoubleFunction<T> value) {
        return Column.ofNumbers(name, items.stream().mapToDouble(value).toArray());
    }
}
