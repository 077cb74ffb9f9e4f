package dev.ansatz.benchmarks;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Knn;
import dev.ansatz.core.baseline.Lda;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.CrossValidation;
import dev.ansatz.core.eval.Estimate;
import dev.ansatz.core.eval.Evaluation;
import dev.ansatz.core.eval.Score;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.model.RelevanceSpread;
import dev.ansatz.lvq.Gmlvq;
import dev.ansatz.revenue.RandomForest;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Simulates many studies whose truth is known, and prints how often their intervals and verdicts are right. */
public final class StudyCoverage {
    private static final Run RUN = Run.defaults();
    private static final CrossValidation FOLDS = CrossValidation.defaults();
    private static final int SCORE_STUDIES = 500;
    private static final int RELEVANCE_STUDIES = 40;

    /** How far the classes differ in the first features, in standard deviations. The other features are noise. */
    private static final double[] EFFECTS = {1.2, 0.9, 0.6};

    private StudyCoverage() {}

    /** Prints the tables of the manual's page on studies. */
    public static void main(String[] arguments) {
        System.out.println("method rows | intervals hold: auc, accuracy | false differences: auc, accuracy");
        for (int rows : new int[] {60, 300}) {
            scores("lda", PipelineTrainer.of(Lda.defaults()), rows);
            scores("knn", PipelineTrainer.of(Knn.defaults()), rows);
        }
        System.out.println("method rows features | strongest is stable | some noise is stable");
        for (int[] size : new int[][] {{80, 10}, {300, 10}, {300, 40}}) {
            relevances("gmlvq", PipelineTrainer.of(Gmlvq.defaults()), size[0], size[1]);
            relevances("forest", PipelineTrainer.of(RandomForest.defaults().classifier()), size[0], size[1]);
        }
    }

    /**
     * The truth is the score of the model of all rows on many new ones. The rival is the same method on features that
     * are drawn again for the same labels, so that neither is better.
     */
    private static void scores(String name, PipelineTrainer trainer, int rows) {
        SplittableRandom random = new SplittableRandom(rows);
        int[] held = new int[2];
        int[] differ = new int[2];
        for (int study = 0; study < SCORE_STUDIES; study++) {
            Table table = sample(rows, 5, random);
            List<Score> own = FOLDS.evaluate(trainer, table, RUN).scores();
            List<Score> rival =
                    FOLDS.evaluate(trainer, sample(rows, 5, random), RUN).scores();
            List<Score> truth = Evaluation.onTest(trainer, table, sample(4000, 5, random), RUN)
                    .scores();
            for (int measure = 0; measure < held.length; measure++) {
                Estimate interval = own.get(measure).estimate();
                double value = truth.get(measure).estimate().value();
                held[measure] += interval.low() <= value && value <= interval.high() ? 1 : 0;
                differ[measure] += own.get(measure).minus(rival.get(measure)).p() < 0.05 ? 1 : 0;
            }
        }
        System.out.printf(
                "%s %d | %d, %d | %d, %d of %d%n", name, rows, held[0], held[1], differ[0], differ[1], SCORE_STUDIES);
    }

    private static void relevances(String name, PipelineTrainer trainer, int rows, int features) {
        SplittableRandom random = new SplittableRandom(rows + features);
        int found = 0;
        int misled = 0;
        for (int study = 0; study < RELEVANCE_STUDIES; study++) {
            List<Integer> stable = FOLDS
                    .evaluate(trainer, sample(rows, features, random), RUN)
                    .relevances()
                    .orElseThrow()
                    .features()
                    .stream()
                    .filter(RelevanceSpread.Feature::stable)
                    .map(feature -> Integer.valueOf(feature.name().substring(1)))
                    .toList();
            found += stable.contains(0) ? 1 : 0;
            misled += stable.stream().anyMatch(feature -> feature >= EFFECTS.length) ? 1 : 0;
        }
        System.out.printf("%s %d %d | %d | %d of %d%n", name, rows, features, found, misled, RELEVANCE_STUDIES);
    }

    /** Returns two Gaussian classes of one size, with the features x0, x1 and so on. */
    private static Table sample(int rows, int features, SplittableRandom random) {
        Matrix values = Matrix.of(
                rows, features, (row, j) -> random.nextGaussian() + (j < EFFECTS.length ? EFFECTS[j] * (row % 2) : 0));
        return Table.ofRows(
                        "class",
                        IntStream.range(0, rows)
                                .mapToObj(row -> row % 2 == 0 ? "a" : "b")
                                .toList(),
                        IntStream.range(0, features).mapToObj(j -> "x" + j).toList(),
                        values)
                .withLabel("class");
    }
}
