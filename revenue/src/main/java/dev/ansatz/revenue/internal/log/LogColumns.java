package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.LogReader.Field;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The columns of a log in one of its files: those that were named, and those that their names give away. */
final class LogColumns {
    static final int ABSENT = -1;

    /** The fields that correct the amounts. Unless they are named, each file is searched for them anew. */
    private static final Set<Field> CORRECTIONS = EnumSet.of(Field.REFUND, Field.STATUS, Field.CURRENCY_COLUMN);

    /** The fields whose column may be in the users table. */
    static final Set<Field> OF_USERS = EnumSet.of(Field.CAMPAIGN, Field.SIGN_UP);

    /** Stripe has the amount, the refund and the currency once more with this prefix, in the account's currency. */
    private static final String CONVERTED = "converted ";

    private final LogOptions given;
    private final Heading heading;
    private final Map<Field, Integer> indices = new EnumMap<>(Field.class);
    private final Set<Integer> used = new HashSet<>();
    private final List<Field> inferred = new ArrayList<>();

    /** Finds the columns, or throws a {@link DataException} if one is missing or in doubt. */
    LogColumns(LogOptions given, Heading heading) {
        this.given = given;
        this.heading = heading;
        given.get(LogOptions.COLUMNS).forEach(this::takeNamed);
        Stream.of(Field.USER, Field.TIME).forEach(this::infer);
        inferAmount();
        Stream.of(Field.EVENT, Field.CAMPAIGN, Field.STATUS).forEach(this::infer);
        if (!given.find(LogOptions.START).equals(Optional.of(LogReader.Start.FIRST_PAYMENT))) {
            infer(Field.SIGN_UP);
        }
        requireEnough();
        inferRefundAndCurrency();
    }

    /**
     * Returns the options with the start, and a column or "" for each field. The corrections and a missing sign-up stay
     * open, so that a model finds them in a later log.
     */
    LogOptions resolved() {
        LogOptions resolved = given;
        for (Field field : Field.values()) {
            boolean staysOpen = CORRECTIONS.contains(field) || (field == Field.SIGN_UP && !has(field));
            if (!staysOpen && !isNamed(field)) {
                resolved = resolved.withColumn(field, hasOwnName(field) ? EnumNames.of(field) : nameOf(field));
            }
        }
        boolean seesNonPayers = has(Field.EVENT) || has(Field.SIGN_UP);
        LogReader.Start usual = seesNonPayers ? LogReader.Start.FIRST_EVENT : LogReader.Start.FIRST_PAYMENT;
        return resolved.with(LogOptions.START, given.find(LogOptions.START).orElse(usual));
    }

    /** Says which columns were taken without being named, unless all is as a reader would expect. */
    List<String> notices() {
        boolean plain =
                given.get(LogOptions.COLUMNS).isEmpty() && inferred.stream().allMatch(this::hasOwnName);
        return plain || inferred.isEmpty()
                ? List.of()
                : List.of(inferred.stream()
                        .sorted()
                        .map(field -> Messages.quote(nameOf(field)) + " for " + option(field))
                        .collect(Collectors.joining(", ", "took the columns ", " (name another, or '' for none)")));
    }

    /** Returns the index of a field's column, or {@link #ABSENT}. */
    int indexOf(Field field) {
        return indices.getOrDefault(field, ABSENT);
    }

    boolean has(Field field) {
        return indices.containsKey(field);
    }

    /** Returns the name of a field's column, or "". */
    String nameOf(Field field) {
        return has(field) ? heading.names().get(indexOf(field)) : "";
    }

    /** Returns the names of the columns that have no field. */
    List<String> others() {
        return IntStream.range(0, heading.names().size())
                .filter(column -> !indices.containsValue(column))
                .mapToObj(heading.names()::get)
                .toList();
    }

    /** Returns the index of the first of some further columns, which then counts as used, or {@link #ABSENT}. */
    int use(List<String> names) {
        return names.isEmpty() ? ABSENT : require(names.get(0), "");
    }

    /** Like {@link #use}, for the columns without a field that have one of some names, which bars separate. */
    int useNamed(String names) {
        return use(ColumnSynonyms.named(names, others()));
    }

    /** Returns the index of a column that the user has named for an option, and counts it as used. */
    int require(String name, String option) {
        int index = Names.find(name, heading.names());
        if (index < 0) {
            throw new DataException(heading.source() + " has no column " + Messages.quote(name) + " for " + option
                    + "; " + Messages.suggest(name, heading.names()));
        }
        used.add(index);
        return index;
    }

    /** Returns the index of a property's or an attribute's column, which then counts as used, or {@link #ABSENT}. */
    int useIfPresent(String name) {
        int index = ColumnSynonyms.find(name, heading.names());
        if (index != ABSENT) {
            used.add(index);
        }
        return index;
    }

    /** Tells whether the users table has a column that this file lacks. */
    boolean isOnlyInTable(String name) {
        return UserTable.has(given, name) && Names.find(name, heading.names()) < 0;
    }

    /** Returns the indices of all columns that have been asked for. */
    Set<Integer> used() {
        return Set.copyOf(used);
    }

    private void takeNamed(Field field, String name) {
        if (!name.isEmpty() && !(OF_USERS.contains(field) && isOnlyInTable(name))) {
            int column = require(name, option(field));
            indices.forEach((other, taken) -> {
                if (taken == column) {
                    throw new DataException(
                            option(other) + " and " + option(field) + " name the same column; give each its own");
                }
            });
            indices.put(field, column);
        }
    }

    private void inferAmount() {
        if (!has(Field.PRICE)
                && !ColumnSynonyms.named(CONVERTED + "currency", others()).isEmpty()) {
            take(Field.AMOUNT, ColumnSynonyms.named(CONVERTED + "amount", others()));
        }
        boolean priced = has(Field.PRICE)
                || (ownName(Field.AMOUNT).isEmpty()
                        && !ownName(Field.PRICE).isEmpty()
                        && (has(Field.QUANTITY) || !ownName(Field.QUANTITY).isEmpty()));
        if (!priced) {
            infer(Field.AMOUNT);
        }
        if (has(Field.AMOUNT)) {
            take(Field.QUANTITY, ownName(Field.QUANTITY));
        } else {
            infer(Field.PRICE);
            infer(Field.QUANTITY);
        }
    }

    private void inferRefundAndCurrency() {
        String amount = nameOf(has(Field.AMOUNT) ? Field.AMOUNT : Field.PRICE);
        if (ColumnSynonyms.isAmong(CONVERTED + "amount", amount)) {
            take(Field.REFUND, ColumnSynonyms.named(CONVERTED + "amount refunded", others()));
            take(Field.CURRENCY_COLUMN, ColumnSynonyms.named(CONVERTED + "currency", others()));
        }
        infer(Field.REFUND);
        String stated = ColumnSynonyms.currencyOf(amount);
        List<String> currencies = others().stream()
                .filter(name -> ColumnSynonyms.key(name).matches("(?!cost|userltv).*currency(code)?"))
                .toList();
        if (stated.isEmpty()) {
            // As "Event Revenue Currency" is to "Event Revenue", and "reporting_currency" to "reporting_revenue".
            String key = ColumnSynonyms.key(amount);
            take(
                    Field.CURRENCY_COLUMN,
                    ColumnSynonyms.named(
                            key + "currency|" + key.replaceFirst("(?<=.)(revenue|amount)$", "") + "currency",
                            others()));
            infer(Field.CURRENCY_COLUMN);
            take(Field.CURRENCY_COLUMN, currencies);
        } else if (inferred.contains(Field.REFUND)
                && !currencies.isEmpty()
                && !ColumnSynonyms.currencyOf(nameOf(Field.REFUND)).equals(stated)) {
            throw new DataException(heading.source() + ": " + Messages.quote(amount) + " is in " + stated + ", but "
                    + Messages.quote(nameOf(Field.REFUND))
                    + " may not be; name two columns of one currency with option `amount` and option `refund`");
        }
    }

    private void infer(Field field) {
        if (field != Field.STATUS) {
            take(field, ownName(field));
        }
        take(field, ColumnSynonyms.best(field, others()));
    }

    /** Gives a field that is still open the one column that there is for it. */
    private void take(Field field, List<String> candidates) {
        if (isNamed(field) || has(field) || candidates.isEmpty()) {
            return;
        }
        if (candidates.size() > 1) {
            throw new DataException(heading.source() + " has several columns that " + option(field) + " could mean: "
                    + Messages.list(candidates) + "; name one");
        }
        indices.put(field, use(candidates));
        inferred.add(field);
    }

    private List<String> ownName(Field field) {
        List<String> others = others();
        int index = Names.matcher(others).applyAsInt(EnumNames.of(field));
        return index < 0 ? List.of() : List.of(others.get(index));
    }

    private boolean hasOwnName(Field field) {
        return Names.fold(nameOf(field)).equals(EnumNames.of(field));
    }

    private boolean isNamed(Field field) {
        return given.get(LogOptions.COLUMNS).containsKey(field);
    }

    private void requireEnough() {
        String missing = Stream.of(Field.USER, Field.TIME, has(Field.PRICE) ? Field.QUANTITY : Field.AMOUNT)
                .filter(field -> !has(field))
                .map(field -> field == Field.AMOUNT
                        ? "option `amount` (or option `price` and option `quantity`)"
                        : option(field))
                .collect(Collectors.joining(", "));
        if (!missing.isEmpty()) {
            throw new DataException("say which columns of " + heading.source() + " are meant with " + missing
                    + "; it has " + Messages.list(heading.names()));
        }
        if (has(Field.AMOUNT) && has(Field.PRICE)) {
            throw new DataException("give either option `amount` or option `price`, not both");
        }
    }

    private static String option(Field field) {
        return "option `" + EnumNames.of(field) + "`";
    }
}
