package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.options.Setting;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes durations of whole days, such as 7d or 26w. */
public final class Durations {
    private static final Pattern DURATION = Pattern.compile("(\\d{1,6}) ?(d|days?|w|weeks?)");

    private Durations() {}

    /** Declares an option that is a number of days, from a minimum up to the longest horizon. */
    public static Setting<Integer> setting(String name, int minimum, String help) {
        return Setting.text(name, "DURATION", help, Durations::print, Durations::parse)
                .checkedBy(days -> {
                    if (Require.atLeast(name, minimum, days) > LifetimeWindows.LONGEST) {
                        throw new IllegalArgumentException(name + " must be at most 100 years, but is " + print(days));
                    }
                });
    }

    public static String print(int days) {
        return days + "d";
    }

    /** Returns the days of a duration, which must carry its unit. */
    public static int parse(String duration) {
        Matcher parts = DURATION.matcher(duration);
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    Messages.quote(duration) + " is not a number of days or weeks; write it like 7d or 26w");
        }
        return Integer.parseInt(parts.group(1)) * (parts.group(2).startsWith("w") ? 7 : 1);
    }
}
