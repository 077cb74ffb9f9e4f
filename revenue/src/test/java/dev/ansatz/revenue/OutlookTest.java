package dev.ansatz.revenue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.revenue.internal.CohortCurve;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.ModelsByAge;
import dev.ansatz.revenue.internal.log.PastLog;
import dev.ansatz.revenue.internal.log.UserProfiles;
import dev.ansatz.revenue.internal.outlook.Pending;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OutlookTest {
    private static final String LOG = PlantedShop.log(280, 18, 1);
    private static final RevenueModel MODEL = PlantedShop.fit(PlantedShop.READER, LOG);
    private static final Profiles NEWCOMERS = Logs.read(PlantedShop.READER, PlantedShop.log(21, 60, 2));

    @Test
    void partlyObservedUsersAreLearnedFromWithoutLoweringTheValue() {
        Profiles users = Logs.read(PlantedShop.READER, PlantedShop.log(126, 30, 3));
        RevenueModel model = LifetimeValue.defaults().withAges(7).fit(users);
        assertThat(users.complete().size()).isEqualTo(7 * 30);
        assertThat(model.trainingUsers()).isGreaterThan(60 * 30);
        assertThat(PlantedShop.ofLastWeeks(model.predict(NEWCOMERS).byWeek(), "prediction", 2))
                .isCloseTo(PlantedShop.VALUE, withinPercentage(8));
    }

    @Test
    void oldAccountsOfALateExportDoNotPassAsNew() {
        String late = PlantedShop.log(-700, 200, 40, 4, (start, campaign) -> 1);
        RevenueModel model = PlantedShop.fit(PlantedShop.READER, late);
        assertThat(model.report().notices()).singleElement().asString().contains("old accounts");
        assertThat(PlantedShop.ofLastWeeks(model.predict(NEWCOMERS).byWeek(), "prediction", 2))
                .isCloseTo(PlantedShop.VALUE, withinPercentage(12));
        // Taken at face value, the users with a whole horizon are worth over a third more.
        assertThat(Arrays.stream(Logs.read(PlantedShop.READER, late)
                                        .complete()
                                        .toTable()
                                        .column("later")
                                        .numbers())
                                .average()
                                .orElseThrow()
                        + 20)
                .isGreaterThan(1.35 * PlantedShop.VALUE);
        assertThat(MODEL.report().notices()).isEmpty();
        assertThat(PlantedShop.fit(PlantedShop.READER.withBurnIn(0), late)
                        .report()
                        .notices())
                .isEmpty();
    }

    @Test
    void recentCohortsCorrectTheLevelWhenFittingAndWhenPredicting() {
        Profiles halved = Logs.read(
                PlantedShop.READER, PlantedShop.log(0, 280, 30, 5, (start, campaign) -> start < 190 ? 1 : 0.5));
        double truth = 20 + (PlantedShop.VALUE - 20) / 2;
        assertThat(PlantedShop.ofLastWeeks(MODEL.predict(halved).byWeek(), "outlook", 4))
                .isCloseTo(truth, withinPercentage(10));
        assertThat(PlantedShop.ofLastWeeks(
                        LifetimeValue.defaults()
                                .withAges(7)
                                .fit(halved)
                                .predict(halved)
                                .byWeek(),
                        "prediction",
                        4))
                .isCloseTo(truth, withinPercentage(10));
    }

    @Test
    void aCampaignThatHasTurnedSourIsStoppedDespiteItsPast() {
        String soured =
                PlantedShop.log(0, 280, 18, 6, (start, campaign) -> campaign.equals("A") && start >= 230 ? 0 : 1);
        Forecast forecast = MODEL.predict(Logs.read(PlantedShop.READER, soured));
        double cost = 280 * 6 * 0.65 * PlantedShop.VALUE;
        Map<String, Double> costs = Map.of("A", cost, "B", cost, "C", cost);
        Table table = forecast.byCampaign(costs);
        assertThat(table.column("campaign").texts()).endsWith("A");
        assertThat(table.column("verdict").texts()).containsExactly("keep", "keep", "stop");
        assertThat(table.column("outlook_low").number(2)).isGreaterThan(cost);
        assertThat(forecast.byCampaign(Costs.ofTotals(costs), PlantedShop.FIRST)
                        .column("verdict")
                        .texts())
                .containsOnly("keep");
    }

    @Test
    void theIntervalsHoldAboutNineWeeksInTenOfTheFuture() {
        int inside = 0;
        int weeks = 0;
        for (int seed = 10; seed < 18; seed++) {
            String log = PlantedShop.log(300, 8, seed);
            LogReader then = PlantedShop.READER.withAsOf(PlantedShop.FIRST.plusDays(174));
            Table forecast =
                    PlantedShop.fit(then, log).predict(Logs.read(then, log)).byWeek();
            double[] truth = MODEL.predict(Logs.read(PlantedShop.READER, log))
                    .byWeek()
                    .column("revenue")
                    .numbers();
            for (int week = 9; week < 24; week++, weeks++) {
                inside += forecast.column("outlook_low").number(week) <= truth[week]
                                && truth[week]
                                        <= forecast.column("outlook_high").number(week)
                        ? 1
                        : 0;
            }
        }
        assertThat(inside / (double) weeks).isBetween(0.84, 0.98);
    }

    @Test
    void aLogWhoseCohortsDriftGetsWiderIntervals() {
        String drifting = PlantedShop.log(0, 280, 18, 1, (start, campaign) -> start / 14 % 2 == 0 ? 0.3 : 1.7);
        ToDoubleFunction<RevenueModel> drift =
                model -> ((ModelsByAge) model).outlook().drift().perDay();
        assertThat(drift.applyAsDouble(PlantedShop.fit(PlantedShop.READER, drifting)))
                .isGreaterThan(2 * drift.applyAsDouble(MODEL));
    }

    @Test
    void aUserWhoseHorizonIsOverIsWorthWhatWasPaid() {
        Table weeks = MODEL.predict(Logs.read(PlantedShop.READER, LOG)).byWeek();
        assertThat(Stream.of("outlook", "outlook_low", "outlook_high")
                        .map(name -> weeks.column(name).number(0)))
                .containsOnly(weeks.column("revenue").number(0));
        assertThat(IntStream.range(0, weeks.size()))
                .allMatch(row -> weeks.column("outlook_low").number(row)
                        >= weeks.column("revenue").number(row));
    }

    @Test
    void aBackTestEqualsAFitOnWhatWasKnownThen() {
        String log = PlantedShop.log(320, 6, 7);
        BackTest test = BackTest.of(LifetimeValue.defaults(), Logs.read(PlantedShop.READER, log), Run.defaults())
                .orElseThrow();
        assertThat(test.horizonDays()).isEqualTo(PlantedShop.HORIZON);
        Table weeks = test.byWeek();
        int row = weeks.size() - 1;
        LogReader then = PlantedShop.READER.withAsOf(
                LocalDate.parse(weeks.column("as_of").text(row)));
        RevenueModel model = PlantedShop.fit(then, log);
        Table known = model.predict(Logs.read(then, log)).byWeek();
        int same = known.column("week").texts().indexOf(weeks.column("week").text(row));
        for (String name : List.of("users", "revenue", "outlook", "outlook_low", "outlook_high")) {
            assertThat(weeks.column(name).number(row))
                    .isCloseTo(known.column(name).number(same), within(1e-5));
        }
        assertThat(weeks.column("truth").number(row))
                .isEqualTo(model.predict(Logs.read(PlantedShop.READER, log))
                        .byWeek()
                        .column("revenue")
                        .number(same));
        assertThat(test.error()).isLessThan(0.08);
    }

    @Test
    void aShortLogIsBackTestedWithAShorterHorizon() {
        Function<Integer, Optional<BackTest>> ofDays = days -> BackTest.of(
                LifetimeValue.defaults(), Logs.read(PlantedShop.READER, PlantedShop.log(days, 20, 8)), Run.defaults());
        assertThat(ofDays.apply(130).orElseThrow().horizonDays()).isEqualTo(52);
        assertThat(ofDays.apply(15)).isEmpty();
    }

    @Test
    void theCohortCurveMatchesASumByHand() {
        // Age 1 was passed in the last four weeks by b and c, and age 2 by b alone.
        UserProfiles log = UserProfiles.of(Logs.read(
                LogReader.defaults().withWindows(1, 3),
                "user,time,amount\na,2024-01-01,1\na,2024-01-02,100\nb,2024-02-08,1\nb,2024-02-09,6\nb,2024-02-10,4\n"
                        + "c,2024-02-09,1\nd,2024-02-10,2\n"));
        assertThat(log.histories().stream().map(new CohortCurve(log)::outlook))
                .containsExactly(101.0, 11.0, 1.0 + 4, 2.0 + 3 + 4);
    }

    @Test
    void theIntervalOfAFewUsersIncludesThatTheyPayNothingMore() {
        Function<Double, Forecast.Interval> ofVariance =
                variance -> Pending.interval(5, List.of(new Pending("", 10, variance, 0, 0, 0, Pending.Refund.NONE)));
        assertThat(ofVariance.apply(100.0).low()).isEqualTo(5);
        // The 95 % quantile of an exponential distribution is ln 20 times its mean.
        assertThat(ofVariance.apply(100.0).high()).isCloseTo(5 + 10 * Math.log(20), within(1e-6));
        assertThat(ofVariance.apply(1.0).low()).isCloseTo(15 - 1.645, within(0.1));
    }

    @Test
    void refundsThatAreStillToComeCountAgainstTheirCampaign() {
        // Everybody pays 100. A third pay 50 more after 40 days, and 70 % of B's first orders go back after 20.
        String log = IntStream.range(0, 2000)
                .mapToObj(user -> {
                    LocalDate start = PlantedShop.FIRST.plusDays(user / 10);
                    String campaign = user % 2 == 0 ? ",A\n" : ",B\n";
                    return user + "," + start + ",100" + campaign
                            + (user % 3 == 0 ? user + "," + start.plusDays(40) + ",50" + campaign : "")
                            + (user % 2 == 1 && user / 2 % 10 < 7
                                    ? user + "," + start.plusDays(20) + ",-100" + campaign
                                    : "");
                })
                .collect(Collectors.joining("", "user,time,amount,campaign\n", ""));
        LogReader reader = PlantedShop.READER.withAsOf(PlantedShop.FIRST.plusDays(199));
        RevenueModel model = Samples.loaded(Samples.saved(PlantedShop.fit(reader, log)), RevenueModel.class);
        Table table = model.predict(Logs.read(reader, log)).byCampaign(Map.of("A", 80_000.0, "B", 80_000.0));
        assertThat(table.column("verdict").texts()).containsExactly("keep", "stop");
        assertThat(DoubleArrays.map(table.column("recent_outlook").numbers(), total -> total / 140))
                .containsExactly(new double[] {100 + 50 / 3.0, 30 + 50 / 3.0}, within(9.0));
    }

    @Test
    void aBackTestDoesNotKnowUsersWhoseFirstRowCameLater() {
        String log = "user,time,amount,signup_date\na,2024-01-01,5,2024-01-01\nb,2024-01-20,5,2024-01-02\n";
        UserProfiles users = UserProfiles.of(Logs.read(PlantedShop.READER, log));
        assertThat(PastLog.of(users, users.firstDay() + 9, 30).users()).containsExactly("a");
    }
}
