package dev.ansatz.hmm.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.hmm.KineticsEstimate;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes the stationary weights, lifetimes and mean first passage times of a report, as tables and as JSON.
 *
 * @param timeStep the time between two rows
 * @param unit its unit
 */
public record KineticsTables(double timeStep, String unit) {
    /** Passage times take a time of the fourth power of the states, and a table of their square. */
    private static final int MOST_STATES = 32;

    /** Adds the tables and the key {@code kinetics}. The noun is what the states are called. */
    public void addTo(Report.Builder report, String noun, KineticsEstimate kinetics) {
        int states = kinetics.states();
        List<int[]> pairs = states > MOST_STATES
                ? List.of()
                : IntStream.range(0, states * states)
                        .filter(cell -> cell / states != cell % states)
                        .mapToObj(cell -> new int[] {cell / states, cell % states})
                        .toList();
        List<KineticsEstimate.Quantity> passages = pairs.stream()
                .map(pair -> inTime(kinetics.passageTime(pair[0], pair[1])))
                .toList();
        List<KineticsEstimate.Quantity> weights = kinetics.weights();
        List<KineticsEstimate.Quantity> lifetimes = inTime(kinetics.lifetimes());
        report.detail(
                "kinetics",
                Fields.empty()
                        .with("lag", kinetics.lag())
                        .with("timescales", fieldsOf(inTime(kinetics.timescales())))
                        .with("weights", fieldsOf(weights))
                        .with("lifetimes", fieldsOf(lifetimes))
                        .with(
                                "passageTimes",
                                IntStream.range(0, pairs.size())
                                        .mapToObj(i -> Fields.empty()
                                                .with("from", pairs.get(i)[0])
                                                .with("to", pairs.get(i)[1])
                                                .withAll(fieldsOf(passages.get(i))))
                                        .toList()));
        if (states == 1) {
            return;
        }
        String intervals = kinetics.samples().isEmpty() ? ":" : ", with 95 % intervals:";
        Column numbers = Column.ofNumbers(
                noun, IntStream.range(0, states).asDoubleStream().toArray());
        report.table(
                "Stationary weights, and lifetimes in " + unit + intervals,
                Table.of(numbers, column("weight", weights), column("lifetime", lifetimes)));
        if (!pairs.isEmpty()) {
            report.table(
                    "Mean first passage times in " + unit + intervals,
                    Table.of(Stream.concat(
                                    Stream.of(numbers.withName("from " + noun)),
                                    IntStream.range(0, states)
                                            .mapToObj(to -> Column.ofText(
                                                    "to " + to,
                                                    IntStream.range(0, states)
                                                            .mapToObj(from -> from == to
                                                                    ? ""
                                                                    : text(inTime(kinetics.passageTime(from, to))))
                                                            .toList())))
                            .toList()));
        }
    }

    /** Converts a time from rows to the unit. */
    public KineticsEstimate.Quantity inTime(KineticsEstimate.Quantity rows) {
        return new KineticsEstimate.Quantity(rows.value() * timeStep, rows.low() * timeStep, rows.high() * timeStep);
    }

    /** Converts times from rows to the unit. */
    public List<KineticsEstimate.Quantity> inTime(List<KineticsEstimate.Quantity> rows) {
        return rows.stream().map(this::inTime).toList();
    }

    /** Returns a column of values for reading, each with its interval. */
    public static Column column(String name, List<KineticsEstimate.Quantity> values) {
        return Column.ofText(name, values.stream().map(KineticsTables::text).toList());
    }

    /** Returns the keys {@code value}, {@code low} and {@code high}, which are null where nothing is known. */
    public static Fields fieldsOf(KineticsEstimate.Quantity one) {
        return Fields.empty()
                .with("value", known(one.value()))
                .with("low", known(one.low()))
                .with("high", known(one.high()));
    }

    /** Like {@link #fieldsOf(KineticsEstimate.Quantity)}, for each of a list. */
    public static List<Fields> fieldsOf(List<KineticsEstimate.Quantity> values) {
        return values.stream().map(KineticsTables::fieldsOf).toList();
    }

    private static OptionalDouble known(double value) {
        return Double.isNaN(value) ? OptionalDouble.empty() : OptionalDouble.of(value);
    }

    private static String text(KineticsEstimate.Quantity one) {
        return Double.isNaN(one.value())
                ? ""
                : NumberText.rounded(one.value(), 4)
                        + (Double.isNaN(one.low())
                                ? ""
                                : " (" + NumberText.rounded(one.low(), 3) + " to " + NumberText.rounded(one.high(), 3)
                                        + ")");
    }
}
