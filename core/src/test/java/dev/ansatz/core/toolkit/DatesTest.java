package dev.ansatz.core.toolkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "uuuu-MM-dd",
                "uuuu/M/d",
                "uuuuMMdd",
                "dd.MM.uuuu",
                "d/M/uuuu",
                "M/d/uuuu",
                "M/d/uu",
                "dd-MMM-uu",
                "MMM d, uuuu",
                "uuuu-MM-dd'T'HH:mm:ss.SSS'Z'",
                "M/d/uuuu h:mm a"
            })
    void daysAreFoundInAnyUsualOrder(String layout) {
        // No day is above 12, so only the steps tell day-first from month-first.
        List<LocalDateTime> days = Stream.of("2024-03-08", "2024-03-09", "2024-03-10", "2024-03-11")
                .map(day -> LocalDate.parse(day).atStartOfDay())
                .toList();
        DateTimeFormatter format = DateTimeFormatter.ofPattern(layout, Locale.ENGLISH);
        assertThat(Dates.parse(days.stream().map(format::format).toList())).isEqualTo(days);
    }

    @Test
    void aChangeOfOffsetIsNoStep() {
        List<LocalDateTime> times = Dates.parse(List.of("2024-03-31 01:00:00+01:00", "2024-03-31 03:00:00+02:00"));
        assertThat(Duration.between(times.get(0), times.get(1))).hasHours(1);
    }

    @Test
    void oneOtherTextMeansNoDates() {
        assertThat(Dates.parse(List.of("2024-01-01", "2024-02-30"))).isEmpty();
        assertThat(Dates.parse(List.of("1901", "1902"))).isEmpty();
    }
}
