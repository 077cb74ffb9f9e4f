package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.read.Names;
import dev.ansatz.core.internal.read.Records;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Watches the rows of a log for what would be miscounted: a second currency, and files that overlap. */
final class Doubts {
    private final Map<String, IntSummaryStatistics> daysByFile = new LinkedHashMap<>();
    private IntSummaryStatistics days = new IntSummaryStatistics();
    private int currencyColumn = LogColumns.ABSENT;
    private String currency = "";

    void beginFile(Records records) {
        days = daysByFile.computeIfAbsent(records.heading().source(), unseen -> new IntSummaryStatistics());
        currencyColumn = Names.matcher(records.heading().names()).applyAsInt("currency");
    }

    void see(Records records, Times time) {
        if (time.dayFirst() == time.monthFirst()) {
            days.accept(time.dayFirst());
        }
        if (currencyColumn >= 0 && !records.isGap(currencyColumn)) {
            String found = records.text(currencyColumn);
            if (!currency.isEmpty() && !found.equalsIgnoreCase(currency)) {
                throw records.error(
                        currencyColumn,
                        "an earlier row is in " + Words.quote(currency)
                                + "; convert the amounts to one currency, and drop or rename this column");
            }
            currency = found;
        }
    }

    List<String> notices() {
        List<Map.Entry<String, IntSummaryStatistics>> files = daysByFile.entrySet().stream()
                .sorted(Comparator.comparingInt(file -> file.getValue().getMin()))
                .toList();
        return IntStream.range(1, files.size())
                .filter(next -> files.get(next).getValue().getMin()
                        < files.get(next - 1).getValue().getMax())
                .limit(1)
                .mapToObj(next -> files.get(next - 1).getKey() + " and "
                        + files.get(next).getKey() + " overlap in time; a row that is in both would count twice")
                .toList();
    }
}
