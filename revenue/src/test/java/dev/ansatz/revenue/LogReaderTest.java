package dev.ansatz.revenue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.testing.Fuzzer;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LogReaderTest {
    private static final LogReader READER = LogReader.defaults().withWindows(4, 10);
    private static final String HEADER = "user,time,amount\n";

    @TempDir
    Path folder;

    @Test
    void featuresAndTargetMatchASumByHand() {
        Table table = Logs.read(READER, """
            user,time,amount
            a,2024-01-01 09:00,5
            a,2024-01-01 23:59,7
            a,2024-01-03,20
            a,2024-01-04,-2
            a,2024-01-05,100
            a,2024-01-10,1000
            a,2024-01-11,10000
            b,2024-01-03,1
            """).toTable();
        assertThat(UserProfiles.SUMMARIES.stream()
                        .map(summary -> table.column("amount: " + summary).number(0)))
                .containsExactly(30.0, 20.0, 12.0, 18.0, 3.0, 4.0);
        assertThat(table.column("rows: total").numbers()).containsExactly(4, 1);
        assertThat(table.column("refunds: total").numbers()).containsExactly(2, 0);
        assertThat(table.column("later").number(0)).isEqualTo(1100);
        assertThat(table.column("later").isMissing(1)).isTrue();
    }

    @Test
    void aRefundCancelsItsPurchaseExactlyAndNoWindowIsNegative() {
        Table table = Logs.read(
                        READER,
                        HEADER
                                + "a,2024-01-01,1\nb,2024-01-01,1\n"
                                + "a,2024-01-06,0.1\na,2024-01-07,0.2\na,2024-01-10,-0.3\n"
                                + "b,2024-01-06,-9\n")
                .toTable();
        assertThat(table.column("later").numbers()).containsExactly(0, 0);
    }

    @Test
    void theOrderOfRowsAndTheirDivisionIntoFilesChangeNothing() throws IOException {
        SimulatedGame game = SimulatedGame.defaults().withUsers(150).withDays(30, 200);
        List<String> lines = new ArrayList<>(Logs.text(game).lines().toList());
        String header = lines.remove(0) + "\n";
        Collections.shuffle(lines, new Random(1));
        Path one = Files.writeString(folder.resolve("1.csv"), header + String.join("\n", lines.subList(0, 9000)));
        Path two = Files.writeString(
                folder.resolve("2.csv"), header + String.join("\n", lines.subList(9000, lines.size())));
        assertThat(Logs.cells(LogReader.defaults()
                        .withAsOf(LocalDate.of(2024, 7, 18))
                        .read(two, one)
                        .toTable()))
                .isEqualTo(Logs.cells(game.profiles(180).toTable()));
        assertThatThrownBy(() -> READER.read(one, one)).hasMessageContaining("named twice");
    }

    @Test
    void laterEventsChangeNoFeatureAndNoPrediction() throws IOException {
        String log = Logs.text(SimulatedGame.defaults().withUsers(200).withDays(1, 30));
        String more = log
                + IntStream.range(0, 200)
                        .mapToObj(user -> user + ",2024-01-08T00:00:00Z," + (user % 2 == 0 ? "purchase" : "new type")
                                + ",500,other\n")
                        .collect(Collectors.joining());
        LogReader reader = LogReader.defaults().withAsOf(LocalDate.of(2024, 1, 30));
        Profiles before = Logs.read(reader, log);
        Profiles after = Logs.read(reader, more);
        assertThat(after.toTable().unlabeled().features())
                .isEqualTo(before.toTable().unlabeled().features());
        RevenueModel model = LifetimeValue.defaults().withAges(7).fit(Logs.GAME);
        assertThat(model.predict(after).lifetimeValues())
                .containsExactly(model.predict(before).lifetimeValues());
        assertThat(model.predict(after).byUser().column("revenue").number(0))
                .isEqualTo(
                        500 + model.predict(before).byUser().column("revenue").number(0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-03-31",
                "2024-03-31 14:30",
                "2024-03-31T14:30:00.123Z",
                "2024-04-01T01:30:00+02:00",
                "2024-03-30 20:00:00 -0500",
                "2024/3/31",
                "20240331",
                "1711895400",
                "1711895400000",
                "1711895400.5",
                "31/03/2024",
                "3/31/24 2:30 PM",
                "\"Mar 31, 24\"",
                "20240331143000",
                "31.03.2024 14:30:00",
                "31-Mar-2024",
                "\"March 31, 2024\""
            })
    void readsTimesAsPeopleExportThem(String time) {
        assertThat(starts(READER, HEADER + "a," + time + ",1\n")).containsExactly("2024-03-31");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1899-12-31", "2023-02-29", "2024-03-31T24:00:00", "2024-03-31 10:00+19:00", "31 Foo 2024"})
    void refusesTimesThatDoNotExist(String time) {
        assertThatThrownBy(() -> starts(READER, HEADER + "a," + time + ",1\n")).hasMessageContaining("is not a time");
    }

    @Test
    void theZoneDecidesWhereADayEnds() {
        assertThat(starts(
                        READER.withZone(ZoneId.of("Europe/Berlin")),
                        HEADER + "a,2024-06-30T22:30:00Z,1\nb,2024-12-31T22:30:00Z,1\nc,2024-06-30 23:30,1\n"))
                .containsExactly("2024-07-01", "2024-12-31", "2024-06-30");
    }

    @Test
    void theWholeColumnSettlesWhetherTheDayComesFirst() {
        String ambiguous = HEADER + "a,3/4/2024,1\n".repeat(5000);
        assertThat(starts(READER, ambiguous + "b,13/4/2024,1\n")).containsExactly("2024-04-03", "2024-04-13");
        assertThat(starts(READER, ambiguous + "b,4/13/2024,1\n")).containsExactly("2024-03-04", "2024-04-13");
        assertThat(starts(READER.withDateOrder(LogReader.DateOrder.MONTH_FIRST), ambiguous))
                .containsExactly("2024-03-04");
        assertThatThrownBy(() -> starts(READER, ambiguous)).hasMessageContaining("option `dates=day-first`");
        assertThatThrownBy(() -> starts(READER, ambiguous + "b,13/4/2024,1\nb,4/13/2024,1\n"))
                .hasMessageContainingAll("line 5002", "line 5003");
    }

    @ParameterizedTest
    @ValueSource(strings = {"$1,234.50", "1.234,50 €", "EUR 1 234,50", "£1234.5", "1'234.50 CHF"})
    void readsAmountsWithCurrenciesAndSeparators(String amount) {
        assertThat(Logs.read(READER, HEADER + "a,2024-01-01,\"" + amount + "\"\n")
                        .toTable()
                        .column("amount: total")
                        .numbers())
                .containsExactly(1234.5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "b,2024-02-30,$1|line 3|is not a time",
                "b,2024-01-01,lots|line 3|'lots'",
                "b,2024-01-01,€1|line 3|one currency",
                "b,,$1|line 3|is not a time"
            })
    void aBadCellIsNamed(String row, String place, String cause) {
        assertThatThrownBy(() -> Logs.read(READER, HEADER + "a,2024-01-01,$1\n" + row))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll(place, cause);
    }

    @Test
    void rowsWithoutAUserAreSkippedAndCounted() {
        Profiles profiles = Logs.read(
                READER,
                "user,time,price,quantity\n7.0,2024-01-01,2.5,4\n,2024-01-01,9,9\n"
                        + "NA,2024-01-02,9,9\n7,2024-01-02,2.5,-1\n");
        assertThat(profiles.users()).containsExactly("7");
        assertThat(profiles.toTable().column("amount: total").numbers()).containsExactly(7.5);
        assertThat(profiles.notices()).contains("skipped 2 rows without a user");
    }

    @Test
    void theBurnInAndTheLastDayDecideWhoIsLearnedFrom() {
        String log = HEADER + "old,2024-01-01,1\nnew,2024-01-05,1\nyoung,2024-01-06,1\nlate,2024-02-01,1\n";
        Profiles profiles = Logs.read(READER.withBurnIn(4).withAsOf(LocalDate.of(2024, 1, 14)), log);
        assertThat(profiles.users()).containsExactlyInAnyOrder("old", "new", "young");
        assertThat(profiles.complete().users()).containsExactly("new");
    }

    @Test
    void aCampaignThatCameLaterDoesNotClaimTheUser() {
        String log =
                "user,time,amount,campaign\na,2024-01-01,1,\na,2024-01-05,1,late\nb,2024-01-04,1,ad\nb,2024-01-01,1,\n";
        assertThat(Logs.read(READER, log).toTable().column("campaign").texts()).containsExactly("", "ad");
    }

    @Test
    void whatWouldBeMiscountedIsRefusedOrNoticed() throws IOException {
        assertThatThrownBy(() -> Logs.read(READER, "user,time,amount,quantity\na,2024-01-01,5,-1\n"))
                .hasMessageContainingAll("line 2", "negative");
        assertThatThrownBy(
                        () -> Logs.read(READER, "user,time,amount,currency\na,2024-01-01,5,USD\nb,2024-01-01,5,JPY\n"))
                .hasMessageContainingAll("line 3", "one currency");
        String month = Logs.shop(20, user -> 1, user -> 1);
        Path one = Files.writeString(folder.resolve("1.csv"), month + "0,1970-01-01,0\n");
        Path two = Files.writeString(folder.resolve("2.csv"), HEADER + "a,2024-01-05,1\n");
        assertThat(String.join(
                        " ", READER.withFrom(LocalDate.EPOCH).read(one, two).notices()))
                .contains("between 1970-01-01 and 2024-01-01", "count twice");
        Path wider = Files.writeString(folder.resolve("3.csv"), "user,time,amount,campaign\na,2024-01-01,1,ad\n");
        assertThatThrownBy(() -> READER.read(one, wider)).hasMessageContaining("other columns");
    }

    @Test
    void missingColumnsAreNamedWithTheirOptions() {
        String log = "costumer,when,paid\na,2024-01-01,1\n";
        assertThatThrownBy(() -> Logs.read(READER, log))
                .hasMessageContainingAll("option `user`, option `time`, option `amount`", "'paid'");
        assertThatThrownBy(() -> Logs.read(
                        READER.withColumn(LogReader.Field.USER, "customer")
                                .withColumn(LogReader.Field.TIME, "2")
                                .withColumn(LogReader.Field.AMOUNT, "paid"),
                        log))
                .hasMessageContaining("'costumer'");
    }

    @Test
    void aDamagedLogLetsOutOnlyTheNamedExceptions() {
        byte[] log = ("user,time,event,amount\na,2024-01-01T10:00:00+02:00,buy,\"$1,200.50\"\n"
                        + "b,13/01/2024,look,\nc,1711895400,buy,-3\n")
                .getBytes(StandardCharsets.UTF_8);
        Fuzzer.run(
                log,
                damaged -> READER.read(new ByteArrayInputStream(damaged), "log.csv", Run.defaults())
                        .toTable());
    }

    private static List<String> starts(LogReader reader, String log) {
        return Logs.read(reader, log).toTable().column("start").texts();
    }
}
