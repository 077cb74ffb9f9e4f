package dev.ansatz.core.eval;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.DecisionRule;
import dev.ansatz.core.toolkit.ClassOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The probabilities that a calibrated classifier gave to held-out rows, beside the truth. Instances are immutable. */
public final class Probabilities {
    private final List<String> classes;
    private final Matrix values;
    private final int[] truth;
    private final int repeats;

    /**
     * Rows with similar probabilities.
     *
     * @param predicted their mean probability
     * @param observed the share of them for which it came true, with Wilson's interval
     */
    public record Bin(double predicted, Estimate observed) {}

    /**
     * What a reject option does.
     *
     * @param least the least probability of an answer
     * @param answered the share of the rows that get one
     * @param accuracy the share of those that is right
     */
    public record Coverage(double least, double answered, double accuracy) {}

    Probabilities(List<ScoredFold> folds, List<String> classes, int repeats) {
        this.classes = classes;
        this.repeats = repeats;
        this.values = Matrix.of(folds.stream()
                .flatMap(fold -> Arrays.stream(fold.probabilities(classes).toArray()))
                .toArray(double[][]::new));
        this.truth = ClassOrder.indices(
                folds.stream().flatMap(fold -> fold.labels().stream()).toList(), classes);
    }

    /** Sorts the rows by one class's probability into bins of equal size. Rows with equal ones stay together. */
    public List<Bin> reliability(String label, int bins) {
        int c = classes.indexOf(label);
        return bins(row -> values.get(row, c), row -> truth[row] == c, bins);
    }

    /** Like {@link #reliability(String, int)}, for the probability of each row's likeliest class. */
    public List<Bin> reliability(int bins) {
        return bins(this::confidence, this::isRight, bins);
    }

    /** Returns the reject option that answers at least a share of the rows, the most confident ones. */
    public Coverage answering(double share) {
        double[] sorted = rows().mapToDouble(this::confidence).sorted().toArray();
        double least = sorted[sorted.length - Math.max(1, (int) Math.ceil(share * sorted.length - 1e-9))];
        int[] answered = rows().filter(row -> confidence(row) >= least).toArray();
        return new Coverage(
                least,
                (double) answered.length / sorted.length,
                (double) Arrays.stream(answered).filter(this::isRight).count() / answered.length);
    }

    /** Returns the counts that another rule would give, over the rows that it answers. */
    public ConfusionMatrix confusion(DecisionRule rule) {
        ToIntFunction<double[]> answer = rule.among(classes);
        int[] answers = rows().map(row -> answer.applyAsInt(values.row(row))).toArray();
        int[] answered = rows().filter(row -> answers[row] >= 0).toArray();
        return ConfusionMatrix.of(
                Arrays.stream(answered).mapToObj(row -> classes.get(truth[row])).toList(),
                Arrays.stream(answered)
                        .mapToObj(row -> classes.get(answers[row]))
                        .toList());
    }

    private List<Bin> bins(IntToDoubleFunction probability, IntPredicate cameTrue, int count) {
        int[] order = rows().boxed()
                .sorted(Comparator.comparingDouble(probability::applyAsDouble))
                .mapToInt(row -> row)
                .toArray();
        List<Bin> bins = new ArrayList<>();
        int from = 0;
        for (int bin = 1; bin <= count; bin++) {
            int to = (int) ((long) order.length * bin / count);
            while (to > 0
                    && to < order.length
                    && probability.applyAsDouble(order[to]) == probability.applyAsDouble(order[to - 1])) {
                to++;
            }
            if (to > from) {
                int[] rows = Arrays.copyOfRange(order, from, to);
                bins.add(new Bin(
                        Arrays.stream(rows).mapToDouble(probability).average().orElseThrow(),
                        Score.shareOf(
                                (double) Arrays.stream(rows).filter(cameTrue).count() / rows.length,
                                (double) rows.length / repeats)));
                from = to;
            }
        }
        return bins;
    }

    private IntStream rows() {
        return IntStream.range(0, truth.length);
    }

    private double confidence(int row) {
        return values.get(row, values.view().largestIn(row));
    }

    private boolean isRight(int row) {
        return values.view().largestIn(row) == truth[row];
    }
}
