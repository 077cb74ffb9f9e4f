package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.read.Records;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The rows of a file that the user's conditions keep. A row must have one of the values that {@code =} gives for a
 * column, and none of those that {@code !=} gives. Case and spacing do not matter.
 */
final class RowFilter {
    private static final Pattern CONDITION = Pattern.compile("(?s)\\s*([^=]*?[^=!<>\\s])\\s*(!=|==?)(.*)");

    private final Map<Integer, Set<String>> wanted = new HashMap<>();
    private final Map<Integer, Set<String>> unwanted = new HashMap<>();
    private final List<Test> tests = new ArrayList<>();

    private record Test(int column, Function<String, Boolean> passes) {}

    RowFilter(List<String> conditions, ToIntFunction<String> columns) {
        for (String condition : conditions) {
            Matcher parts = parts(condition);
            Set<String> values = (parts.group(2).equals("!=") ? unwanted : wanted)
                    .computeIfAbsent(columns.applyAsInt(parts.group(1)), column -> new HashSet<>());
            // A comma separates values, or is part of one.
            values.add(Names.fold(parts.group(3)));
            Stream.of(parts.group(3).split(",")).map(Names::fold).forEach(values::add);
        }
        wanted.forEach((column, values) ->
                tests.add(new Test(column, new Memo<>(text -> values.contains(Names.fold(text))))));
        unwanted.forEach((column, values) ->
                tests.add(new Test(column, new Memo<>(text -> !values.contains(Names.fold(text))))));
    }

    /** Returns the column of a condition, or throws an {@link IllegalArgumentException} if it is malformed. */
    static String columnOf(String condition) {
        return parts(condition).group(1);
    }

    boolean keeps(Records row) {
        for (Test test : tests) {
            if (!test.passes().apply(row.text(test.column()))) {
                return false;
            }
        }
        return true;
    }

    /** Returns the values that the user has asked for in a column. */
    Set<String> wantedIn(int column) {
        return wanted.getOrDefault(column, Set.of());
    }

    private static Matcher parts(String condition) {
        Matcher parts = CONDITION.matcher(condition);
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    Messages.quote(condition) + " is no condition; write it like status=paid or country!=US,CA");
        }
        return parts;
    }
}
