package dev.ansatz.revenue.internal.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the quick reading of ISO times against {@code java.time}, and against the parser of all forms. */
class IsoTimesTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @ParameterizedTest
    @ValueSource(strings = {"UTC", "+05:30", "Europe/Berlin", "America/St_Johns"})
    void aTimeWithAnOffsetBecomesTheLocalTimeOfTheZone(String name) {
        ZoneId zone = ZoneId.of(name);
        IsoTimes times = new IsoTimes(zone, null);
        for (int i = 0; i < 2000; i++) {
            OffsetDateTime time = Instant.ofEpochSecond(random.nextLong(-1L << 30, 1L << 32), i % 2 * 123_456_789L)
                    .atOffset(ZoneOffset.ofTotalSeconds(1800 * random.nextInt(-24, 25)));
            String text = DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time);
            assertThat(times.parse(text.toCharArray(), text.length()))
                    .as(text)
                    .isEqualTo(time.atZoneSameInstant(zone).toLocalDateTime().toEpochSecond(ZoneOffset.UTC));
        }
    }

    @Test
    void aTextWithATypoIsReadAsByTheGeneralParserOrLeftToIt() {
        ZoneId zone = ZoneId.of("Europe/Berlin");
        IsoTimes times = new IsoTimes(zone, ZoneOffset.UTC);
        TimeParser general = new TimeParser(zone, ZoneOffset.UTC);
        String[] forms = {"2024-02-29", "2024-03-31 01:59:59", "1900-12-31T23:00:00.5 UTC", "2023-02-28T20:10:00-03:30"
        };
        for (int i = 0; i < 20_000; i++) {
            char[] text = forms[i % forms.length].toCharArray();
            assertThat(times.parse(text, text.length)).isNotEqualTo(TimeParser.NONE);
            text[random.nextInt(text.length)] = "0123456789-:.TZ +x".charAt(random.nextInt(18));
            int length = text.length - random.nextInt(2);
            assertThat(times.parse(text, length))
                    .isIn(
                            TimeParser.NONE,
                            general.parse(new String(text, 0, length)).dayFirst());
        }
    }
}
