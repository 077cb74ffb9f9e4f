package dev.ansatz.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.DataException;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.spark.internal.Frames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What no single partition of an export shows is found from their summaries. */
class ExportsTest {
    private static final LogReader READER =
            LogReader.defaults().withWindows(3, 20).withFilter("app!=demo");
    private static final StructType EXPORT = StructType.fromDDL(
            "email string, created string, total double, refunds double, status string, currency string, app string");
    private static final DateTimeFormatter YEAR_FIRST = DateTimeFormatter.ofPattern("yy/MM/dd HH:mm", Locale.ROOT);

    @TempDir
    Path folder;

    @Test
    void framesAndFilesGiveTheUsersAndNoticesOfOneMachine() throws IOException {
        LogReader reader = READER.withCurrency("EUR")
                .withRates(Files.writeString(folder.resolve("rates.csv"), "from,to,rate\nUSD,EUR,0.5\n"));
        List<Row> rows = payments(row -> row % 5 == 0 ? "usd" : "eur");
        Path file = Files.write(
                folder.resolve("log.csv"),
                Stream.concat(
                                Stream.of(String.join(",", EXPORT.fieldNames())),
                                rows.stream().map(row -> row.mkString(",")))
                        .toList());
        Profiles local = reader.read(file);
        assertThat(String.join(" ", local.notices()))
                .contains("'USD' to EUR", "status=failed", "last day, 2024-01-31", "option `where`");

        Dataset<Row> frame = Cluster.frame(rows, EXPORT, 16);
        try (SparkProfiles ofFrame = SparkProfiles.read(frame, reader);
                SparkProfiles ofFile = SparkProfiles.read(frame.sparkSession(), List.of(file.toString()), reader)) {
            for (SparkProfiles spread : List.of(ofFrame, ofFile)) {
                assertThat(spread.notices()).isEqualTo(local.notices());
                assertThat(spread.toDataFrame().collectAsList())
                        .containsExactlyInAnyOrderElementsOf(Frames.rowsOf(local.toTable()));
            }
        }
    }

    @Test
    void copiesStrayDatesAndCurrenciesInOtherPartitionsAreRefused() {
        List<Row> rows = payments(row -> "eur");
        assertRefused(rows, rows.subList(400, 480), "from 2024-01-11 to 2024-01-12 twice");
        assertRefused(
                rows,
                List.of(RowFactory.create("a@x.test", "24/03/30 10:00", 1.0, 0.0, "paid", "eur", "shop")),
                "option `as-of=2024-01-31`");
        assertRefused(rows, payments(row -> "usd"), "one currency");
    }

    @Test
    void theFieldsOfAStructAreColumns() {
        StructType schema = StructType.fromDDL(
                "user_id string, event_time string, event_properties struct<`$revenue`: double, tags: array<string>>");
        Row purchase = RowFactory.create("a", "2024-01-01", RowFactory.create(4.5, null));
        try (SparkProfiles users =
                SparkProfiles.read(Cluster.frame(List.of(purchase), schema, 1), LogReader.defaults())) {
            assertThat(users.toDataFrame().first().<Double>getAs("amount: total"))
                    .isEqualTo(4.5);
        }
    }

    @Test
    void theTwoAttributionsOfAnEventInOtherPartitionsCountOnce() {
        StructType schema = StructType.fromDDL(
                "user string, time string, event string, amount double, campaign string, is_retargeting string");
        List<Row> rows = List.of(
                RowFactory.create("a", "2024-01-01", "buy", 11.0, "back", "true"),
                RowFactory.create("a", "2024-01-02", "renew", 3.0, "back", "true"),
                RowFactory.create("a", "2024-01-01", "buy", 11.0, "ua", "false"));
        try (SparkProfiles users = SparkProfiles.read(Cluster.frame(rows, schema, 3), LogReader.defaults())) {
            Row user = users.toDataFrame().first();
            assertThat(user.<Double>getAs("amount: total")).isEqualTo(14);
            assertThat(user.<Double>getAs("buy: total")).isEqualTo(1);
            assertThat(user.<Double>getAs("renew: total")).isEqualTo(1);
            assertThat(user.<String>getAs("campaign")).isEqualTo("ua");
        }
    }

    private static void assertRefused(List<Row> rows, List<Row> more, String message) {
        Dataset<Row> frame = Cluster.frame(rows, EXPORT, 3).union(Cluster.frame(more, EXPORT, 2));
        assertThatThrownBy(() -> SparkProfiles.read(frame, READER))
                .isInstanceOf(DataException.class)
                .hasMessageContaining(message);
    }

    /** Returns forty payments a day through January, up to the morning of the 31st. */
    private static List<Row> payments(IntFunction<String> currency) {
        return IntStream.range(0, 1215)
                .mapToObj(row -> RowFactory.create(
                        (row % 2 == 0 ? "u" : "U") + row % 301 + "@x.test",
                        YEAR_FIRST.format(
                                LocalDate.of(2024, 1, 1).atStartOfDay().plusMinutes(36L * row)),
                        10.0 + row % 7,
                        row % 9 == 0 ? 2.0 : 0.0,
                        row % 11 == 0 ? "failed" : "paid",
                        currency.apply(row),
                        row % 13 == 0 ? "demo" : "shop"))
                .toList();
    }
}
