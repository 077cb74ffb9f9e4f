package dev.ansatz.core.eval;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.ClassOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Computes a classifier's measures with each test row's influence on them. */
final class FoldMeasures {
    private final List<ScoredFold> folds;
    private final int foldsPerRepeat;

    FoldMeasures(List<ScoredFold> folds, int foldsPerRepeat) {
        this.folds = folds;
        this.foldsPerRepeat = foldsPerRepeat;
    }

    Score accuracy() {
        return Score.meanOf(
                Measure.ACCURACY, folds.stream().map(ScoredFold::hits).toList(), foldsPerRepeat);
    }

    Score balancedAccuracy(ConfusionMatrix confusion) {
        Map<String, Double> recalls = confusion.recalls();
        Map<String, Integer> sizes = new HashMap<>();
        recalls.keySet().forEach(label -> sizes.put(label, confusion.rowsOf(label)));
        double rows = folds.stream().mapToInt(fold -> fold.labels().size()).sum();
        List<double[]> influences = new ArrayList<>();
        for (ScoredFold fold : folds) {
            double[] values = fold.hits();
            Arrays.setAll(values, row -> {
                String label = fold.labels().get(row);
                return Double.isNaN(values[row])
                        ? 0
                        : (values[row] - recalls.getOrDefault(label, 0.0))
                                * rows
                                / sizes.getOrDefault(label, 1)
                                / sizes.size();
            });
            influences.add(values);
        }
        int fewest = Collections.min(sizes.values()) * foldsPerRepeat / folds.size();
        return new Score(Measure.BALANCED_ACCURACY, confusion.balancedAccuracy(), influences, foldsPerRepeat, fewest);
    }

    /** A fold that lacks one of the classes has no area, and the others' rows count for it. */
    Score auc(String positive, double area) {
        List<Ranking> usable = Ranking.of(folds, positive);
        double weight = (double) folds.size() / usable.size();
        List<double[]> influences = new ArrayList<>();
        for (ScoredFold fold : folds) {
            Ranking ranking = fold.ranking(positive);
            double shift = ranking.hasBothKinds() ? ranking.area() - area : 0;
            influences.add(
                    ranking.hasBothKinds()
                            ? Arrays.stream(ranking.influences())
                                    .map(own -> weight * (own + shift))
                                    .toArray()
                            : new double[fold.labels().size()]);
        }
        int fewest = Stream.of(true, false)
                .mapToInt(kind -> usable.stream()
                        .mapToInt(fold -> fold.sorted(kind).length)
                        .sum())
                .min()
                .orElseThrow();
        return new Score(Measure.AUC, area, influences, foldsPerRepeat, fewest * foldsPerRepeat / folds.size());
    }

    Score brier(List<String> classes) {
        List<double[]> errors = new ArrayList<>();
        for (ScoredFold fold : folds) {
            Matrix probabilities = fold.probabilities(classes);
            int[] truth = ClassOrder.indices(fold.labels(), classes);
            errors.add(IntStream.range(0, truth.length)
                    .mapToDouble(row -> IntStream.range(classes.size() == 2 ? 1 : 0, classes.size())
                            .mapToDouble(c -> Math.pow(probabilities.get(row, c) - (truth[row] == c ? 1 : 0), 2))
                            .sum())
                    .toArray());
        }
        return Score.meanOf(Measure.BRIER, errors, foldsPerRepeat);
    }
}
