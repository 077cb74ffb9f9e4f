package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.toolkit.Names;
import dev.ansatz.revenue.LogReader.Field;
import dev.ansatz.revenue.money.Currencies;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names that payment, shop and analytics exports give to the columns of a log. */
final class ColumnSynonyms {
    private static final Pattern WRAPPER = Pattern.compile("^(event_properties|properties|ecommerce)\\.");
    private static final Pattern NO_WORD = Pattern.compile("[^\\p{L}\\p{N}]+");

    private static final String EMAIL =
            "email|customer email|billing email|email billing|buyer email|user email|from email address";

    private ColumnSynonyms() {}

    /** Returns a field's names in ranks, the best first. Of two columns in one rank, the user must choose. */
    private static List<String> ranks(Field field) {
        return switch (field) {
            // A tracker's own id is on every row, and the app's only after a login.
            case USER ->
                List.of(
                        "amplitude id|appsflyer id|adid|user pseudo id|rc original app user id|distinct id",
                        "user id|customer id|player id|app user id",
                        EMAIL,
                        "customer|account id|client id");
            case TIME ->
                List.of(
                        "time|event time|event timestamp|timestamp",
                        "created at|created date|created|date created|order date|invoice"
                                + " date|transaction date|purchase date|purchased at|date time|date",
                        "paid at|event date|start time|day");
            case AMOUNT ->
                List.of(
                        "amount",
                        "reporting revenue|event value in usd",
                        "revenue|event revenue|purchase revenue",
                        "total|order total|order total amount|total amount|total price|grand"
                                + " total|gross|amount paid|price in usd");
            case PRICE -> List.of("unit price");
            case QUANTITY -> List.of("qty");
            case EVENT -> List.of("event name|event type");
            case CAMPAIGN ->
                List.of(
                        "campaign|campaign name|context campaign name|traffic source name",
                        "utm campaign|user properties utm campaign");
            case SIGN_UP ->
                List.of(
                        "install time|installed at|install date|user first touch timestamp|user creation"
                                + " time|first seen time",
                        "sign up|sign up time|sign up date|signed up at|registration date|registered at");
            case REFUND ->
                List.of("amount refunded|refunded amount|refund amount|order refund amount|total"
                        + " refunded|refunded total|refunds");
            case STATUS ->
                List.of(
                        "financial status|payment status|transaction status|charge status",
                        "order status|purchase status|invoice status",
                        "status|post status");
            case CURRENCY_COLUMN ->
                List.of(
                        "currency|currency code",
                        "order currency|payment currency|transaction currency|currency iso code|ccy");
        };
    }

    /** Returns the columns, among some, that have a field's best name. More than one is a tie. */
    static List<String> best(Field field, List<String> columns) {
        boolean isMoney = field == Field.AMOUNT || field == Field.PRICE || field == Field.REFUND;
        for (String rank : ranks(field)) {
            List<String> plain = named(rank, columns);
            // An export that adds a column in one currency has converted all its rows there.
            List<String> converted = columns.stream()
                    .filter(name -> isMoney && !currencyOf(name).isEmpty() && isAmong(rank, withoutCurrency(name)))
                    .toList();
            if (!converted.isEmpty() || !plain.isEmpty()) {
                return converted.isEmpty() ? plain : converted;
            }
        }
        return List.of();
    }

    /**
     * Returns the index of the column that has a name, or else of the only one that has it as its {@link #key}, or −1.
     */
    static int find(String name, List<String> columns) {
        int exact = Names.matcher(columns).applyAsInt(name);
        if (exact >= 0) {
            return exact;
        }
        String key = key(name);
        List<String> alike =
                columns.stream().filter(column -> key(column).equals(key)).toList();
        return alike.size() == 1 ? columns.indexOf(alike.get(0)) : -1;
    }

    /** Returns the columns that hold e-mail addresses. */
    static List<String> emails(List<String> columns) {
        return named(EMAIL, columns);
    }

    /** Returns the columns that have one of some names, which bars separate. */
    static List<String> named(String names, List<String> columns) {
        return columns.stream().filter(column -> isAmong(names, column)).toList();
    }

    /** Tells whether a text is one of some names, which bars separate. */
    static boolean isAmong(String names, String text) {
        String key = key(text);
        return Stream.of(names.split("\\|"))
                .anyMatch(name -> name.replace(" ", "").equals(key));
    }

    /** Returns a name's letters and digits in lower case, without a wrapping JSON object and without "UTC". */
    static String key(String name) {
        List<String> words = words(name);
        return String.join("", isInUtc(name) ? words.subList(0, words.size() - 1) : words);
    }

    /** Tells whether a column's name says that its times are in UTC. */
    static boolean isInUtc(String name) {
        List<String> words = words(name);
        return words.size() > 1 && words.get(words.size() - 1).equals("utc");
    }

    /** Returns the code of the currency that a column's name has, or "". */
    static String currencyOf(String name) {
        return Currencies.inHeader(name).filter(Currencies::isCode).orElse(Currencies.UNKNOWN);
    }

    private static String withoutCurrency(String name) {
        return key(name).replaceFirst("(in)?" + currencyOf(name).toLowerCase(Locale.ROOT), "");
    }

    private static List<String> words(String name) {
        return NO_WORD.splitAsStream(WRAPPER.matcher(Names.fold(name)).replaceFirst(""))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
