package dev.ansatz.revenue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.revenue.internal.log.PastLog;
import dev.ansatz.revenue.internal.log.PropertySeries;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PropertiesTest {
    private static final LogReader READER = LogReader.defaults().withWindows(4, 20);
    private static final String HEADER = "user,time,event,amount,level,country\n";

    /** The daily means of a's battles are 2, 10 and 3, on the days 0, 1 and 3. */
    private static final List<String> ROWS = List.of(
            "a,2024-01-01 09:00,battle,0,1,",
            "a,2024-01-01 10:00,battle,0,3,DE",
            "a,2024-01-01 11:00,battle,0,,AT",
            "a,2024-01-02,battle,0,10,FR",
            "a,2024-01-04,battle,0,3,",
            "a,2024-01-05,battle,0,99,",
            "a,2024-01-02,buy,5,-0.5,",
            "b,2024-01-01,battle,0,NA,",
            "b,2024-01-05,battle,0,7,US",
            "c,2024-01-01,battle,0,,",
            "c,2024-01-03,buy,0,,NA");

    private static Profiles read(List<String> rows) {
        return Logs.read(READER.withProperties("level").withAttributes("country"), HEADER + String.join("\n", rows));
    }

    private static double[] summaries(Table table, String series, int user) {
        return Stream.of("count", "sum", "minimum", "maximum", "mean", "median", "trend")
                .mapToDouble(summary -> table.column(series + ": " + summary).number(user))
                .toArray();
    }

    @Test
    void aPropertyIsSummarisedForEachTypeOfEventWithinTheWindow() {
        Table table = read(ROWS).toTable();
        assertThat(summaries(table, "level of battle", 0))
                .containsExactly(new double[] {4, 17, 1, 10, 4.25, 3, -3.0 / 14}, within(1e-12));
        assertThat(summaries(table, "level of buy", 0)).containsExactly(1, -0.5, -0.5, -0.5, -0.5, -0.5, Double.NaN);
        assertThat(summaries(table, "level of battle", 1))
                .containsExactly(0, 0, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    }

    @Test
    void anAttributeIsTheEarliestValueWithinTheWindow() {
        assertThat(read(ROWS).toTable().column("country").texts()).containsExactly("de", "", "na");
    }

    @Test
    void theOrderOfTheRowsChangesNothing() {
        List<String> rows = new ArrayList<>(ROWS);
        new SplittableRandom(1).doubles(200).forEach(value -> rows.add("d,2024-01-02,battle,0," + value * 1000 + ","));
        List<List<String>> expected = Logs.cells(read(rows).toTable());
        for (int seed = 0; seed < 5; seed++) {
            Collections.shuffle(rows, new Random(seed));
            assertThat(Logs.cells(read(rows).toTable())).isEqualTo(expected);
        }
    }

    @Test
    void aPastLogIsWhatWouldHaveBeenReadThen() {
        UserProfiles past = PastLog.of(
                UserProfiles.of(read(ROWS)), (int) LocalDate.of(2024, 1, 2).toEpochDay(), 20);
        Profiles then = read(
                ROWS.stream().filter(row -> row.matches(".,2024-01-0[12].*")).toList());
        assertThat(Logs.cells(past.toTable())).isEqualTo(Logs.cells(then.toTable()));
        assertThat(past.toTable().column("level of battle: sum").number(0)).isEqualTo(14);
    }

    @Test
    void aYoungModelSeesNeitherLaterValuesNorLaterAttributes() {
        UserProfiles users = UserProfiles.of(read(ROWS));
        assertThat(new PropertySeries("level", "battle").features(users, 1).row(0))
                .startsWith(2, 4, 1, 3);
        assertThat(users.attribute("country", 2)).containsExactly("de", "", "");
    }

    @Test
    void keysWithinJsonPropertiesAreFound() {
        Table table = Logs.read(READER.withProperties("level", "won"), """
                {"user": "a", "time": "2024-01-01", "amount": 1, "properties": {"level": 2.5, "won": true}}
                {"user": "a", "time": "2024-01-02", "amount": 0, "properties": {"won": false}}
                """).toTable();
        assertThat(table.column("level: mean").number(0)).isEqualTo(2.5);
        assertThat(table.column("won: mean").number(0)).isEqualTo(0.5);
    }

    @Test
    void otherColumnsAreNamedButNotUsed() {
        Profiles users =
                Logs.read(READER, "user,time,amount,level,session_id,lifetime_value\na,2024-01-01,1,2,77,900\n");
        assertThat(users.toTable().columns())
                .extracting(Column::name)
                .noneMatch(name -> name.matches("(level|session|life).*"));
        assertThat(users.notices()).singleElement().asString().startsWith("no features come from 'level';");
    }

    @Test
    void mistakesAreExplained() {
        String log = HEADER + String.join("\n", ROWS);
        assertThatThrownBy(() -> Logs.read(READER.withProperties("levle"), log))
                .hasMessageContaining("did you mean 'level'");
        assertThatThrownBy(() -> Logs.read(READER.withProperties("country"), log))
                .hasMessageContainingAll("'DE' is no number", "option `attribute`");
    }
}
