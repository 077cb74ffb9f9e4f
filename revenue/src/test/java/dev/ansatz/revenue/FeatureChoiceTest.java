package dev.ansatz.revenue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.model.Models;
import dev.ansatz.revenue.internal.ModelsByAge;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FeatureChoiceTest {
    private static final int NOISE = 60;
    private static final LogReader PLAIN = LogReader.defaults().withWindows(3, 40);
    private static final LogReader SIGNAL = PLAIN.withProperties("skill").withAttributes("country");
    private static final String[] NOISE_COLUMNS =
            IntStream.range(0, NOISE).mapToObj(j -> "n" + j).toArray(String[]::new);
    private static final LifetimeValue TRAINER = LifetimeValue.defaults().withAges(3);
    private static final String TRAIN = log(1);
    private static final String TEST = log(2);

    /** Everyone pays 10 on each of two days. Later spending grows with the skill, and triples in one country. */
    private static String log(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        StringBuilder text =
                new StringBuilder("user,time,amount,skill,country," + String.join(",", NOISE_COLUMNS) + "\n");
        for (int user = 0; user < 2000; user++) {
            LocalDate start = LocalDate.of(2024, 1, 1).plusDays(user % 20);
            double skill = random.nextDouble();
            String country = user % 100 == 0
                    ? "rare" + seed + user
                    : List.of("DE", "US", "BR").get(random.nextInt(3));
            for (int day = 0; day < 2; day++) {
                text.append(user + "," + start.plusDays(day) + ",10," + (skill + 0.1 * random.nextDouble()) + ","
                        + country);
                random.ints(NOISE, 0, 1000).forEach(noise -> text.append(',').append(noise));
                text.append('\n');
            }
            double later = 20 * (0.2 + skill) * (country.equals("US") ? 3 : 1) * (0.5 + random.nextDouble());
            // The chance of an event in the horizon's last ten days is the skill.
            int day = random.nextDouble() < skill ? 30 + random.nextInt(10) : 20 + random.nextInt(10);
            text.append(user + "," + start.plusDays(day) + "," + later + ",".repeat(NOISE + 2) + "\n");
        }
        return text.toString();
    }

    private static Profiles read(LogReader reader, String log) {
        return Logs.read(reader.withAsOf(LocalDate.of(2024, 3, 1)), log);
    }

    private static RevenueScore score(LogReader reader) {
        return RevenueScore.onTest(TRAINER, read(reader, TRAIN), read(reader, TEST), Run.defaults());
    }

    private static LogReader noisy() {
        return SIGNAL.withProperties(
                Stream.concat(Stream.of(NOISE_COLUMNS), Stream.of("skill")).toArray(String[]::new));
    }

    @Test
    void signalLowersTheErrorAndHundredsOfNoiseFeaturesBarelyRaiseIt() {
        double plain = score(PLAIN).mse();
        double both = score(SIGNAL).mse();
        assertThat(score(PLAIN.withProperties("skill")).mse()).isLessThan(0.8 * plain);
        assertThat(score(PLAIN.withAttributes("country")).mse()).isLessThan(0.65 * plain);
        assertThat(both).isLessThan(0.3 * plain);
        assertThat(score(noisy()).mse()).isLessThan(1.05 * both);
    }

    @Test
    void aSavedModelKeepsItsChoiceAndNeedsOnlyThoseColumns(@TempDir Path folder) {
        RevenueModel model = TRAINER.fit(read(noisy(), TRAIN));
        List<String> chosen = ((ModelsByAge) model).extras().names();
        assertThat(chosen)
                .contains("country is us")
                .anyMatch(name -> name.startsWith("skill: "))
                .hasSizeLessThan(12);
        Models.save(model, folder.resolve("model.json"));
        RevenueModel loaded = Models.load(folder.resolve("model.json"), RevenueModel.class);
        assertThat(Logs.cells(loaded.predict(read(LogReader.like(loaded), TEST)).byUser()))
                .isEqualTo(Logs.cells(model.predict(read(noisy(), TEST)).byUser()));
        assertThatThrownBy(() -> read(LogReader.like(loaded), TEST.replace("skill", "other")))
                .hasMessageContaining("'skill', which the model needs");
        assertThatThrownBy(() -> loaded.predict(read(PLAIN, TEST))).hasMessageContaining("read without");
    }

    @Test
    void theProbabilityOfBeingActiveIsThePlantedOne() {
        // With a uniform chance p, the best AUC is 5/6 and the best Brier score is the mean of p(1 − p), 1/6.
        RevenueScore score = score(SIGNAL);
        assertThat(score.activeDays()).isEqualTo(10);
        assertThat(score.activeAuc().orElseThrow()).isCloseTo(5.0 / 6, within(0.025));
        assertThat(score.activeBrier()).isCloseTo(1.0 / 6, within(0.012));
        assertThat(score.activeBaselineBrier()).isCloseTo(0.25, within(0.002));
        Forecast forecast = TRAINER.fit(read(SIGNAL, TRAIN)).predict(read(SIGNAL, TEST));
        assertThat(forecast.byCampaign().column("active").number(0))
                .isCloseTo(1000, within(60.0))
                .isCloseTo(
                        Arrays.stream(forecast.byUser().column("active").numbers())
                                .sum(),
                        within(0.01));
    }
}
