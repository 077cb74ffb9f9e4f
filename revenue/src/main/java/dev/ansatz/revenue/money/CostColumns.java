package dev.ansatz.revenue.money;

import static dev.ansatz.revenue.money.Header.ABSENT;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.read.Records;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the columns of a cost file by their names. */
final class CostColumns {
    private static final List<String> GOOGLE_CURRENCY = List.of("currency code", "währungscode");
    private static final List<String> META_COST = List.of("amount spent", "ausgegebener betrag");
    private static final List<String> GERMAN = List.of("kampagne", "kampagnenname", "kosten");

    /** What makes a column another quantity than a cost, as in "Cost ($000)". */
    private static final Pattern SCALE = Pattern.compile("%|\\d\\d");

    private final Header header;
    private final List<String> given;
    private final List<String> withoutCurrency;
    private final Platform platform;
    private final int amount;

    /** Whose report a file is, as far as its columns show. */
    enum Platform {
        GOOGLE_ADS,
        META,
        UNKNOWN
    }

    /** What a column is for, with its names in the order of preference. */
    enum Role {
        CAMPAIGN("campaign", "campaign name", "utm campaign", "kampagne", "kampagnenname"),
        /** Filled in for a campaign, and not for a total. */
        IDENTITY("campaign id", "kampagnen id", "campaign status", "kampagnenstatus"),
        COST(
                "cost",
                "costs",
                "spend",
                "total cost",
                "total spend",
                "ad spend",
                "amount spent",
                "kosten",
                "ausgegebener betrag"),
        COST_PER_USER("cost per user", "cost per install", "cpi", "cpa", "cac"),
        CURRENCY("currency code", "währungscode", "currency", "cost currency", "account currency", "währung"),
        DATE("date", "datum", "spend date", "cost date", "report date", "segments date", "period"),
        DAY("day", "tag"),
        WEEK("week", "week start", "week starting", "week of", "woche"),
        WEEK_END("week end", "week ending"),
        MONTH("month", "monat"),
        START("reporting starts", "berichtsstart", "berichtsbeginn", "date start", "start date", "start", "from"),
        END("reporting ends", "berichtsende", "date stop", "date end", "end date", "end", "to");

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        private final List<String> names;

        Role(String... names) {
            this.names = List.of(names);
        }

        List<String> names() {
            return names;
        }
    }

    CostColumns(Records records) {
        given = records.heading().names();
        header = Header.of(given);
        withoutCurrency = given.stream().map(Currencies::withoutCurrency).toList();
        platform = recognize(records.title().size());
        // Beside a platform's total, a cost per action is one more statistic.
        int[] amounts = IntStream.range(0, given.size())
                .filter(column -> isNamed(column, Role.COST)
                        || (platform == Platform.UNKNOWN && isNamed(column, Role.COST_PER_USER)))
                .toArray();
        if (find(Role.CAMPAIGN) == ABSENT || amounts.length == 0) {
            throw new DataException(records.heading().source()
                    + " should have the column campaign, and either cost or cost_per_user; it has "
                    + Messages.list(given));
        }
        if (amounts.length > 1) {
            throw new DataException(records.heading().source()
                    + " should have the column campaign, and either cost or cost_per_user; keep just one of "
                    + Messages.list(IntStream.of(amounts).mapToObj(given::get).toList()));
        }
        amount = amounts[0];
    }

    /** Returns the column of a role, or {@link Header#ABSENT}. */
    int find(Role role) {
        int column = header.find(role.names());
        // Only among German names is "Tag" a day.
        boolean englishTag =
                column != ABSENT && header.names().get(column).equals("tag") && header.find(GERMAN) == ABSENT;
        return englishTag ? ABSENT : column;
    }

    int amount() {
        return amount;
    }

    boolean perUser() {
        return isNamed(amount, Role.COST_PER_USER);
    }

    Platform platform() {
        return platform;
    }

    /** Returns the currency in the name of the column of amounts, which may be unknown. */
    String namedCurrency() {
        return Currencies.inHeader(given.get(amount)).orElse(Currencies.UNKNOWN);
    }

    /** Returns the separator of thousands in the language of a Google report. */
    char googleThousands() {
        return header.names().contains("währungscode") ? '.' : ',';
    }

    /** Returns the names that speak of a date, whether or not they have a role. */
    List<String> datelike() {
        return IntStream.range(0, given.size())
                .filter(column -> header.names()
                        .get(column)
                        .matches("(.* )?(date|day|week|month|quarter|year|time|timestamp)( .*)?"))
                .mapToObj(given::get)
                .toList();
    }

    private Platform recognize(int titleLines) {
        if (titleLines >= 2 && given.stream().map(Names::fold).anyMatch(GOOGLE_CURRENCY::contains)) {
            return Platform.GOOGLE_ADS;
        }
        boolean meta = IntStream.range(0, given.size())
                .anyMatch(column -> META_COST.contains(withoutCurrency.get(column))
                        && given.get(column).endsWith(")"));
        return meta ? Platform.META : Platform.UNKNOWN;
    }

    private boolean isNamed(int column, Role role) {
        return role.names().contains(withoutCurrency.get(column))
                && !SCALE.matcher(given.get(column)).find();
    }
}
