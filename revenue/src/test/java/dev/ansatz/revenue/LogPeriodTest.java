package dev.ansatz.revenue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.revenue.internal.log.UserProfiles;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Two-digit years, duplicate periods, stray dates, and a last day that is not over. */
class LogPeriodTest {
    private static final LogReader READER = LogReader.defaults().withWindows(4, 20);
    private static final LocalDate FIRST = LocalDate.of(2023, 11, 1);

    /** A Saturday. */
    private static final LocalDate LAST = LocalDate.of(2024, 1, 13);

    private record Row(String user, LocalDateTime time, int amount) {}

    @ParameterizedTest
    @ValueSource(
            strings = {"yy/MM/dd", "yy-M-d H:mm", "yy.MM.dd", "dd/MM/yy", "dd-MM-yy", "M/d/yy", "dd-MMM-yy", "yy-MMM-dd"
            })
    void aYearOfTwoDigitsMayStandAnywhere(String pattern) {
        List<Row> rows = shop(3);
        assertThat(Logs.cells(read(READER, rows, pattern).toTable()))
                .isEqualTo(Logs.cells(read(READER, rows, "yyyy-MM-dd").toTable()));
    }

    @Test
    void aDateOrderThatIsInDoubtComesFromTheOptionOrTheModel() {
        String oneDay = "user,time,amount\na,24/03/15,1\n";
        assertThatThrownBy(() -> Logs.read(READER, oneDay))
                .hasMessageContainingAll("dates=day-first", "dates=year-first");
        RevenueModel model = LifetimeValue.defaults().withAges(4).fit(read(READER, shop(20), "yy/MM/dd"));
        for (LogReader reader : List.of(READER.withDateOrder(LogReader.DateOrder.YEAR_FIRST), LogReader.like(model))) {
            assertThat(UserProfiles.of(Logs.read(reader, oneDay)).startDates()).containsExactly("2024-03-15");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "5, 2023-11-01T00:00, 2024-02-01T00:00, 1, yyyy-MM-dd, from 2023-11-01 to 2024-01-13 twice",
        "5, 2023-11-01T00:00, 2024-02-01T00:00, 2, yyyy-MM-dd, 3 times",
        "5, 2023-12-01T00:00, 2023-12-03T00:00, 1, dd/MM/yy, from 2023-12-01 to 2023-12-02 twice",
        "300, 2023-12-01T12:00, 2023-12-01T14:00, 1, yyyy-MM-dd HH:mm, of 2023-12-01 twice",
        "300, 2023-12-01T00:00, 2023-12-01T13:00, 1, yyyy-MM-dd, of 2023-12-01 twice"
    })
    void aPeriodThatWasExportedAgainIsRefusedInAnyOrder(
            int daily, LocalDateTime from, LocalDateTime to, int copies, String pattern, String finding) {
        List<Row> rows = shop(daily);
        List<Row> again = rows.stream()
                .filter(row -> !row.time().isBefore(from) && row.time().isBefore(to))
                .toList();
        Collections.nCopies(copies, again).forEach(rows::addAll);
        Collections.shuffle(rows, new Random(1));
        assertThatThrownBy(() -> read(READER, rows, pattern)).hasMessageContaining(finding);
        assertThat(total(read(READER.withDuplicatesAllowed(true).withWindows(4, 100), rows, pattern)))
                .isEqualTo(rows.stream().mapToInt(Row::amount).sum());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.02, 0.3, 0.6, 0.9})
    void honestRepeatsAllCount(double chanceOfAnother) {
        Random random = new Random(2);
        List<Row> rows = new ArrayList<>();
        for (Row row : shop(40)) {
            do {
                rows.add(row);
            } while (random.nextDouble() < chanceOfAnother);
        }
        assertThat(total(read(READER.withWindows(4, 100), rows, "yyyy-MM-dd")))
                .isEqualTo(rows.stream().mapToInt(Row::amount).sum());
    }

    @ParameterizedTest
    @CsvSource({"5, 59", "5, 20 21 3000", "100, 4", "100, 2 9 30 400 401"})
    void strayRowsAtEitherEndAreNamedAndCanBeLeftOut(int daily, String distances) {
        List<List<String>> clean =
                Logs.cells(read(READER, shop(daily), "yyyy-MM-dd").toTable());
        List<Row> late = shop(daily);
        List<Row> early = shop(daily);
        for (int days : Pattern.compile(" ")
                .splitAsStream(distances)
                .map(Integer::valueOf)
                .toList()) {
            late.add(new Row("1", LAST.plusDays(days).atStartOfDay(), 9));
            early.add(new Row("1", FIRST.minusDays(days).atStartOfDay(), 9));
        }
        assertThatThrownBy(() -> read(READER, late, "yyyy-MM-dd"))
                .hasMessageContainingAll("user '1'", "option `as-of=" + LAST);
        assertThatThrownBy(() -> read(READER, early, "yyyy-MM-dd"))
                .hasMessageContainingAll("user '1'", "option `from=" + FIRST);
        assertThat(Logs.cells(read(READER.withAsOf(LAST), late, "yyyy-MM-dd").toTable()))
                .isEqualTo(clean);
        assertThat(Logs.cells(read(READER.withFrom(FIRST), early, "yyyy-MM-dd").toTable()))
                .isEqualTo(clean);
    }

    @Test
    void aLogThatGoesOnQuietlyHasNoStrays() {
        List<Row> rows = shop(300);
        IntStream.rangeClosed(1, 12)
                .forEach(step -> rows.add(new Row("1", LAST.plusDays(3L * step).atStartOfDay(), 9)));
        assertThat(read(READER, rows, "yyyy-MM-dd").lastDay()).isEqualTo(LAST.toEpochDay() + 36);
    }

    @Test
    void aBusyDayAfterHolidaysIsNoStray() {
        List<Row> rows = shop(30);
        rows.removeIf(
                row -> row.time().getYear() == 2024 && row.time().toLocalDate().isBefore(LAST));
        assertThat(read(READER, rows, "yyyy-MM-dd").lastDay()).isEqualTo(LAST.toEpochDay());
    }

    @Test
    void aLastDayThatIsCutShortAddsRevenueButNoAge() {
        List<Row> rows = shop(40);
        rows.removeIf(row -> row.time().isAfter(LAST.atTime(12, 0)));
        rows.add(new Row("new", LAST.atTime(11, 0), 7));
        UserProfiles users = read(READER.withWindows(4, 100), rows, "yyyy-MM-dd HH:mm");
        assertThat(users.lastDay()).isEqualTo(LAST.toEpochDay() - 1);
        assertThat(users.notices()).anyMatch(notice -> notice.contains("last day, 2024-01-13, stops at 1"));
        assertThat(total(users)).isEqualTo(rows.stream().mapToInt(Row::amount).sum());
        assertThat(users.ageOf(users.histories().get(users.users().indexOf("new"))))
                .isZero();
        assertThat(read(READER.withAsOf(LAST), rows, "yyyy-MM-dd HH:mm").lastDay())
                .isEqualTo(LAST.toEpochDay());
    }

    @Test
    void aShopThatClosesAtSixOrAtNoonOnSaturdaysIsNotCutShort() {
        List<Row> rows = shop(40);
        assertThat(read(READER, rows, "yyyy-MM-dd HH:mm").lastDay()).isEqualTo(LAST.toEpochDay());
        rows.removeIf(row ->
                row.time().getDayOfWeek() == DayOfWeek.SATURDAY && row.time().getHour() >= 12);
        assertThat(read(READER, rows, "yyyy-MM-dd HH:mm").lastDay()).isEqualTo(LAST.toEpochDay());
    }

    @Test
    void todayIsNotOver() {
        // It is about noon in this zone, so the day cannot change during the test.
        ZoneOffset zone = ZoneOffset.ofHours(12 - LocalTime.now(ZoneOffset.UTC).getHour());
        LocalDate today = LocalDate.now(zone);
        assertThat(UserProfiles.of(Logs.read(READER.withZone(zone), "user,time,amount\na," + today + ",1\n"))
                        .lastDay())
                .isEqualTo(today.toEpochDay() - 1);
    }

    /** Returns the sales of a shop that is open daily from nine to six. */
    private static List<Row> shop(int daily) {
        Random random = new Random(0);
        return FIRST.datesUntil(LAST.plusDays(1))
                .flatMap(day -> Collections.nCopies(daily, day).stream())
                .map(day -> new Row(
                        Integer.toString(random.nextInt(20 * daily)),
                        day.atTime(9, 0).plusMinutes(random.nextInt(540)),
                        1 + random.nextInt(90)))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static UserProfiles read(LogReader reader, List<Row> rows, String pattern) {
        DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.US);
        return UserProfiles.of(Logs.read(
                reader,
                rows.stream()
                        .map(row -> row.user() + "," + format.format(row.time()) + "," + row.amount() + "\n")
                        .collect(Collectors.joining("", "user,time,amount\n", ""))));
    }

    private static double total(UserProfiles users) {
        return Arrays.stream(users.spent(0, users.windows().horizon())).sum();
    }
}
