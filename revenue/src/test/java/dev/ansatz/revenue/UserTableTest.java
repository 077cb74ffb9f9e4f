package dev.ansatz.revenue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserTableTest {
    private static final LogReader READER = LogReader.defaults().withWindows(3, 5);
    private static final String LOG = """
            user,time,amount,campaign
            a,2024-01-01,10,retargeting
            b,2024-01-04,20,
            b,2024-01-06,5,
            old,2024-01-10,7,
            """;
    private static final String TABLE = """
            id,Created at,utm_campaign,Country,total_spent,last_seen
            a,2024-01-01,radio,DE,10,2024-01-01
            b,2024-01-02,web,US,25,2024-01-06
            c,2024-01-03,web,US,0,
            old,2023-12-01,radio,DE,90,2024-01-10
            late,2024-01-11,web,US,0,
            """;

    @TempDir
    Path folder;

    private Profiles read(LogReader reader, String table, String log) throws IOException {
        return Logs.read(reader.withUserTable(Files.writeString(folder.resolve("users.csv"), table)), log);
    }

    @Test
    void theTableStartsUsersAndBringsInTheSilentOnes() throws IOException {
        Profiles users = read(READER, TABLE, LOG);
        Table table = users.toTable();
        assertThat(users.users()).containsExactly("a", "b", "c", "old");
        assertThat(table.column("start").texts())
                .containsExactly("2024-01-01", "2024-01-02", "2024-01-03", "2023-12-01");
        assertThat(table.column("campaign").texts()).containsExactly("radio", "web", "web", "radio");
        assertThat(table.column("Country").texts()).containsExactly("de", "us", "us", "de");
        assertThat(table.column("amount: total").numbers()).containsExactly(10, 20, 0, 0);
        assertThat(table.column("later").numbers()).containsExactly(0, 5, 0, Double.NaN);
        assertThat(table.columns()).extracting(Column::name).doesNotContain("total_spent", "last_seen");
        assertThat(users.complete().users()).containsExactly("a", "b", "c");
        assertThat(users.notices()).contains("left out 1 user who signed up after the log's last day");
    }

    @Test
    void repeatedRowsAndOtherColumnNamesGiveTheSameUsers() throws IOException {
        List<List<String>> clean = Logs.cells(read(READER, TABLE, LOG).toTable());
        Profiles repeated = read(READER, TABLE + "b,2024-01-03,tv,AT,0,\n", LOG);
        assertThat(Logs.cells(repeated.toTable())).isEqualTo(clean);
        assertThat(repeated.notices()).anyMatch(notice -> notice.contains("several rows for 1 user, such as 'b'"));
        String renamed = TABLE.replace("id,Created at,utm_campaign", "who,since,origin");
        assertThatThrownBy(() -> read(READER, renamed, LOG)).hasMessageContaining("option `sign-up`");
        LogReader named = READER.withUserTableId("who")
                .withColumn(LogReader.Field.SIGN_UP, "since")
                .withColumn(LogReader.Field.CAMPAIGN, "origin");
        assertThat(Logs.cells(read(named, renamed, LOG).toTable())).isEqualTo(clean);
    }

    @Test
    void usersWhomTheTableLacksNeedADecision() throws IOException {
        String lacking = TABLE.replace("\nb,", "\nB,");
        assertThatThrownBy(() -> read(READER, lacking, LOG))
                .hasMessageContainingAll("such as 'b'", "lacks its 'B'", "`unlisted=skip`");
        assertThat(read(READER.withUnlisted(LogReader.Unlisted.SKIP), lacking, LOG)
                        .users())
                .containsExactly("B", "a", "c", "old");
        assertThat(read(READER.withUnlisted(LogReader.Unlisted.KEEP), lacking, LOG)
                        .users())
                .contains("b");
        assertThatThrownBy(() ->
                        read(READER.withUnlisted(LogReader.Unlisted.KEEP), TABLE.replaceAll("\n(?=.)", "\nu-"), LOG))
                .hasMessageContaining("spell the ids alike");
    }

    @Test
    void aConditionOnTheTableChoosesUsersButAStatusStaysWithThePayments() throws IOException {
        assertThat(read(READER.withFilter("country=us"), TABLE, LOG).users()).containsExactly("b", "c");
        Profiles paid = read(
                READER.withFilter("status=paid"),
                "user,signup_date,status\na,2024-01-01,active\n",
                "user,time,amount,status\na,2024-01-01,3,paid\na,2024-01-02,4,open\n");
        assertThat(paid.toTable().column("amount: total").numbers()).containsExactly(3);
    }

    @Test
    void aModelCountsSilentUsersAndInsistsOnTheSameSources() throws IOException {
        LogReader reader = LogReader.defaults().withWindows(7, 30);
        // Users 0 to 99 pay 10 and then 30. As many never come, and have no country, since they were never billed.
        String log = Logs.shop(100, user -> 10, user -> 30);
        String table = IntStream.range(0, 200)
                .mapToObj(user ->
                        user + "," + LocalDate.of(2024, 1, 1 + user % 20) + "," + (user < 100 ? "DE" : "") + "\n")
                .collect(Collectors.joining("", "user,sign_up,country\n", ""));
        LifetimeValue trainer = LifetimeValue.defaults().withAges(7);
        RevenueModel model = trainer.fit(read(reader, table, log));
        Table total = model.predict(read(LogReader.like(model), table, log)).byCampaign();
        assertThat(total.column("users").number(0)).isEqualTo(200);
        assertThat(total.column("prediction").number(0)).isCloseTo(4000, within(100.0));
        assertThat(model.report().notices())
                .anyMatch(notice -> notice.startsWith("'country' is missing for many users"));
        assertThatThrownBy(() -> Logs.read(LogReader.like(model), log)).hasMessageContaining("option `user-table`");
        LogReader fromEvent = reader.withStart(LogReader.Start.FIRST_EVENT);
        assertThatThrownBy(() -> model.predict(Logs.read(fromEvent, log))).hasMessageContaining("option `user-table`");
        RevenueModel without = trainer.fit(Logs.read(fromEvent, log));
        assertThatThrownBy(() -> without.predict(read(LogReader.like(without), table, log)))
                .hasMessageContaining("learned without a users table");
    }
}
