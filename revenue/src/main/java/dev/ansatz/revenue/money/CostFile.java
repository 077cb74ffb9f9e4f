package dev.ansatz.revenue.money;

import static dev.ansatz.revenue.money.Header.ABSENT;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.Costs;
import dev.ansatz.revenue.money.CostColumns.Platform;
import dev.ansatz.revenue.money.CostColumns.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The costs in one file.
 *
 * @param source the file's name
 * @param platform whose report it is
 * @param entries one for each row of a campaign that has a cost
 */
record CostFile(String source, Platform platform, List<Costs.Entry> entries) {
    private static final Pattern GAP = Pattern.compile("\\h*[-–—]*\\h*");

    /** A whole number with one separator, which by itself could as well have three decimals. */
    private static final Pattern THOUSANDS = Pattern.compile("-?[1-9]\\d{0,2}[.,]\\d{3}");

    /** These are written with a dollar sign, too. */
    private static final List<String> PESOS = List.of("MXN", "ARS", "CLP", "COP", "UYU", "DOP");

    static CostFile read(Path file, ReadOptions format) {
        List<CostFile> read = new ArrayList<>();
        Records.read(file, format.with(ReadOptions.HEADER, true), records -> read.add(read(records, format)));
        return read.get(0);
    }

    private static CostFile read(Records records, ReadOptions format) {
        CostColumns columns = new CostColumns(records);
        List<CostRow> rows = TotalRows.campaignsAmong(rows(records, columns, format), columns.platform());
        List<CostPeriods.Days> days = CostPeriods.of(rows, columns, records);
        List<String> currencies = currencies(rows, columns);
        List<Costs.Entry> entries = IntStream.range(0, rows.size())
                .mapToObj(i -> new Costs.Entry(
                        rows.get(i).campaign(),
                        rows.get(i).amount(),
                        columns.perUser(),
                        currencies.get(i),
                        days.get(i).first(),
                        days.get(i).last()))
                .toList();
        return new CostFile(records.heading().source(), columns.platform(), entries);
    }

    private static List<CostRow> rows(Records records, CostColumns columns, ReadOptions format) {
        boolean byLanguage = columns.platform() == Platform.GOOGLE_ADS
                && format.find(ReadOptions.DECIMAL).isEmpty();
        if (!byLanguage) {
            records.settleDecimals(columns.amount());
        }
        Map<Role, Integer> places = new EnumMap<>(Role.class);
        for (Role role : Role.values()) {
            places.put(role, columns.find(role));
        }
        places.values().removeIf(column -> column == ABSENT);
        int campaign = columns.find(Role.CAMPAIGN);
        int width = records.heading().names().size();
        List<CostRow> rows = new ArrayList<>();
        while (records.next()) {
            Map<Role, String> cells = new EnumMap<>(Role.class);
            places.forEach((role, column) -> cells.put(role, records.isMissing(column) ? "" : text(records, column)));
            rows.add(new CostRow(
                    records.where(campaign).replaceFirst(", column '[^']*'$", ""),
                    // A campaign may well be called NA.
                    text(records, campaign),
                    amount(records, columns, byLanguage),
                    Currencies.inAmount(records.text(columns.amount())).orElse(Currencies.UNKNOWN),
                    cells,
                    IntStream.range(0, width)
                            .anyMatch(column -> column != campaign && TotalRows.isLabel(records.text(column)))));
        }
        return rows;
    }

    private static double amount(Records records, CostColumns columns, boolean byLanguage) {
        int column = columns.amount();
        String text = text(records, column);
        if (text.isEmpty() || records.isMissing(column)) {
            return Double.NaN;
        }
        if (byLanguage && THOUSANDS.matcher(text).matches() && text.indexOf(columns.googleThousands()) > 0) {
            return Integer.parseInt(text.replaceAll("[.,]", ""));
        }
        double amount = records.amount(column);
        if (amount < 0 && columns.perUser()) {
            throw records.error(column, "a cost per user cannot be negative");
        }
        return amount;
    }

    private static String text(Records records, int column) {
        String text = records.text(column);
        return GAP.matcher(text).matches() ? "" : text.strip();
    }

    /** Returns each row's currency. A row that names none has that of the others. */
    private static List<String> currencies(List<CostRow> rows, CostColumns columns) {
        String named = columns.namedCurrency();
        List<String> own = rows.stream().map(row -> currency(row, named)).toList();
        List<String> known =
                own.stream().filter(currency -> !currency.isEmpty()).distinct().toList();
        if (known.size() > 1 && own.contains(Currencies.UNKNOWN)) {
            throw new DataException(rows.get(own.indexOf(Currencies.UNKNOWN)).where()
                    + " names no currency, while other rows have " + Messages.list(known) + "; fill it in");
        }
        return known.size() == 1 ? own.stream().map(currency -> known.get(0)).toList() : own;
    }

    /** A code in the name of the column wins: beside "cost_usd", a column of currencies is that of the invoice. */
    private static String currency(CostRow row, String named) {
        String cell = row.text(Role.CURRENCY);
        String stated = Currencies.isCode(named) || cell.isEmpty()
                ? named
                : Currencies.normalize(cell)
                        .orElseThrow(() -> new DataException(row.where() + ": " + Messages.quote(cell)
                                + " is not a currency; write a code such as USD"));
        boolean peso = row.sign().equals("$") && PESOS.contains(stated);
        if (!Currencies.compatible(stated, row.sign()) && !peso) {
            throw new DataException(row.where() + " has an amount in " + row.sign() + ", but its currency is " + stated
                    + "; correct one of them");
        }
        return Currencies.moreSpecific(stated, row.sign());
    }
}
