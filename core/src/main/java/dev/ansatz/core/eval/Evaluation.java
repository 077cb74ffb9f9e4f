package dev.ansatz.core.eval;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.math.Statistics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How well a classifier or an outlier detector did on rows that it was not fitted on. Instances are immutable. */
public final class Evaluation {
    private final List<ScoredFold> folds;
    private final int foldsPerRepeat;
    private final List<String> foldNotices;
    private final ConfusionMatrix confusion;

    Evaluation(List<ScoredFold> folds, int foldsPerRepeat, List<String> foldNotices) {
        this.foldNotices = foldNotices;
        this.folds = List.copyOf(folds);
        this.foldsPerRepeat = foldsPerRepeat;
        this.confusion = ConfusionMatrix.of(joined(ScoredFold::labels), joined(ScoredFold::predictions));
    }

    /** Fits a pipeline on one labelled table and scores it on another. */
    public static Evaluation onTest(Trainer<Table, Pipeline> trainer, Table train, Table test, Run run) {
        List<String> classes = ClassOrder.of(train.labels());
        Pipeline pipeline = trainer.fit(train, run);
        if (pipeline.task() == Task.CLASSIFICATION && Collections.disjoint(classes, new HashSet<>(test.labels()))) {
            throw new DataException("no class of " + test.source() + " was trained on: it has "
                    + Messages.list(ClassOrder.of(test.labels())) + ", and " + train.source() + " has "
                    + Messages.list(classes) + "; spell the labels alike");
        }
        return new Evaluation(List.of(ScoredFold.of(pipeline, train.labels(), test, run)), 1, List.of());
    }

    /** Returns the share of all test rows that were predicted right. */
    public double accuracy() {
        return confusion.accuracy();
    }

    /** Returns the standard deviation of the accuracy between folds, if there are several. */
    public OptionalDouble sd() {
        return Statistics.standardDeviation(
                folds.stream().mapToDouble(ScoredFold::accuracy).toArray());
    }

    /** Returns the accuracy of always answering with the most frequent training class. */
    public double baseline() {
        return (double) folds.stream().mapToLong(ScoredFold::baselineHits).sum()
                / folds.stream().mapToLong(fold -> fold.labels().size()).sum();
    }

    /** Returns the counts over all folds and repeats. */
    public ConfusionMatrix confusion() {
        return confusion;
    }

    /**
     * Returns the ROC AUC, if there are two classes. It is the mean over the folds that hold both, since the scores of
     * different models are not on one scale.
     */
    public OptionalDouble auc() {
        return Arrays.stream(areas()).average();
    }

    /** Returns the standard deviation of the ROC AUC between folds, if several have one. */
    public OptionalDouble aucSd() {
        return Statistics.standardDeviation(areas());
    }

    /** Returns the report of each fit. */
    public List<FitReport> reports() {
        return folds.stream().map(ScoredFold::report).toList();
    }

    /** Returns what the fits and predictions noticed, each once. */
    public List<String> notices() {
        Stream<String> ofModels = folds.stream()
                .flatMap(fold -> Stream.concat(fold.report().notices().stream(), fold.outputs().notices().stream()));
        Stream<String> ofClasses = folds.stream()
                .flatMap(fold -> {
                    Set<String> known = new HashSet<>(fold.trainLabels());
                    return fold.labels().stream()
                            .filter(label -> !known.contains(label))
                            .distinct();
                })
                .filter(label -> !folds.get(0).isOfDetector())
                .map(label -> "class " + Messages.quote(label)
                        + " is tested but has no training rows, so it can only be missed");
        return FoldNotices.distinct(Stream.concat(foldNotices.stream(), Stream.concat(ofModels, ofClasses)));
    }

    /**
     * Returns each test row's prediction, in the order of the file and repeat after repeat. The columns are the id if
     * there is one, {@code file} if there are several, {@code line}, {@code repeat}, {@code fold}, {@code label},
     * {@code prediction} and the scores.
     */
    public Table predictions() {
        List<Column> columns = new ArrayList<>();
        Column line = numbers("line", t -> Arrays.stream(folds.get(t).lines()).asDoubleStream());
        Column repeat = numbers("repeat", t -> constant(t, t / foldsPerRepeat + 1));
        columns.addAll(List.of(line, repeat, numbers("fold", t -> constant(t, t % foldsPerRepeat + 1))));
        columns.add(Column.ofText("label", joined(ScoredFold::labels)));
        columns.add(Column.ofText("prediction", joined(ScoredFold::predictions)));
        List<String> scores = folds.get(0).isOfDetector()
                ? List.of("score")
                : ClassOrder.of(joined(fold -> ClassOrder.of(fold.trainLabels()))).stream()
                        .map(label -> "score_" + label)
                        .toList();
        for (String score : scores) {
            columns.add(numbers(score, t -> Arrays.stream(folds.get(t).numbers(score))));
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

    @Override
    public String toString() {
        return "accuracy " + NumberText.rounded(accuracy(), 4) + " over " + Messages.count(folds.size(), "fit");
    }

    private double[] areas() {
        List<String> classes = confusion.classes();
        return classes.size() != 2
                ? new double[0]
                : folds.stream()
                        .flatMapToDouble(fold -> auc(fold, classes.get(1), classes.get(0)).stream())
                        .toArray();
    }

    private static OptionalDouble auc(ScoredFold fold, String positive, String negative) {
        double[] margins = fold.margins(positive, negative);
        Function<String, double[]> marginsOf = label -> IntStream.range(0, margins.length)
                .filter(row -> fold.labels().get(row).equals(label))
                .mapToDouble(row -> margins[row])
                .filter(margin -> !Double.isNaN(margin))
                .toArray();
        double[] positives = marginsOf.apply(positive);
        double[] negatives = marginsOf.apply(negative);
        return positives.length == 0 || negatives.length == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(Roc.area(positives, negatives));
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
