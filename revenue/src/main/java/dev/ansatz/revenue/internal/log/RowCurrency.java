package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.LogReader.Field;
import dev.ansatz.revenue.money.Currencies;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Finds the currency of a file's rows: in its column, else beside the amount, else in the name of the amounts. */
final class RowCurrency {
    private static final Pattern NUMBER = Pattern.compile("[-+\u2212\\d.,'\u2019()\\h]");

    private final Records row;
    private final LogCurrency log;
    private final int column;
    private final int amount;
    private final String ofHeader;

    /** A text that is no known currency, such as a game's own, is still told apart from others. */
    private final Function<String, String> codes = new Memo<>(RowCurrency::code);

    RowCurrency(Records row, LogColumns columns, LogCurrency log) {
        Field money = columns.has(Field.AMOUNT) ? Field.AMOUNT : Field.PRICE;
        this.row = row;
        this.log = log;
        this.column = columns.indexOf(Field.CURRENCY_COLUMN);
        this.amount = columns.indexOf(money);
        this.ofHeader = Currencies.inHeader(columns.nameOf(money)).orElse(Currencies.UNKNOWN);
        row.allowSeveralCurrencies();
    }

    /** Returns an amount of the current row in the log's currency. */
    double convert(double value, int day) {
        try {
            return log.convert(value, currency(), day);
        } catch (DataException failure) {
            throw new DataException(
                    row.where(column == LogColumns.ABSENT ? amount : column) + ": " + failure.getMessage(), failure);
        }
    }

    private String currency() {
        if (column != LogColumns.ABSENT && !row.isMissing(column)) {
            return codes.apply(row.text(column));
        }
        String text = row.text(amount);
        if (row.isMissing(amount)
                || (Character.isDigit(text.charAt(0)) && Character.isDigit(text.charAt(text.length() - 1)))) {
            return ofHeader;
        }
        String sign = NUMBER.matcher(text).replaceAll("");
        // The E is that of an exponent.
        String beside = sign.equalsIgnoreCase("E") ? Currencies.UNKNOWN : codes.apply(sign);
        return Currencies.compatible(beside, ofHeader) ? Currencies.moreSpecific(beside, ofHeader) : beside;
    }

    private static String code(String text) {
        String bare = Names.fold(text).replaceFirst("\\.$", "");
        return Currencies.normalize(bare).orElse(bare.toUpperCase(Locale.ROOT));
    }
}
