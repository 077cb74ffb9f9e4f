package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.options.Assignments;
import dev.ansatz.core.toolkit.options.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;

/** Reads and writes {@link Knowledge} as the values of repeatable options. */
public final class KnowledgeSyntax {
    private static final String LIMIT = "COLUMN:LIMIT";
    private static final String RANGE = "COLUMN:LOW..HIGH";

    private KnowledgeSyntax() {}

    /** Declares an option that lists the trends of one sign. */
    public static Setting<List<Knowledge.Trend>> trends(String name, int sign, String help) {
        return Setting.<List<Knowledge.Trend>>text(
                        name,
                        LIMIT,
                        help,
                        trends -> trends.stream()
                                .map(trend -> trend.feature() + ":" + NumberText.shortest(trend.limit()))
                                .collect(Collectors.joining(",")),
                        text -> parseTrends(text, sign))
                .whenUnset("none")
                .repeatable(Knowledge::joined);
    }

    /** Declares an option that lists valid ranges. */
    public static Setting<List<Knowledge.Range>> ranges(String name, String help) {
        return Setting.text(name, RANGE, help, KnowledgeSyntax::printRanges, KnowledgeSyntax::parseRanges)
                .whenUnset("none")
                .repeatable(Knowledge::joined);
    }

    private static List<Knowledge.Trend> parseTrends(String text, int sign) {
        return Assignments.parse(text, ':', LIMIT, NumberText::parseReal).entrySet().stream()
                .map(limit -> new Knowledge.Trend(limit.getKey(), sign, limit.getValue(), 0))
                .toList();
    }

    private static String printRanges(List<Knowledge.Range> ranges) {
        DoubleFunction<String> end = value -> Double.isInfinite(value) ? "" : NumberText.shortest(value);
        return ranges.stream()
                .map(range -> range.feature() + ":" + end.apply(range.low()) + ".." + end.apply(range.high()))
                .collect(Collectors.joining(","));
    }

    private static List<Knowledge.Range> parseRanges(String text) {
        List<Knowledge.Range> ranges = new ArrayList<>();
        Assignments.parse(text, ':', RANGE, ends -> ends.split("\\.\\.", -1)).forEach((feature, ends) -> {
            if (ends.length != 2) {
                throw new IllegalArgumentException(Messages.quote(text) + " is not of the form " + RANGE);
            }
            ranges.add(new Knowledge.Range(
                    feature,
                    ends[0].isBlank() ? Double.NEGATIVE_INFINITY : NumberText.parseReal(ends[0]),
                    ends[1].isBlank() ? Double.POSITIVE_INFINITY : NumberText.parseReal(ends[1])));
        });
        return List.copyOf(ranges);
    }
}
