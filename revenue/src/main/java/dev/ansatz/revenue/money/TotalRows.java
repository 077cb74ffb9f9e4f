package dev.ansatz.revenue.money;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.revenue.money.CostColumns.Platform;
import dev.ansatz.revenue.money.CostColumns.Role;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Tells the rows of campaigns from those that sum them up, wherever they stand. A report's total may cover campaigns
 * that it does not list, so a total's name is enough. Sums decide only where the name could be a campaign's.
 */
final class TotalRows {
    private static final String WORD = "(?:grand ?total|sub-?total|totals?|sum|summe|zwischensumme|ergebnis"
            + "|gesamt(?:summe|ergebnis)?|insgesamt)";

    /** A name that no campaign has. */
    private static final Pattern PLAIN =
            Pattern.compile(WORD + "(?::? (?:costs?|spend|account|campaigns|konto|kampagnen))?:?|average|mittelwert");

    /** Google's "Total: Search". */
    private static final Pattern SCOPED = Pattern.compile("(?:total|gesamt) ?: .+");

    /** A spreadsheet's subtotal of one campaign. */
    private static final Pattern SUBTOTAL = Pattern.compile("(.+) " + WORD);

    /** A name that is a campaign's unless its cost is that of all others. */
    private static final Pattern DOUBTFUL = Pattern.compile(WORD + "\\b.+|.+ " + WORD + "|all|all campaigns|overall");

    /** Rounding to cents moves a sum by at most this much for each row. */
    private static final double ROUNDING = 0.005;

    private final Platform platform;
    private final Map<String, DoubleSummaryStatistics> byCampaign;
    private final DoubleSummaryStatistics ordinary = new DoubleSummaryStatistics();
    private final List<CostRow> marked;

    private TotalRows(List<CostRow> rows, Platform platform) {
        this.platform = platform;
        Map<Boolean, List<CostRow>> parts = rows.stream()
                .filter(row -> !Double.isNaN(row.amount()))
                .collect(Collectors.partitioningBy(TotalRows::isMarked));
        marked = parts.getOrDefault(true, List.of());
        byCampaign = parts.getOrDefault(false, List.of()).stream()
                .collect(Collectors.groupingBy(
                        row -> Names.fold(row.campaign()), Collectors.summarizingDouble(CostRow::amount)));
        byCampaign.values().forEach(ordinary::combine);
    }

    /** Returns the rows of campaigns that have a cost. */
    static List<CostRow> campaignsAmong(List<CostRow> rows, Platform platform) {
        TotalRows totals = new TotalRows(rows, platform);
        return rows.stream()
                .filter(row -> !Double.isNaN(row.amount()) && !totals.isTotal(row))
                .toList();
    }

    /** Tells whether a cell outside the campaign's column calls its row a total. */
    static boolean isLabel(String cell) {
        String folded = Names.fold(cell);
        return PLAIN.matcher(folded).matches() || SCOPED.matcher(folded).matches();
    }

    /** Tells whether a row looks like a total. A label in a column of notes does not make it one. */
    private static boolean isMarked(CostRow row) {
        return row.campaign().isEmpty()
                || row.cells().entrySet().stream()
                        .anyMatch(cell -> cell.getKey() != Role.CAMPAIGN && isLabel(cell.getValue()))
                || (isLabel(row.campaign()) && row.text(Role.IDENTITY).isEmpty());
    }

    private boolean isTotal(CostRow row) {
        String name = Names.fold(row.campaign());
        if (name.isEmpty()) {
            requireTotal(row);
            return true;
        }
        if (isMarked(row)) {
            return !SCOPED.matcher(name).matches() || isScopedTotal(row);
        }
        if (platform != Platform.UNKNOWN) {
            return false;
        }
        Matcher subtotal = SUBTOTAL.matcher(name);
        DoubleSummaryStatistics own = subtotal.matches() ? byCampaign.get(subtotal.group(1)) : null;
        if (own != null && isSum(row.amount(), own.getSum(), own.getCount())) {
            return true;
        }
        if (DOUBTFUL.matcher(name).matches()
                && ordinary.getCount() > 2
                && row.amount() != 0
                && isSum(row.amount(), ordinary.getSum() - row.amount(), ordinary.getCount())) {
            throw new DataException(row.where() + ": " + Messages.quote(row.campaign())
                    + " costs as much as all other rows together, so it could be their total; call it just Total if"
                    + " it is, and else split its cost into two rows");
        }
        return false;
    }

    /** A row such as "Total: War" is a campaign if the file's totals need its cost to come out right. */
    private boolean isScopedTotal(CostRow row) {
        List<CostRow> others =
                marked.stream().filter(other -> !other.equals(row)).toList();
        boolean isComplete = marked.stream().anyMatch(total -> isSumOfCampaigns(total.amount()));
        return isComplete
                || PLAIN.matcher(Names.fold(row.campaign())).matches()
                || others.stream().noneMatch(total -> isSumOfCampaigns(total.amount() - row.amount()));
    }

    /** Refuses a row without a campaign that is no total: its cost would be lost. */
    private void requireTotal(CostRow row) {
        if (!row.labelled() && platform != Platform.META && row.amount() != 0 && !isSumOfCampaigns(row.amount())) {
            throw new DataException(row.where()
                    + " has a cost but no campaign, and is not the sum of the other rows; fill in its campaign,"
                    + " or Total if it is one");
        }
    }

    private boolean isSumOfCampaigns(double amount) {
        return isSum(amount, ordinary.getSum(), ordinary.getCount());
    }

    private static boolean isSum(double amount, double sum, long terms) {
        return Math.abs(amount - sum) <= ROUNDING * (terms + 1);
    }
}
