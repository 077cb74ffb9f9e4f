package dev.ansatz.cli.learn;

import dev.ansatz.cli.study.ScoreText;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.model.RelevanceSpread;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.text.ReportText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The features' relevances with their spread over folds, as text, as a table and as JSON. */
final class RelevanceText {
    private RelevanceText() {}

    /** Returns a row for each feature: its relevance in one model, if any is given, and then the spread. */
    static Table table(RelevanceSpread spread, Map<String, Double> own) {
        Table table = spread.table();
        List<Column> columns = new ArrayList<>(table.columns());
        if (!own.isEmpty()) {
            columns.add(
                    1,
                    Column.ofNumbers(
                            "relevance",
                            columns.get(0).texts().stream()
                                    .mapToDouble(name -> own.getOrDefault(name, 0.0))
                                    .toArray()));
        }
        return table.withColumns(columns);
    }

    /** Returns the first rows of the {@link #table}, and what they amount to. */
    static String of(RelevanceSpread spread, Map<String, Double> own, int most) {
        Table all = table(spread, own);
        Table first =
                all.selectRows(IntStream.range(0, Math.min(most, all.size())).toArray());
        Table rounded = first.withColumns(first.columns().stream()
                .map(column -> column.isText()
                        ? column
                        : Column.ofNumbers(
                                column.name(),
                                Arrays.stream(column.numbers())
                                        .map(value -> Math.rint(1e3 * value) / 1e3)
                                        .toArray()))
                .toList());
        return "Relevances over " + spread.fits() + " folds, with 95 % intervals"
                + (first.size() < all.size() ? " (the first " + most + " of " + all.size() + " features)" : "") + ":\n"
                + ReportText.of(rounded) + Messages.printable(ScoreText.verdict(spread)) + "\n";
    }

    /** Returns the keys {@code relevances} and {@code rankConcordance}. */
    static Fields json(RelevanceSpread spread, Map<String, Double> own) {
        List<Fields> features = new ArrayList<>();
        for (RelevanceSpread.Feature feature : spread.features()) {
            Fields named = Fields.empty().with("feature", feature.name());
            features.add((own.isEmpty() ? named : named.with("relevance", own.getOrDefault(feature.name(), 0.0)))
                    .with("mean", feature.mean())
                    .with("sd", feature.sd())
                    .with("low", feature.low())
                    .with("high", feature.high())
                    .with("bestRank", feature.bestRank())
                    .with("worstRank", feature.worstRank())
                    .with("stable", feature.stable()));
        }
        return Fields.empty().with("relevances", features).with("rankConcordance", spread.concordance());
    }
}
