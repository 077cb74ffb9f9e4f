package dev.ansatz.revenue.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.internal.log.Users;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The paper's view of campaigns: what each costs, beside what its users will bring. */
public final class CampaignView {
    private static final int MAPPED_USERS = 1000;
    private static final int MOST_DRAWN = 60;

    private final Predictions forecast;
    private final List<String> notices;
    /** The campaigns, the best first. */
    private final Table totals;

    /** Puts the costs beside a forecast's campaigns. */
    public CampaignView(Forecast forecast, Costs costs) {
        this.forecast = (Predictions) forecast;
        this.notices = new ArrayList<>(forecast.notices());
        this.totals = Verdicts.of(
                this.forecast.totals(GroupTotal.By.CAMPAIGN, !costs.amounts().isEmpty()), costs, notices::add);
    }

    /**
     * Returns the forecast's totals by campaign, with {@code cost}, {@code return} and {@code verdict}, the best first.
     */
    public Table totals() {
        return totals;
    }

    /** Returns the warnings. */
    public List<String> notices() {
        return notices;
    }

    /** Returns the sections of the page, by their anchors. */
    public Map<String, Report> sections(Run run) {
        Map<String, Report> sections = new LinkedHashMap<>();
        sections.put("campaigns", campaigns());
        Report.Builder model = Report.titled("How far to trust the model")
                .note("It learned from " + Messages.count(forecast.model().users(), "user")
                        + " whose whole horizon was known. The curves are for those, each predicted"
                        + " by a model that had not learned from them.")
                .figure(RevenueKind.lift(forecast.model()))
                .figure(RevenueKind.errors(forecast.model()))
                .figure(weeks());
        sections.put("model", model.build());
        Report.Builder payers = Report.titled("Who pays");
        RevenueKind.addRules(forecast.model(), payers);
        ProfileMap.of(forecast.users(), MAPPED_USERS, run)
                .ifPresent(map ->
                        payers.figure(map.figure("Users with similar first days lie close; payers are oversampled")));
        sections.put("payers", payers.build());
        return sections;
    }

    private Report campaigns() {
        Users users = forecast.users();
        Report.Builder report = Report.titled("Campaigns, as of " + LocalDate.ofEpochDay(users.lastDay()));
        if (totals.column("campaign").texts().stream().allMatch(name -> name.startsWith("simulated-"))) {
            report.note("This log is simulated. It says nothing about any real game.");
        }
        notices.forEach(notice -> report.warning(Character.toUpperCase(notice.charAt(0)) + notice.substring(1) + "."));
        boolean withCosts = Arrays.stream(totals.column("cost").numbers()).anyMatch(Double::isFinite);
        report.note("Lifetime value is what a user will have paid after "
                + users.windows().horizon() + " days, predicted from at most the first "
                + users.windows().observed()
                + ". Its interval should hold the truth nine times in ten. The outlook also counts"
                + " what has been paid since those first days.");
        report.note(
                withCosts
                        ? "Return is the outlook over the cost. The verdict is 'keep' if the outlook's"
                                + " whole interval lies above the cost, 'stop' if it lies below, and else 'wait'."
                        : "Give --costs to see each campaign's return on its cost.");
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
            columns.addAll(List.of(
                    Column.ofNumbers(
                            "return",
                            Arrays.stream(totals.column("return").numbers())
                                    .map(CampaignView::cents)
                                    .toArray()),
                    totals.column("verdict")));
        }
        return report.table("Amounts are per user:", Table.of(columns))
                .figure(intervals(withCosts))
                .build();
    }

    private Figure intervals(boolean withCosts) {
        int count = Math.min(MOST_DRAWN, totals.size());
        double[] places = IntStream.rangeClosed(1, count).asDoubleStream().toArray();
        Function<String, double[]> drawn =
                name -> Arrays.copyOf(perUser(name, name).numbers(), count);
        double[] lows = drawn.apply("low");
        double[] highs = drawn.apply("high");
        List<Figure.Series> series = new ArrayList<>(List.of(
                new Figure.Series(
                        "90 % interval",
                        Figure.Style.LINE,
                        5,
                        Arrays.stream(places)
                                .flatMap(place -> DoubleStream.of(place, place, place))
                                .toArray(),
                        IntStream.range(0, count)
                                .boxed()
                                .flatMapToDouble(row -> DoubleStream.of(lows[row], highs[row], Double.NaN))
                                .toArray()),
                new Figure.Series("lifetime value", Figure.Style.MARKS, 0, places, drawn.apply("prediction"))));
        if (withCosts) {
            series.add(new Figure.Series("cost", Figure.Style.MARKS, 1, places, drawn.apply("cost")));
        }
        return new Figure.Plot(
                withCosts ? "Value against cost" : "Value by campaign", "row of the table", "per user", series);
    }

    private Figure weeks() {
        Table weeks = forecast.byWeek();
        LocalDate first = LocalDate.parse(weeks.column("week").text(0));
        double[] places = weeks.column("week").texts().stream()
                .mapToDouble(monday -> (LocalDate.parse(monday).toEpochDay() - first.toEpochDay()) / 7.0)
                .toArray();
        Figure.Style style = places.length > 1 ? Figure.Style.LINE : Figure.Style.MARKS;
        Function<String, double[]> mean = name -> IntStream.range(0, places.length)
                .mapToDouble(row ->
                        weeks.column(name).number(row) / weeks.column("users").number(row))
                .toArray();
        return new Figure.Plot(
                "By week of sign-up",
                "weeks from " + first,
                "per user",
                List.of(
                        new Figure.Series("lifetime value", style, 0, places, mean.apply("prediction")),
                        new Figure.Series("revenue so far", style, 2, places, mean.apply("revenue"))));
    }

    private Column perUser(String name, String heading) {
        return Column.ofNumbers(
                heading,
                IntStream.range(0, totals.size())
                        .mapToDouble(row -> cents(totals.column(name).number(row)
                                / totals.column("users").number(row)))
                        .toArray());
    }

    private static double cents(double value) {
        return Math.rint(100 * value) / 100;
    }
}
