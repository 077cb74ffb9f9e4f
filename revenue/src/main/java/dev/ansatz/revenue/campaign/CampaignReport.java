package dev.ansatz.revenue.campaign;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.ProfileMap;
import dev.ansatz.revenue.internal.RevenueFigures;
import dev.ansatz.revenue.internal.UserForecast;
import dev.ansatz.revenue.internal.log.UserProfiles;
import dev.ansatz.revenue.money.Costs;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The paper's campaign view: each campaign's cost beside its predicted value, as a table or as the sections of a page.
 */
public final class CampaignReport {
    private static final int MAPPED_USERS = 1000;
    private static final int MAX_DRAWN = 60;

    private final UserForecast forecast;
    private final List<String> notices;
    /** The campaigns, the best first. */
    private final Table totals;

    /** Sums a forecast's users, and sets any costs against them. The day is as in {@link Grouping}. */
    public CampaignReport(Forecast forecast, GroupTotal.By by, Costs costs, @Nullable LocalDate since) {
        this.forecast = (UserForecast) forecast;
        Grouping grouping = this.forecast.grouping(by, costs, since);
        this.notices = Stream.concat(forecast.notices().stream(), grouping.notices().stream())
                .toList();
        this.totals = grouping.table(this.forecast.totals(grouping));
    }

    /** Returns a row for each group. */
    public Table totals() {
        return totals;
    }

    /** Returns the warnings. */
    public List<String> notices() {
        return notices;
    }

    /** Returns the sections of the page, by their anchors. The operator spells the options that their text names. */
    public Map<String, Report> sections(UnaryOperator<String> spelling, Run run) {
        Map<String, Report> sections = new LinkedHashMap<>();
        sections.put("campaigns", campaigns(spelling));
        Report.Builder model = Report.titled("How far to trust the model")
                .note("It learned from " + Messages.count(forecast.model().trainingUsers(), "user")
                        + " whose whole horizon was known. The curves are for those, each predicted"
                        + " by a model that had not learned from them.")
                .figure(RevenueFigures.lift(forecast.model()))
                .figure(RevenueFigures.errors(forecast.model()))
                .figure(weeks());
        sections.put("model", model.build());
        Report.Builder payers = Report.titled("Who pays");
        RevenueFigures.addRules(forecast.model(), payers);
        ProfileMap.of(forecast.users(), MAPPED_USERS, run)
                .ifPresent(map ->
                        payers.figure(map.figure("Users with similar first days lie close; payers are oversampled")));
        sections.put("payers", payers.build());
        return sections;
    }

    private Report campaigns(UnaryOperator<String> spelling) {
        UserProfiles users = forecast.users();
        Report.Builder report = Report.titled("Campaigns, as of " + LocalDate.ofEpochDay(users.lastDay()));
        if (totals.column("campaign").texts().stream().allMatch(name -> name.startsWith("simulated-"))) {
            report.note("This log is simulated. It says nothing about any real game.");
        }
        notices.stream()
                .map(spelling)
                .forEach(notice -> report.warning(Character.toUpperCase(notice.charAt(0)) + notice.substring(1) + "."));
        boolean withCosts =
                totals.columns().stream().anyMatch(column -> column.name().equals("cost"));
        report.note("Lifetime value is what a user will have paid after "
                + users.windows().horizon() + " days, predicted from at most the first "
                + users.windows().observed()
                + ". Its interval should hold the truth nine times in ten. The outlook also counts"
                + " what has been paid since those first days.");
        report.note(
                withCosts
                        ? "Return is the outlook over the cost. The verdict is 'keep' if the outlook's"
                                + " whole interval lies above the cost, 'stop' if it lies below, and else 'wait'."
                        : spelling.apply("Give option `costs` to see each campaign's return on its cost."));
        List<Column> columns = new ArrayList<>(List.of(totals.column("campaign"), totals.column("users")));
        if (withCosts) {
            columns.add(perUser("cost", "cost"));
        }
        columns.addAll(List.of(
                perUser("revenue", "revenue so far"),
                perUser("prediction", "lifetime value"),
                perUser("low", "from"),
                perUser("high", "to"),
                perUser("outlook", "outlook")));
        if (withCosts) {
            double[] returns = DoubleArrays.map(totals.column("return").numbers(), CampaignReport::cents);
            columns.addAll(List.of(Column.ofNumbers("return", returns), totals.column("verdict")));
        }
        return report.table("Amounts are per user:", Table.of(columns))
                .figure(intervals(withCosts))
                .build();
    }

    private Figure intervals(boolean withCosts) {
        int count = Math.min(MAX_DRAWN, totals.size());
        double[] positions = IntStream.rangeClosed(1, count).asDoubleStream().toArray();
        Function<String, double[]> drawn =
                name -> Arrays.copyOf(perUser(name, name).numbers(), count);
        double[] lows = drawn.apply("low");
        double[] highs = drawn.apply("high");
        // One line draws all intervals: a NaN after each lifts the pen.
        double[] x = DoubleArrays.of(3 * count, i -> positions[i / 3]);
        double[] y = DoubleArrays.of(3 * count, i -> i % 3 == 0 ? lows[i / 3] : i % 3 == 1 ? highs[i / 3] : Double.NaN);
        List<Figure.Series> series = new ArrayList<>();
        series.add(new Figure.Series("90 % interval", Figure.Style.LINE, 5, x, y));
        series.add(new Figure.Series("lifetime value", Figure.Style.MARKS, 0, positions, drawn.apply("prediction")));
        if (withCosts) {
            series.add(new Figure.Series("cost", Figure.Style.MARKS, 1, positions, drawn.apply("cost")));
        }
        return new Figure.Plot(
                withCosts ? "Value against cost" : "Value by campaign", "row of the table", "per user", series);
    }

    private Figure weeks() {
        Table weeks = forecast.byWeek();
        LocalDate first = LocalDate.parse(weeks.column("week").text(0));
        double[] positions = weeks.column("week").texts().stream()
                .mapToDouble(monday -> (LocalDate.parse(monday).toEpochDay() - first.toEpochDay()) / 7.0)
                .toArray();
        Figure.Style style = positions.length > 1 ? Figure.Style.LINE : Figure.Style.MARKS;
        return new Figure.Plot(
                "By week of sign-up",
                "weeks from " + first,
                "per user",
                List.of(
                        new Figure.Series("lifetime value", style, 0, positions, means(weeks, "prediction")),
                        new Figure.Series("revenue so far", style, 2, positions, means(weeks, "revenue"))));
    }

    private Column perUser(String name, String heading) {
        return Column.ofNumbers(heading, DoubleArrays.map(means(totals, name), CampaignReport::cents));
    }

    /** Returns a column of totals, divided by each group's number of users. */
    private static double[] means(Table groups, String name) {
        double[] users = groups.column("users").numbers();
        return DoubleArrays.of(users.length, row -> groups.column(name).number(row) / users[row]);
    }

    private static double cents(double value) {
        return Math.rint(100 * value) / 100;
    }
}
