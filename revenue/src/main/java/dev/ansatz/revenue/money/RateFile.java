package dev.ansatz.revenue.money;

import static dev.ansatz.revenue.money.Header.ABSENT;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.money.ExchangeRates.Quote;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a file of exchange rates, whose header must show their direction. */
final class RateFile {
    private static final List<String> DATE = List.of("date", "day", "month", "valid from", "datum");
    private static final List<String> CURRENCY = List.of("currency code", "code", "currency", "währung");
    private static final List<String> FROM = List.of("from", "from currency", "base", "base currency");
    private static final List<String> TO = List.of("to", "to currency", "quote", "quote currency", "target");
    private static final List<String> RATE = List.of("rate", "exchange rate", "kurs");

    /** A name such as "USD per EUR", where "unit" stands for the row's currency. */
    private static final Pattern PER = Pattern.compile("(\\p{L}{3}|units?) per (\\p{L}{3}|unit)");

    /** The European Central Bank's files name no base. They are known by these columns, and by having none for EUR. */
    private static final List<String> ECB = List.of("usd", "jpy", "czk", "dkk", "gbp");

    private final Records records;
    private final Header header;
    private final List<RateColumn> columns = new ArrayList<>();
    private final DateCells dates = new DateCells();
    private final boolean ecb;

    /** A column that says how many units of one currency a unit of another is worth. Either may depend on the row. */
    private record RateColumn(int index, Function<Records, String> from, Function<Records, String> to) {}

    private record Row(String from, String to, Optional<DateCells.Cell> date, double rate, String where) {}

    private RateFile(Records records) {
        this.records = records;
        this.header = Header.of(records.heading().names());
        this.ecb = header.names().containsAll(ECB) && !header.names().contains("eur");
    }

    static ExchangeRates read(Records records) {
        RateFile file = new RateFile(records);
        file.findColumns();
        List<Quote> quotes = file.quotes(file.rows());
        if (quotes.isEmpty()) {
            throw new DataException(records.heading().source() + " has no rates");
        }
        return new ExchangeRates(records.heading().source(), quotes, base(quotes));
    }

    private void findColumns() {
        int currency = header.find(CURRENCY);
        int from = header.find(FROM);
        int to = header.find(TO);
        int rate = header.find(RATE);
        for (int column = 0; column < header.names().size(); column++) {
            // One column is enough beside a row's currency: a second is its reciprocal.
            if (currency == ABSENT || columns.isEmpty()) {
                namedColumn(column, currency).ifPresent(columns::add);
            }
        }
        if (columns.isEmpty() && rate != ABSENT) {
            if (from != ABSENT && to != ABSENT) {
                columns.add(new RateColumn(rate, cell(from), cell(to)));
            } else if (currency != ABSENT && from == ABSENT) {
                columns.add(new RateColumn(rate, cell(currency), to == ABSENT ? row -> Currencies.UNKNOWN : cell(to)));
            }
        }
        if (columns.isEmpty()) {
            throw new DataException(records.heading().source()
                    + " does not show which way its rates convert: it has the columns "
                    + Messages.list(records.heading().names())
                    + ". Give it the columns from, to and rate, as in EUR,USD,1.10 if one euro is worth 1.10 dollars,"
                    + " or call each column of rates like 'USD per EUR'");
        }
    }

    /** Returns a column whose name says what it converts. */
    private Optional<RateColumn> namedColumn(int column, int currency) {
        String name = header.names().get(column);
        if (ecb && name.matches("[a-z]{3}")) {
            return Optional.of(new RateColumn(column, row -> "EUR", row -> name.toUpperCase(Locale.ROOT)));
        }
        Matcher per = PER.matcher(name);
        return per.matches()
                ? side(per.group(2), currency)
                        .flatMap(from -> side(per.group(1), currency).map(to -> new RateColumn(column, from, to)))
                : Optional.empty();
    }

    private static Optional<Function<Records, String>> side(String word, int currency) {
        if (word.startsWith("unit")) {
            return currency == ABSENT ? Optional.empty() : Optional.of(cell(currency));
        }
        return Currencies.normalize(word).map(code -> row -> code);
    }

    /** Takes any three letters for a code, since lists of rates also hold some outside ISO 4217, such as CNH. */
    private static Function<Records, String> cell(int column) {
        return row -> {
            String text = row.text(column).strip();
            return text.matches("[A-Z]{3}")
                    ? text
                    : Currencies.normalize(text)
                            .orElseThrow(() -> row.error(
                                    column, Messages.quote(text) + " is not a currency; write a code such as USD"));
        };
    }

    private List<Row> rows() {
        int date = dateColumn();
        records.settleDecimals(columns.stream().mapToInt(RateColumn::index).toArray());
        List<Row> rows = new ArrayList<>();
        while (records.next()) {
            for (RateColumn column : columns) {
                boolean missing = records.isMissing(column.index());
                // A gap in the bank's file means that it has stopped quoting the currency.
                if (missing && !ecb) {
                    continue;
                }
                double rate = missing ? Double.NaN : records.amount(column.index());
                if (rate <= 0) {
                    throw records.error(column.index(), "a rate must be above 0");
                }
                Optional<DateCells.Cell> day = date == ABSENT
                        ? Optional.empty()
                        : Optional.of(dates.add(records.text(date), records.where(date)));
                String from = column.from().apply(records);
                rows.add(new Row(from, column.to().apply(records), day, rate, records.where(column.index())));
            }
        }
        return rows;
    }

    /** Returns the column of dates, which may also be called like "effective date". */
    private int dateColumn() {
        int plain = header.find(DATE);
        return plain != ABSENT
                ? plain
                : IntStream.range(0, header.names().size())
                        .filter(column -> header.names().get(column).matches("(?!end |to ).* date"))
                        .findFirst()
                        .orElse(ABSENT);
    }

    private List<Quote> quotes(List<Row> rows) {
        Map<List<Object>, Double> seen = new HashMap<>();
        List<Quote> quotes = new ArrayList<>();
        for (Row row : rows) {
            int day = row.date().map(cell -> dates.resolve(cell).first()).orElse(ExchangeRates.ALWAYS);
            Double earlier = seen.put(List.of(row.from(), row.to(), day), row.rate());
            if (earlier != null && Double.compare(earlier, row.rate()) != 0) {
                throw new DataException(row.where() + ": an earlier row has another rate for " + row.from()
                        + "; keep one of them, or give each its own day in a column date");
            }
            if (row.from().equals(row.to()) && row.rate() != 1) {
                throw new DataException(row.where() + ": the rate from " + row.from() + " to itself must be 1");
            }
            quotes.add(new Quote(row.from(), row.to(), day, row.rate()));
        }
        return withStandingBase(quotes);
    }

    /** Lets the common currency's rate of 1 hold on every day, whichever date its row has. */
    private static List<Quote> withStandingBase(List<Quote> quotes) {
        String base = base(quotes);
        return quotes.stream()
                .map(quote -> quote.to().isEmpty() && quote.from().equals(base)
                        ? new Quote(base, quote.to(), ExchangeRates.ALWAYS, 1)
                        : quote)
                .toList();
    }

    /** Returns the currency that is on one side of all rates. If that has no name, it is the one always worth 1. */
    private static String base(List<Quote> quotes) {
        List<String> targets = quotes.stream().map(Quote::to).distinct().toList();
        List<String> origins = quotes.stream().map(Quote::from).distinct().toList();
        List<String> bases = targets.size() == 1 ? targets : origins;
        if (targets.contains(Currencies.UNKNOWN)) {
            bases = new ArrayList<>(origins);
            bases.removeAll(quotes.stream()
                    .filter(quote -> quote.rate() != 1)
                    .map(Quote::from)
                    .distinct()
                    .toList());
        }
        return bases.size() == 1 ? bases.get(0) : Currencies.UNKNOWN;
    }
}
