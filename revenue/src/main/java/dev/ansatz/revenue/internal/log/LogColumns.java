package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.LogReader.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the columns of a log in one of its files. */
final class LogColumns {
    static final int ABSENT = -1;

    private LogColumns() {}

    /** Returns the settings with a name, or "", for every field. One that was not named is found by its own name. */
    static LogSettings settled(LogSettings given, Heading heading, List<String> notices) {
        ToIntFunction<String> find = Names.matcher(heading.names());
        Set<Integer> taken = given.columns.values().stream()
                .map(name -> Names.find(name, heading.names()))
                .collect(Collectors.toSet());
        return given.with(copy -> {
            for (Field field : Field.values()) {
                int column = find.applyAsInt(EnumNames.of(field));
                boolean superseded = (field == Field.PRICE && has(copy, Field.AMOUNT))
                        || (field == Field.AMOUNT && has(copy, Field.PRICE));
                boolean found = column >= 0 && !superseded && !taken.contains(column);
                if (copy.columns.putIfAbsent(field, found ? EnumNames.of(field) : "") == null
                        && found
                        && !given.columns.isEmpty()) {
                    notices.add("column " + Messages.quote(heading.names().get(column)) + " is taken for --"
                            + EnumNames.of(field) + " (--" + EnumNames.of(field) + " '' leaves it out)");
                }
            }
            requireDistinct(given, heading);
            requireEnough(copy, heading);
            copy.start = Objects.requireNonNullElse(
                    copy.start, has(copy, Field.EVENT) ? LogReader.Start.FIRST_EVENT : LogReader.Start.FIRST_PAYMENT);
        });
    }

    static int indexOf(Field field, LogSettings settings, Heading heading) {
        String name = settings.columns.getOrDefault(field, "");
        int index = name.isEmpty() ? ABSENT : Names.find(name, heading.names());
        if (index < 0 && !name.isEmpty()) {
            throw new DataException(heading.source() + " has no column " + Messages.quote(name) + " for --"
                    + EnumNames.of(field) + "; " + Messages.suggest(name, heading.names()));
        }
        return index;
    }

    private static void requireDistinct(LogSettings given, Heading heading) {
        Map<Integer, Field> roles = new HashMap<>();
        given.columns.keySet().forEach(field -> {
            int column = indexOf(field, given, heading);
            Field other = column == ABSENT ? null : roles.put(column, field);
            if (other != null) {
                throw new DataException("--" + EnumNames.of(other) + " and --" + EnumNames.of(field)
                        + " name the same column; give each its own");
            }
        });
    }

    private static void requireEnough(LogSettings settings, Heading heading) {
        String missing = Stream.of(Field.USER, Field.TIME, has(settings, Field.PRICE) ? Field.QUANTITY : Field.AMOUNT)
                .filter(field -> !has(settings, field))
                .map(field ->
                        field == Field.AMOUNT ? "--amount (or --price and --quantity)" : "--" + EnumNames.of(field))
                .collect(Collectors.joining(", "));
        if (!missing.isEmpty()) {
            throw new DataException("say which columns of " + heading.source() + " are meant with " + missing
                    + "; it has " + Messages.list(heading.names()));
        }
        if (has(settings, Field.AMOUNT) && has(settings, Field.PRICE)) {
            throw new DataException("give either --amount or --price, not both");
        }
    }

    private static boolean has(LogSettings settings, Field field) {
        return !settings.columns.getOrDefault(field, "").isEmpty();
    }
}
