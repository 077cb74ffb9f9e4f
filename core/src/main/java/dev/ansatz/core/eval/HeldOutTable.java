package dev.ansatz.core.eval;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.ClassOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Joins the predictions of all folds into one table, in the order of the file. */
final class HeldOutTable {
    private final List<ScoredFold> folds;
    private final int foldsPerRepeat;

    HeldOutTable(List<ScoredFold> folds, int foldsPerRepeat) {
        this.folds = folds;
        this.foldsPerRepeat = foldsPerRepeat;
    }

    Table build() {
        List<Column> columns = new ArrayList<>();
        Column line = numbers("line", t -> Arrays.stream(folds.get(t).lines()).asDoubleStream());
        Column repeat = numbers("repeat", t -> constant(t, t / foldsPerRepeat + 1));
        columns.addAll(List.of(line, repeat, numbers("fold", t -> constant(t, t % foldsPerRepeat + 1))));
        columns.add(Column.ofText("label", joined(ScoredFold::labels)));
        columns.add(Column.ofText("prediction", joined(ScoredFold::predictions)));
        List<String> classes = ClassOrder.of(joined(fold -> ClassOrder.of(fold.trainLabels())));
        List<String> scores = folds.get(0).isOfDetector()
                ? List.of("score")
                : classes.stream().map(label -> "score_" + label).toList();
        for (String score : scores) {
            columns.add(numbers(score, t -> Arrays.stream(folds.get(t).numbers(score))));
        }
        for (String label : folds.get(0).isCalibrated() ? classes : List.<String>of()) {
            columns.add(numbers(
                    "probability_" + label,
                    t -> Arrays.stream(
                            folds.get(t).probabilities(List.of(label)).column(0))));
        }
        for (Column id : folds.get(0).outputs().columns(Role.ID)) {
            String name = columns.stream().anyMatch(column -> column.name().equals(id.name()))
                    ? id.name() + "_id"
                    : id.name();
            columns.add(
                    0,
                    Column.ofText(
                            name,
                            joined(fold -> fold.outputs().column(id.name()).texts())));
        }
        Column file = Column.ofText(
                "file",
                joined(fold -> IntStream.range(0, fold.outputs().size())
                        .mapToObj(row -> fold.outputs().file(row).orElse(""))
                        .toList()));
        if (!file.isMissing(0)) {
            columns.add(columns.indexOf(line), file);
        }
        Comparator<Integer> fileOrder = Comparator.<Integer>comparingDouble(repeat::number)
                .thenComparing(file::text)
                .thenComparingDouble(line::number);
        return Table.ofRenamed(columns)
                .selectRows(IntStream.range(0, line.size())
                        .boxed()
                        .sorted(fileOrder)
                        .mapToInt(row -> row)
                        .toArray());
    }

    private List<String> joined(Function<ScoredFold, List<String>> part) {
        return folds.stream().flatMap(fold -> part.apply(fold).stream()).toList();
    }

    private Column numbers(String name, IntFunction<DoubleStream> ofFold) {
        return Column.ofNumbers(
                name,
                IntStream.range(0, folds.size())
                        .boxed()
                        .flatMapToDouble(ofFold::apply)
                        .toArray());
    }

    private DoubleStream constant(int fold, int value) {
        return DoubleStream.generate(() -> value).limit(folds.get(fold).labels().size());
    }
}
