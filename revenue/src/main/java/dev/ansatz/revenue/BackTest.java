package dev.ansatz.revenue;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.revenue.campaign.GroupTable;
import dev.ansatz.revenue.campaign.Outlook;
import dev.ansatz.revenue.campaign.UserValue;
import dev.ansatz.revenue.internal.CohortCurve;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.UserForecast;
import dev.ansatz.revenue.internal.log.LogOptions;
import dev.ansatz.revenue.internal.log.PastLog;
import dev.ansatz.revenue.internal.log.UserHistory;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Scores outlooks against the future. At several past days, the origins, a model is fitted to what the log held then.
 * Its outlook for each week of sign-up that was past the observation window but short of the horizon is set against
 * what those users went on to pay. A log that is too short for that is tested with a shorter horizon. Instances are
 * immutable.
 */
public final class BackTest {
    private static final int ORIGINS = 6;

    /** The longest horizon, as a share of the log: one must fit before an origin, and one after it. */
    private static final double HORIZON_SHARE = 0.4;

    private static final int MIN_USERS = 20;

    private final int horizon;
    private final List<Row> totals;
    private final List<Row> weeks;

    /** The forecast from one origin, for one week or, where that is "", for all scored weeks. */
    private record Row(int origin, String week, Outlook outlook, double cohortCurve, double truth) {}

    private BackTest(int horizon, List<Row> rows) {
        this.horizon = horizon;
        this.totals = rows.stream().filter(row -> row.week.isEmpty()).toList();
        this.weeks = rows.stream().filter(row -> !row.week.isEmpty()).toList();
    }

    /** Runs the back-test, unless the log is too short or too small for any origin. */
    public static Optional<BackTest> of(LifetimeValue trainer, Profiles profiles, Run run) {
        UserProfiles log = UserProfiles.of(profiles);
        int from = log.firstDay() + log.options().find(LogOptions.BURN_IN).orElse(0);
        int[] starts = log.histories().stream()
                .mapToInt(UserHistory::start)
                .filter(start -> start >= from)
                .sorted()
                .toArray();
        if (starts.length < 2 * MIN_USERS) {
            return Optional.empty();
        }
        // Sign-ups may end long before the log does, and then only an early origin has users to forecast.
        int first = starts[MIN_USERS - 1];
        int signUpEnd = starts[(int) (0.99 * (starts.length - 1))];
        int observed = log.windows().observed();
        int horizon = (int) Math.min(
                log.windows().horizon(),
                Math.min(HORIZON_SHARE * (log.lastDay() - first + 1), 1.5 * (signUpEnd - first)));
        if (horizon <= observed) {
            return Optional.empty();
        }
        int earliest = first + horizon - 1;
        int latest = Math.min(log.lastDay() - horizon + observed, signUpEnd + horizon / 2);
        int[] origins = IntStream.rangeClosed(1, ORIGINS)
                .map(step -> earliest + (latest - earliest) * step / ORIGINS)
                .distinct()
                .toArray();
        List<Row> rows = new ArrayList<>();
        for (int done = 0; done < origins.length; done++) {
            run.report("back-test", done, origins.length);
            rows.addAll(fromOrigin(trainer.withAges(observed), log, origins[done], horizon, run.silent()));
        }
        return rows.isEmpty() ? Optional.empty() : Optional.of(new BackTest(horizon, rows));
    }

    private static List<Row> fromOrigin(LifetimeValue trainer, UserProfiles log, int origin, int horizon, Run run) {
        UserProfiles past = PastLog.of(log, origin, horizon);
        RevenueModel model;
        try {
            model = trainer.fit(past, run);
        } catch (DataException nothingToLearnYet) {
            // On that day an analyst would have had no forecast either.
            return List.of();
        }
        CohortCurve baseline = new CohortCurve(past);
        Map<String, Double> truths =
                log.histories().stream().collect(Collectors.toMap(UserHistory::user, user -> user.spent(0, horizon)));
        BiFunction<String, List<UserValue>, Row> row = (week, users) -> new Row(
                origin,
                week,
                Outlook.of(users),
                DoubleArrays.sum(DoubleArrays.of(users, user -> baseline.outlook(user.history()))),
                DoubleArrays.sum(DoubleArrays.of(users, user -> Objects.requireNonNull(truths.get(user.user())))));
        List<UserValue> open = ((UserForecast) model.predict(past, run))
                .values().stream()
                        .filter(user -> {
                            int ageOfSunday = origin - UserValue.mondayOf(user.start()) - 5;
                            return user.start() >= log.firstDay()
                                    && ageOfSunday >= past.windows().observed()
                                    && ageOfSunday < horizon;
                        })
                        .toList();
        Row total = row.apply("", open);
        if (!(total.truth > 0)) {
            return List.of();
        }
        List<Row> rows = new ArrayList<>(List.of(total));
        open.stream()
                .collect(Collectors.groupingBy(
                        user -> UserValue.mondayOf(user.start()), TreeMap::new, Collectors.toList()))
                .forEach((monday, users) ->
                        rows.add(row.apply(LocalDate.ofEpochDay(monday).toString(), users)));
        return rows;
    }

    /** Returns the horizon that was tested, in days. */
    public int horizonDays() {
        return horizon;
    }

    /** Returns the relative error of the outlook's total, as the mean of its absolute value over the origins. */
    public double error() {
        return meanError(row -> row.outlook.value());
    }

    /**
     * Returns the same for an analyst's cohort curve: revenue so far, plus for each later age the mean spending of the
     * users who had that age in the last four weeks.
     */
    public double cohortCurveError() {
        return meanError(Row::cohortCurve);
    }

    /** Returns the share of the weeks whose truth lay inside the outlook's 90 % interval. */
    public double coverage() {
        // Sums of the same amounts in another order may differ in their last bits.
        double slack = 1e-6;
        return weeks.stream()
                        .filter(row -> row.outlook.interval().low() - slack <= row.truth
                                && row.truth <= row.outlook.interval().high() + slack)
                        .count()
                / (double) weeks.size();
    }

    /**
     * Returns a row for each origin, {@code as_of}: the scored {@code users}, their {@code revenue} by then, the {@code
     * outlook} from {@code outlook_low} to {@code outlook_high}, the {@code cohort_curve} and the {@code truth}.
     */
    public Table byOrigin() {
        return table(totals, List.of());
    }

    /** Returns the same for each {@code week} of sign-up at each origin. */
    public Table byWeek() {
        return table(
                weeks,
                List.of(Column.ofText("week", weeks.stream().map(Row::week).toList())));
    }

    private double meanError(ToDoubleFunction<Row> forecast) {
        return totals.stream()
                .mapToDouble(row -> Math.abs(forecast.applyAsDouble(row) / row.truth - 1))
                .average()
                .orElseThrow();
    }

    private static Table table(List<Row> rows, List<Column> keys) {
        List<Column> columns = new ArrayList<>();
        columns.add(Column.ofText(
                "as_of",
                rows.stream()
                        .map(row -> LocalDate.ofEpochDay(row.origin).toString())
                        .toList()));
        columns.addAll(keys);
        columns.addAll(List.of(
                Column.ofNumbers("users", DoubleArrays.of(rows, row -> row.outlook.users())),
                GroupTable.money("revenue", rows, row -> row.outlook.revenue()),
                GroupTable.money("outlook", rows, row -> row.outlook.value()),
                GroupTable.money(
                        "outlook_low", rows, row -> row.outlook.interval().low()),
                GroupTable.money(
                        "outlook_high", rows, row -> row.outlook.interval().high()),
                GroupTable.money("cohort_curve", rows, Row::cohortCurve),
                GroupTable.money("truth", rows, Row::truth)));
        return Table.of(columns);
    }
}
