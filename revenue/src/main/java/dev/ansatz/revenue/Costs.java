package dev.ansatz.revenue;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.revenue.money.CostFiles;
import dev.ansatz.revenue.money.Currencies;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What campaigns have cost. Immutable.
 *
 * @param entries the costs in the order of their files' rows. Totals add up. A cost per user shares no day with another
 *     entry of its campaign, if one without a last day ends before the campaign's next.
 */
public record Costs(List<Entry> entries) implements Serializable {
    /** No costs at all. */
    public static final Costs NONE = new Costs(List.of());

    /**
     * One cost of one campaign. Days are counted from 1970.
     *
     * @param campaign the name as its file spells it
     * @param amount the cost; a credit is negative
     * @param perUser whether that is for one user, and not for all
     * @param currency an ISO 4217 code, or "" for that of the log
     * @param firstDay the first day that it pays for, or null if it has no date
     * @param lastDay the last such day, or null if the file does not show it
     */
    public record Entry(
            String campaign,
            double amount,
            boolean perUser,
            String currency,
            @Nullable Integer firstDay,
            @Nullable Integer lastDay)
            implements Serializable {
        /** Checks that the amount is finite and that the days are in order. */
        public Entry {
            if (!Double.isFinite(amount)) {
                throw new IllegalArgumentException(
                        "the cost of " + Messages.quote(campaign) + " must be finite, but is " + amount);
            }
            if (lastDay != null && (firstDay == null || lastDay < firstDay)) {
                throw new IllegalArgumentException(
                        "the cost of " + Messages.quote(campaign) + " needs a first day on or before its last");
            }
        }
    }

    /** Copies the entries. */
    public Costs {
        entries = List.copyOf(entries);
    }

    /** Takes each campaign's total cost, without a date or a currency. NaN stands for an unknown cost. */
    public static Costs ofTotals(Map<String, Double> totals) {
        return new Costs(totals.entrySet().stream()
                .filter(total -> !total.getValue().isNaN())
                .map(total -> new Entry(total.getKey(), total.getValue(), false, Currencies.UNKNOWN, null, null))
                .toList());
    }

    /**
     * Reads tables of {@code campaign} and {@code cost} or {@code cost_per_user}, perhaps with dates and currencies,
     * and the reports of Google Ads and Meta.
     *
     * @throws DataException if a file is ambiguous, or if two files hold a campaign's cost for the same day
     */
    public static Costs read(Path... files) {
        return CostFiles.read(List.of(files), ReadOptions.NONE);
    }
}
