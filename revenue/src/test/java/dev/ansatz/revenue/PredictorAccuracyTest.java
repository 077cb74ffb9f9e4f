package dev.ansatz.revenue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.revenue.LifetimeValue.Recipe;
import java.time.LocalDate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each predictor against a planted, noiseless relation between early and later spending. */
class PredictorAccuracyTest {
    private static final LogReader READER =
            LogReader.defaults().withWindows(7, 30).withStart(LogReader.Start.FIRST_EVENT);

    @Test
    void ridgeRecoversALineWithAnInterceptAndTheLatePayersMean() {
        // Neither baseline has an intercept, and least squares has no separate value for non-payers.
        Profiles users =
                Logs.read(READER, Logs.shop(600, user -> user % 11, user -> user % 11 == 0 ? 4 : 30 + 2 * (user % 11)));
        assertThat(relativeError(Recipe.RIDGE, users)).isLessThan(1e-3);
        assertThat(relativeError(Recipe.IMPROVED_BASELINE, users)).isGreaterThan(0.5);
        assertThat(relativeError(Recipe.LEAST_SQUARES, users)).isGreaterThan(0.1);
    }

    @ParameterizedTest
    @EnumSource(names = {"SVM", "MLP", "COMPOSITE"})
    void theNonlinearModelsLearnAParabolaThatNoLineCan(Recipe recipe) {
        Profiles users =
                Logs.read(READER, Logs.shop(600, user -> 1 + user % 19, user -> 5 + Math.pow(user % 19 - 9, 2)));
        assertThat(relativeError(recipe, users)).isLessThan(0.05 * relativeError(Recipe.LEAST_SQUARES, users));
    }

    @ParameterizedTest
    @EnumSource(names = {"SVM", "COMPOSITE"})
    void theModelsOfAllFeaturesLearnFromBehaviourWhatEarlySpendingHides(Recipe recipe) {
        // Everybody pays 5 at first. Those who come back on their third day pay 40 later, and the others 10.
        String visits = IntStream.range(0, 600)
                .filter(user -> user % 7 < 3)
                .mapToObj(user -> user + "," + LocalDate.of(2024, 1, 3).plusDays(user % 20) + ",0\n")
                .collect(Collectors.joining());
        Profiles users = Logs.read(READER, Logs.shop(600, user -> 5, user -> user % 7 < 3 ? 40 : 10) + visits);
        assertThat(relativeError(recipe, users)).isLessThan(0.02);
        assertThat(relativeError(Recipe.MLP, users)).isCloseTo(1, within(0.02));
    }

    /** Returns the cross-validated mean squared error over the baseline's. */
    private static double relativeError(Recipe recipe, Profiles users) {
        RevenueScore score =
                RevenueScore.overFolds(LifetimeValue.defaults().withRecipe(recipe), users, 2, Run.defaults());
        return score.mse() / score.baselineMse();
    }
}
