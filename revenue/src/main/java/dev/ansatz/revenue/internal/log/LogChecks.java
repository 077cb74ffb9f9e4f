package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.read.Records;
import java.io.Serializable;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Checks the rows of a log for what would be miscounted: a second currency, and files that overlap in time. */
final class LogChecks implements Serializable {
    private final Map<String, DayRange> daysByFile = new LinkedHashMap<>();
    private DayRange days = new DayRange();
    private int currencyColumn = LogColumns.ABSENT;
    private String currency = "";

    private static final class DayRange implements Serializable {
        private int first = Integer.MAX_VALUE;
        private int last = Integer.MIN_VALUE;
    }

    /** Checks and adopts the currency of another part of the log. Unlike files, parts may overlap in time. */
    void add(LogChecks other) {
        if (!currency.isEmpty() && !other.currency.isEmpty() && !currency.equalsIgnoreCase(other.currency)) {
            throw new DataException(
                    "the log has amounts in " + Messages.quote(currency) + " and in " + Messages.quote(other.currency)
                            + "; convert them to one currency, and drop or rename that column");
        }
        currency = currency.isEmpty() ? other.currency : currency;
    }

    void beginFile(Records records) {
        days = daysByFile.computeIfAbsent(records.heading().source(), unseen -> new DayRange());
        currencyColumn = Names.matcher(records.heading().names()).applyAsInt("currency");
    }

    void check(Records records, TimeParser.Days time) {
        if (!time.isAmbiguous()) {
            days.first = Math.min(days.first, time.dayFirst());
            days.last = Math.max(days.last, time.dayFirst());
        }
        if (currencyColumn >= 0 && !records.isMissing(currencyColumn)) {
            String found = records.text(currencyColumn);
            if (!currency.isEmpty() && !found.equalsIgnoreCase(currency)) {
                throw records.error(
                        currencyColumn,
                        "an earlier row is in " + Messages.quote(currency)
                                + "; convert the amounts to one currency, and drop or rename this column");
            }
            currency = found;
        }
    }

    List<String> notices() {
        List<Map.Entry<String, DayRange>> files = daysByFile.entrySet().stream()
                .sorted(Comparator.comparingInt(file -> file.getValue().first))
                .toList();
        return IntStream.range(1, files.size())
                .filter(next ->
                        files.get(next).getValue().first < files.get(next - 1).getValue().last)
                .limit(1)
                .mapToObj(next -> files.get(next - 1).getKey() + " and "
                        + files.get(next).getKey() + " overlap in time; a row that is in both would count twice")
                .toList();
    }
}
