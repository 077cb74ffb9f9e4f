package dev.ansatz.core.internal.read.dialect;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.CellRow;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the amounts of one file: numbers with perhaps a currency, and perhaps an accountant's brackets for a minus. */
public final class Money {
    private static final String CURRENCY = "([A-Z]{0,3}\\p{Sc}|[A-Z]{3}|kr\\.?|zł|Kč|Ft|Fr\\.|Rs\\.?)";
    private static final Pattern DECORATED = Pattern.compile("(\\(|[-+\u2212])?\\h*" + CURRENCY
            + "?\\h*(\\(|[-\u2212])?\\h*([.,]?\\d(?:[\\d.,'\u2019\\h]*\\d)?)\\h*" + CURRENCY + "?(\\))?");

    private final Decimals decimals;
    private String currency = "";
    private boolean severalCurrencies;

    public Money(Decimals decimals) {
        this.decimals = decimals;
    }

    public void allowSeveralCurrencies() {
        severalCurrencies = true;
    }

    public void settle(List<CellRow> lines, int[] cells) {
        for (int cell : cells) {
            decimals.settle(
                    lines.stream()
                            .map(line -> line.isTyped(cell) ? line.only(cell) : bare(line, cell))
                            .toList(),
                    new int[] {0});
        }
    }

    /** Returns a cell's amount, or NaN if it is none. A second currency in the file is an error, unless allowed. */
    public double parse(CellRow line, int cell) {
        double plain = decimals.parse(line, cell);
        return Double.isNaN(plain) ? decimals.parse(bare(line, cell), 0) : plain;
    }

    /** Returns a line of just this cell, without its currency and with a plain sign. */
    private CellRow bare(CellRow line, int cell) {
        Matcher parts = DECORATED.matcher(line.text(cell));
        if (!parts.matches() || (parts.group(1) != null && parts.group(3) != null)) {
            return line.only(cell);
        }
        String sign = Objects.toString(parts.group(1), Objects.toString(parts.group(3), "+"));
        if (sign.equals("(") != (parts.group(6) != null)) {
            return line.only(cell);
        }
        requireOneCurrency(Objects.toString(parts.group(2), Objects.toString(parts.group(5), "")), line);
        return line.holding((sign.equals("+") ? "" : "-") + parts.group(4));
    }

    private void requireOneCurrency(String found, CellRow line) {
        if (!severalCurrencies && !found.isEmpty() && !currency.isEmpty() && !found.equals(currency)) {
            throw new DataException(line.where() + " has an amount in " + found + ", but an earlier line one in "
                    + currency + "; convert them to one currency");
        }
        currency = found.isEmpty() ? currency : found;
    }

    /** Returns what the amounts so far have shown of the decimal mark. */
    public Decimals.Mark mark() {
        return decimals.mark();
    }
}
