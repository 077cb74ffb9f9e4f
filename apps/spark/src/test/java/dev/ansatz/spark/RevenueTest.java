package dev.ansatz.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.revenue.Costs;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.spark.internal.Frames;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RevenueTest {
    private static final LogReader READER = LogReader.defaults().withWindows(3, 20);
    private static final StructType LOG =
            StructType.fromDDL("user string, time string, amount double, event string, campaign string");

    @TempDir
    Path folder;

    @Test
    void profilesModelsAndForecastsAreThoseOfOneMachine() throws IOException {
        List<Row> events = events();
        Path file = folder.resolve("log.csv");
        Files.write(
                file,
                Stream.concat(
                                Stream.of(String.join(",", LOG.fieldNames())),
                                events.stream().map(row -> row.mkString(",")))
                        .toList());
        Profiles local = READER.read(file);
        LifetimeValue trainer =
                LifetimeValue.defaults().withRecipe(LifetimeValue.Recipe.RIDGE).withAges(1, 3);
        Forecast expected = trainer.fit(local).predict(local);

        try (SparkProfiles spread = SparkProfiles.read(Cluster.frame(events, LOG, 16), READER)) {
            assertThat(spread.notices()).isEqualTo(local.notices()).isNotEmpty();
            assertThat(spread.toDataFrame().collectAsList())
                    .containsExactlyInAnyOrderElementsOf(Frames.rowsOf(local.toTable()));
            SparkForecast forecast = spread.predict(spread.fit(trainer));
            assertThat(forecast.byUser().collectAsList())
                    .containsExactlyInAnyOrderElementsOf(Frames.rowsOf(expected.byUser()));
            Map<String, Double> costs = Map.of("radio", 10.0);
            assertThat(Frames.rowsOf(forecast.byCampaign(costs))).isEqualTo(Frames.rowsOf(expected.byCampaign(costs)));
            assertThat(Frames.rowsOf(forecast.byCampaignAndWeek(Costs.ofTotals(costs))))
                    .isEqualTo(Frames.rowsOf(expected.byCampaignAndWeek(Costs.ofTotals(costs))));
            assertThat(Frames.rowsOf(forecast.byWeek())).isEqualTo(Frames.rowsOf(expected.byWeek()));
            assertThat(spread.fit(trainer, 80, Run.defaults()).trainingUsers()).isBetween(55, 105);
        }
    }

    @Test
    void propertiesAndAUsersTableGiveWhatTheyDoOnOneMachine() throws IOException {
        List<Row> events = events();
        Path file = Files.write(
                folder.resolve("log.csv"),
                Stream.concat(
                                Stream.of(String.join(",", LOG.fieldNames())),
                                events.stream().map(row -> row.mkString(",")))
                        .toList());
        // Two users are not listed, sixty have no event, and some of those sign up after the log ends.
        Path table = Files.write(
                folder.resolve("users.csv"),
                Stream.concat(
                                Stream.of("id,signup_date,country,age"),
                                IntStream.range(2, 360)
                                        .mapToObj(user -> "u" + user + ","
                                                + LocalDate.of(2024, 1, 1).plusDays(user < 350 ? user % 40 : 99) + ","
                                                + (user % 3 == 0 ? "DE" : "US") + "," + (20 + user % 30)))
                        .toList());
        LogReader reader =
                READER.withUserTable(table).withProperties("amount").withAttributes("country", "age", "event");
        Profiles local = reader.read(file);
        LifetimeValue trainer = LifetimeValue.defaults().withAges(3);
        Forecast expected = trainer.fit(local).predict(local);
        Dataset<Row> frame = Cluster.frame(events, LOG, 5);
        try (SparkProfiles ofFrame = SparkProfiles.read(frame, reader);
                SparkProfiles ofFiles = SparkProfiles.read(frame.sparkSession(), List.of(file.toString()), reader)) {
            for (SparkProfiles spread : List.of(ofFrame, ofFiles)) {
                assertThat(spread.size()).isEqualTo(350);
                assertThat(spread.notices()).isEqualTo(local.notices());
                assertThat(spread.toDataFrame().collectAsList())
                        .containsExactlyInAnyOrderElementsOf(Frames.rowsOf(local.toTable()));
            }
            assertThat(ofFiles.predict(ofFiles.fit(trainer)).byUser().collectAsList())
                    .containsExactlyInAnyOrderElementsOf(Frames.rowsOf(expected.byUser()));
        }
    }

    @Test
    void timestampsAreCutIntoDaysInTheReadersZone() {
        Row late =
                RowFactory.create(17L, Timestamp.from(Instant.parse("2024-03-01T23:30:00Z")), new BigDecimal("2.50"));
        Dataset<Row> log =
                Cluster.frame(List.of(late), StructType.fromDDL("user long, time timestamp, amount decimal(9,2)"), 2);

        try (SparkProfiles profiles = SparkProfiles.read(log, READER.withZone(ZoneId.of("Europe/Berlin")))) {
            Row user = profiles.toDataFrame().first();
            assertThat(List.of(user.getAs("user"), user.getAs("start"), user.getAs("amount: total")))
                    .containsExactly("17", "2024-03-02", 2.5);
        }
    }

    @Test
    void whatOnlyThePartitionsTogetherShowIsRefused() {
        assertRefused("could have its day or its month first", "3/4/2024", "5/4/2024");
        assertRefused("write all dates one way", "13/4/2024", "4/14/2024");
        assertRefused("'soon' is not a time", "2024-04-13", "soon");
        assertThatThrownBy(() ->
                        SparkProfiles.read(Cluster.frame(List.of(), LOG, 1).drop("time"), READER))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("option `time`");
    }

    private static void assertRefused(String message, String... times) {
        List<Row> rows = Stream.of(times)
                .map(time -> RowFactory.create("a", time, 1.0, "buy", ""))
                .toList();
        assertThatThrownBy(() -> SparkProfiles.read(Cluster.frame(rows, LOG, 2), READER))
                .isInstanceOf(DataException.class)
                .hasMessageContaining(message);
    }

    /** One user has a tenth of the events, one type of event is rare, and most partitions have only ambiguous dates. */
    private static List<Row> events() {
        SplittableRandom random = new SplittableRandom(5);
        List<Row> events = new ArrayList<>();
        for (int i = 0; i < 4000; i++) {
            int user = i % 10 == 0 ? 0 : random.nextInt(300);
            LocalDate day = LocalDate.of(2024, 1, 1).plusDays(user % 40 + (i % 3 == 0 ? 0 : random.nextInt(25)));
            boolean pays = random.nextInt(4) == 0;
            events.add(RowFactory.create(
                    i == 77 ? "" : "u" + user,
                    day.getDayOfMonth() <= 12 || i > 3900
                            ? day.getDayOfMonth() + "/" + day.getMonthValue() + "/2024"
                            : day.toString(),
                    pays ? random.nextInt(1, 2000) / 100.0 : 0.0,
                    i == 3000 ? "share" : pays ? "buy" : "play",
                    List.of("radio", "Radio", "web", "").get(user % 4)));
        }
        return events;
    }
}
