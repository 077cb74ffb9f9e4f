package dev.ansatz.revenue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.HeavyPayers;
import dev.ansatz.revenue.internal.feature.ExtraFeatures;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LifetimeValueTest {
    private static final Profiles OTHERS = Logs.game(12_000, 1);
    private static final RevenueModel MODEL =
            LifetimeValue.defaults().withAges(3, 7).fit(Logs.GAME);
    private static final LogReader SHOP = LogReader.defaults().withWindows(7, 30);

    @Test
    void theSimpleModelsFindPlantedLines() {
        // A third of the users pay 6 later and nothing early. The others pay twice their early amount.
        Profiles users = Logs.read(
                SHOP.withStart(LogReader.Start.FIRST_EVENT),
                Logs.shop(90, user -> user % 3, user -> user % 3 == 0 ? 6 : 2 * (user % 3)));
        assertThat(firstThree(LifetimeValue.Recipe.BASELINE, users))
                .containsExactly(new double[] {0, 1 + 4, 2 + 8}, within(1e-9));
        assertThat(firstThree(LifetimeValue.Recipe.IMPROVED_BASELINE, users))
                .containsExactly(new double[] {6, 1 + 2, 2 + 4}, within(1e-9));
        assertThat(firstThree(LifetimeValue.Recipe.LEAST_SQUARES, users))
                .containsExactly(new double[] {5, 1 + 4, 2 + 3}, within(1e-9));
        assertThat(firstThree(LifetimeValue.Recipe.FOREST, users))
                .containsExactly(new double[] {6, 1 + 2, 2 + 4}, within(1e-9));
    }

    @ParameterizedTest
    @EnumSource(LifetimeValue.Recipe.class)
    void everyRecipeSurvivesItsFileAndPredictsAtLeastWhatWasPaid(LifetimeValue.Recipe recipe) {
        Profiles some = Logs.GAME.select(IntStream.range(0, 3000).toArray());
        LifetimeValue trainer = LifetimeValue.defaults().withRecipe(recipe).withAges(7);
        RevenueModel model = trainer.fit(some, Run.defaults().withThreads(1));
        String file = Samples.saved(trainer.fit(some, Run.defaults().withThreads(4)));
        assertThat(file).isEqualTo(Samples.saved(model));
        Table rows = model.predict(some).byUser();
        assertThat(Logs.cells(
                        Samples.loaded(file, RevenueModel.class).predict(some).byUser()))
                .isEqualTo(Logs.cells(rows));
        assertThat(IntStream.range(0, rows.size()))
                .allMatch(user -> rows.column("prediction").number(user)
                        >= rows.column("observed").number(user));
    }

    @Test
    void theDefaultAndTheCompositeUseBehaviourThatTheBaselineCannotSee() {
        RevenueScore score = RevenueScore.onTest(LifetimeValue.defaults(), Logs.GAME, OTHERS, Run.defaults());
        assertThat(score.mse() / score.baselineMse()).isLessThan(0.8);
        assertThat(score.gini()).isGreaterThan(0.95);
        assertThat(score.total()).isCloseTo(1, within(0.15));
        for (LifetimeValue other : List.of(
                LifetimeValue.defaults().withSelection(12),
                LifetimeValue.defaults().withRecipe(LifetimeValue.Recipe.CORRECTED_COMPOSITE))) {
            assertThat(RevenueScore.onTest(other, Logs.GAME, OTHERS, Run.defaults())
                            .mse())
                    .isLessThan(0.85 * score.baselineMse());
        }
    }

    @Test
    void aWhaleIsNotPredictedFarAboveTheBaseline() {
        Profiles users = Logs.read(SHOP, Logs.shop(400, user -> 1 + user % 40, user -> Math.pow(1 + user % 40, 2)));
        Profiles whale = Logs.read(SHOP, "user,time,amount\nwhale,2023-01-01,1000\nwhale,2023-01-09,0\n");
        ToDoubleFunction<LifetimeValue.Recipe> value = recipe -> LifetimeValue.defaults()
                .withAges(7)
                .withRecipe(recipe)
                .fit(users)
                .predict(whale)
                .lifetimeValues()[0];
        assertThat(value.applyAsDouble(LifetimeValue.Recipe.TWEEDIE))
                .isLessThan(1.2 * value.applyAsDouble(LifetimeValue.Recipe.BASELINE));
    }

    @Test
    void eachUserIsScoredByTheOldestModelThatApplies() {
        Forecast forecast = MODEL.predict(
                SimulatedGame.defaults().withUsers(9).withDays(9, 9).profiles(180));
        assertThat(forecast.byUser().column("age").numbers()).containsExactly(9, 8, 7, 6, 5, 4, 3, 2, 1);
        assertThat(forecast.byUser().column("model").numbers()).containsExactly(7, 7, 7, 3, 3, 3, 3, 3, 3);
        assertThat(forecast.notices()).anyMatch(notice -> notice.startsWith("2 users are younger"));
    }

    @Test
    void intervalsHoldMostCohortsAndCampaignsAddUp() {
        Forecast forecast = MODEL.predict(OTHERS);
        double[] truth = forecast.byUser().column("revenue").numbers();
        long inside = IntStream.range(0, 200)
                .filter(cohort -> {
                    int[] members = Seeds.sample(truth.length, 300, Seeds.stream(1, cohort));
                    double total = DoubleArrays.sum(DoubleArrays.pick(truth, members));
                    Forecast.Interval interval = forecast.interval(members);
                    return interval.low() <= total && total <= interval.high();
                })
                .count();
        assertThat(inside).isBetween(165L, 196L);
        assertThat(DoubleArrays.sum(forecast.byCampaign().column("prediction").numbers()))
                .isCloseTo(DoubleArrays.sum(forecast.lifetimeValues()), within(1e-3));
        assertThat(forecast.byCampaign().column("users").numbers()).hasSize(40).containsOnly(300);
        assertThat(forecast.notices()).isEmpty();
    }

    @Test
    void aSmallLogGivesItsFewPayersIntervalsOfTheirOwn() {
        Table rows = LifetimeValue.defaults()
                .withAges(7)
                .fit(Logs.game(1700, 2))
                .predict(OTHERS)
                .byUser();
        int[] payers = IntStream.range(0, rows.size())
                .filter(user -> rows.column("observed").number(user) > 0)
                .toArray();
        assertThat(Arrays.stream(payers)
                        .filter(user -> rows.column("revenue").number(user)
                                <= rows.column("high").number(user))
                        .count())
                .isGreaterThan(payers.length * 4L / 5);
    }

    @Test
    void aVerdictCountsWhatHasBeenPaidOrRefundedSince() {
        RevenueModel model = LifetimeValue.defaults()
                .withAges(7)
                .fit(Logs.read(SHOP, Logs.shop(400, user -> 5, user -> 10 + user % 3)));
        String log = "user,time,amount,campaign\n1,2024-01-01,5,Rich\n1,2024-01-20,500,\n"
                + "2,2024-01-01,5,back\n2,2024-01-10,-5,\n" + "3,2024-02-20,5,new\n4,2024-01-01,5,rich\n";
        Table table = model.predict(Logs.read(SHOP.withColumn(LogReader.Field.CAMPAIGN, "campaign"), log))
                .byCampaign(Map.of("rich", 100.0, "back", 1.0, "new", 50.0));
        assertThat(table.column("campaign").texts()).containsExactly("Rich", "new", "back");
        assertThat(table.column("revenue").numbers()).containsExactly(510, 5, 0);
        assertThat(table.column("verdict").texts()).containsExactly("keep", "wait", "stop");
    }

    @Test
    void warnsWhenNewUsersBehaveOrPayOtherwise() {
        RevenueModel model = LifetimeValue.defaults()
                .withAges(7)
                .fit(Logs.read(SHOP, Logs.shop(400, user -> 5 + user % 7, user -> 10 + user % 3)));
        LogReader early = SHOP.withAsOf(LocalDate.of(2024, 1, 28));
        assertThat(model.predict(Logs.read(early, Logs.shop(400, user -> 5 + user % 7, user -> 10 + user % 3)))
                        .notices())
                .isEmpty();
        assertThat(model.predict(Logs.read(early, Logs.shop(400, user -> 50 + user % 7, user -> 100)))
                        .notices())
                .anyMatch(notice -> notice.contains("more 'amount'"));
        assertThat(model.predict(Logs.read(early, Logs.shop(400, user -> 5 + user % 7, user -> 5)))
                        .notices())
                .singleElement()
                .asString()
                .contains("drift", "have paid 45 %");
    }

    @Test
    void aLogThatCannotBeLearnedFromSaysWhatWouldWork() {
        String log = Logs.shop(100, user -> 1, user -> user % 2);
        assertThatThrownBy(() -> MODEL.predict(Logs.read(SHOP, log))).hasMessageContaining("LogReader.like");
        assertThatThrownBy(() -> LifetimeValue.defaults().fit(Logs.read(LogReader.defaults(), log)))
                .hasMessageContainingAll("spans 51 days", "option `horizon=42d` would work");
        assertThat(LifetimeValue.defaults()
                        .fit(Logs.read(SHOP.withWindows(2, 42), log))
                        .ages())
                .containsExactly(1, 2);
        assertThatThrownBy(() -> Logs.read(SHOP, Logs.shop(100, user -> 0, user -> 0)))
                .hasMessageContainingAll("nobody", "option `amount`");
        assertThatThrownBy(() -> LifetimeValue.defaults().fit(Logs.read(SHOP, Logs.shop(100, user -> 1, user -> 0))))
                .hasMessageContaining("shorten option `observe`");
    }

    @Test
    void scoresMatchASumByHand() {
        // Even users pay 1 and then 2, odd users 1 and then 4. Each fold is predicted by the other.
        RevenueScore score = RevenueScore.overFolds(
                LifetimeValue.defaults().withRecipe(LifetimeValue.Recipe.BASELINE),
                Logs.read(SHOP, Logs.shop(100, user -> 1, user -> 2 + 2 * (user % 2))),
                2,
                Run.defaults());
        assertThat(new double[] {score.users(), score.mse(), score.baselineMse(), score.gini(), score.total()})
                .containsExactly(new double[] {100, 4, 4, -1, 1}, within(1e-9));
        RevenueScore later = RevenueScore.onLaterSignUps(
                LifetimeValue.defaults().withRecipe(LifetimeValue.Recipe.BASELINE),
                Logs.read(SHOP, Logs.shop(100, user -> 1, user -> user % 20 < 10 ? 6 : 2)),
                Run.defaults());
        assertThat(later.total()).isCloseTo(3, within(1e-9));
    }

    @Test
    void theSimulatorHasThePlannedShareOfPayersAndItsRulesFindThem() {
        double[] values = HeavyPayers.lifetimeValues(UserProfiles.of(OTHERS));
        assertThat(Arrays.stream(values).filter(value -> value > 0).count() / 12_000.0)
                .isCloseTo(0.033, within(0.006));
        double[] shares = HeavyPayers.shares(
                HeavyPayers.flags(
                        MODEL.rules().orElseThrow(),
                        UserProfiles.of(OTHERS),
                        UserProfiles.of(Logs.GAME).usedChannels(),
                        ExtraFeatures.NONE),
                values);
        assertThat(shares[0]).isLessThan(0.06);
        assertThat(shares[1]).isGreaterThan(0.85);
    }

    private static double[] firstThree(LifetimeValue.Recipe recipe, Profiles users) {
        return Arrays.copyOf(
                LifetimeValue.defaults()
                        .withRecipe(recipe)
                        .withAges(7)
                        .fit(users)
                        .predict(users)
                        .lifetimeValues(),
                3);
    }
}
