package dev.ansatz.core.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Knn;
import dev.ansatz.core.baseline.KnnModel;
import dev.ansatz.core.baseline.Pca;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Proximities;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Split;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.kernel.Kernels;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.testing.Samples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CrossValidationTest {
    @Test
    void groupsSurviveTheStepFromATableToItsRows() {
        LabeledData blobs = Samples.blobs(40, 2, 2, 0, 1);
        Table twice = Samples.table(
                blobs.selectRows(IntStream.range(0, 80).map(row -> row / 2).toArray()));
        Column twins = Column.ofNumbers(
                        "twin",
                        IntStream.range(0, 80).mapToDouble(row -> row >> 1).toArray())
                .withRole(Role.GROUP);
        LabeledData rows = twice.withColumns(Stream.concat(twice.columns().stream(), Stream.of(twins))
                        .toList())
                .labeled();
        assertThat(CrossValidation.defaults()
                        .evaluate(Knn.defaults().withK(1), rows, Run.defaults())
                        .accuracy())
                .isLessThan(0.7);
    }

    @Test
    void theRocAreaSeesThroughSaturatedProbabilities() {
        Table outputs = Table.of(
                Column.ofText("prediction", List.of("b", "b")),
                Column.ofNumbers("score_a", 1e-30, 1e-60),
                Column.ofNumbers("score_b", 1, 1));
        ScoredFold trial = new ScoredFold(
                new int[] {1, 2},
                List.of("a", "b"),
                List.of("a", "b"),
                outputs,
                FitReport.notFitted(),
                Task.CLASSIFICATION,
                Map.of(),
                List.of());
        assertThat(new Evaluation(List.of(trial), 1, List.of()).auc()).hasValue(1);
    }

    private static final Run RUN = Run.defaults();
    private static final PipelineTrainer NEAREST =
            PipelineTrainer.of(Knn.defaults().withK(1));

    @Test
    void everyRowIsTestedOnceAndEveryFoldHasItsShareOfEachClass() {
        List<String> labels = IntStream.range(0, 103)
                .mapToObj(row -> row < 10 ? "rare" : "common")
                .toList();
        List<Split<int[]>> splits = CrossValidation.defaults().splits(labels);
        assertThat(splits.stream()
                        .flatMapToInt(split -> Arrays.stream(split.test()))
                        .sorted()
                        .toArray())
                .isEqualTo(IntStream.range(0, 103).toArray());
        assertThat(splits).hasSize(5).allSatisfy(split -> {
            assertThat(Arrays.stream(split.test()).filter(row -> row < 10)).hasSize(2);
            assertThat(split.train()).hasSize(103 - split.test().length).doesNotContain(split.test());
        });
    }

    @Test
    void repeatsAndSeedsShuffleDifferently() {
        List<String> labels = Samples.blobs(60, 1, 2, 0, 1).labels();
        List<Split<int[]>> twice = CrossValidation.defaults().withRepeats(2).splits(labels);
        assertThat(twice.get(0).test())
                .isEqualTo(CrossValidation.defaults().splits(labels).get(0).test())
                .isNotEqualTo(twice.get(5).test())
                .isNotEqualTo(CrossValidation.defaults()
                        .withSeed(1)
                        .splits(labels)
                        .get(0)
                        .test());
    }

    @Test
    void aGroupStaysInOneFold() {
        Table replicated = Samples.table(Samples.blobs(200, 5, 2, 0, 1)
                .selectRows(IntStream.range(0, 800).map(row -> row / 4).toArray()));
        List<Column> columns = new ArrayList<>(replicated.columns());
        columns.add(Column.ofNumbers(
                        "sample",
                        IntStream.range(0, 800).mapToDouble(row -> row / 4).toArray())
                .withRole(Role.GROUP));

        Evaluation grouped = CrossValidation.defaults().evaluate(NEAREST, replicated.withColumns(columns), RUN);
        assertThat(grouped.accuracy()).isBetween(0.38, 0.62);
        double[] folds = grouped.predictions().column("fold").numbers();
        assertThat(IntStream.range(0, 800)).allMatch(row -> folds[row] == folds[row / 4 * 4]);
        assertThat(Arrays.stream(folds).filter(fold -> fold == 1)).hasSize(160);
    }

    @Test
    void noiseScoresAtChanceEvenWithTuningThoughTheBestCandidateDoesNot() {
        List<PipelineTrainer> candidates = IntStream.rangeClosed(1, 12)
                .mapToObj(k -> PipelineTrainer.of(Knn.defaults().withK(k % 4 * 2 + 1))
                        .withFeatures(Input.UNLABELED, Pca.defaults().withComponents(k)))
                .toList();
        CrossValidation folds = CrossValidation.defaults().withFolds(3);
        double honest = 0;
        double peeking = 0;
        int tables = 25;
        for (int seed = 0; seed < tables; seed++) {
            Table noise = Samples.table(Samples.blobs(60, 12, 2, 0, seed));
            honest += folds.evaluate(folds.tuning(candidates), noise, RUN).accuracy() / tables;
            peeking += candidates.stream()
                            .mapToDouble(candidate ->
                                    folds.evaluate(candidate, noise, RUN).accuracy())
                            .max()
                            .orElseThrow()
                    / tables;
        }
        // 1500 predictions: the standard error is about 0.015.
        assertThat(honest).isCloseTo(0.5, within(0.04));
        assertThat(peeking).isGreaterThan(0.56);
    }

    @Test
    void noStepEverSeesATestRow() {
        Table table = Samples.table(Samples.blobs(40, 2, 2, 1, 1));
        List<Set<Integer>> seen = new ArrayList<>();
        Trainer<Table, Pipeline> spy = (rows, run) -> {
            seen.add(IntStream.range(0, rows.size()).mapToObj(rows::line).collect(Collectors.toSet()));
            return NEAREST.fit(rows, run);
        };
        CrossValidation folds = CrossValidation.defaults();
        Table predictions =
                folds.evaluate(folds.tuning(List.of(spy, spy)), table, RUN).predictions();
        int fitsPerFold = 2 * 5 + 1;
        assertThat(seen).hasSize(5 * fitsPerFold);
        for (int row = 0; row < table.size(); row++) {
            int line = row + 1;
            int fold = (int) predictions.column("fold").number(row) - 1;
            assertThat(seen.subList(fold * fitsPerFold, (fold + 1) * fitsPerFold))
                    .noneMatch(lines -> lines.contains(line));
        }
    }

    @Test
    void tuningPicksTheCandidateThatWorks() {
        List<PipelineTrainer> candidates =
                List.of(PipelineTrainer.of(Knn.defaults().withK(1000)), NEAREST);
        Pipeline chosen =
                CrossValidation.defaults().tuning(candidates).fit(Samples.table(Samples.blobs(60, 2, 2, 6, 1)));
        assertThat(chosen.report().options()).containsEntry("k", "1");
    }

    @Test
    void aPrecomputedKernelIsCutSoThatTheModelFitsItsTestBlock() {
        LabeledData rows = Samples.blobs(50, 2, 2, 8, 1);
        Proximities kernel = Proximities.of(Kernels.rbfSigma(3).gram(rows.features()), rows.labels());
        Trainer<Proximities, KnnModel> trainer = (train, run) -> {
            assertThat(train.features().columns()).isEqualTo(40);
            return Knn.defaults().fit(train.asFeatures(), run);
        };
        assertThat(CrossValidation.defaults().evaluate(trainer, kernel, RUN).accuracy())
                .isEqualTo(1);
    }

    @Test
    void scoresOnATestTableMatchACountByHand() {
        Table train = Samples.csv("x,class\n0,a\n1,a\n10,b\n").withLabel("class");
        Evaluation evaluation = Evaluation.onTest(
                NEAREST,
                train,
                Samples.csv("x,class\n0,a\n2,a\n3,a\n9,a\n8,b\n1,b\n").withLabel("class"),
                RUN);
        assertThat(evaluation.accuracy()).isEqualTo(4 / 6.0);
        assertThat(evaluation.baseline()).isEqualTo(4 / 6.0);
        assertThat(evaluation.confusion().recalls()).containsExactly(entry("a", 0.75), entry("b", 0.5));
        assertThat(evaluation.confusion().balancedAccuracy()).isEqualTo(0.625);
        assertThat(evaluation.confusion().count("b", "a")).isEqualTo(1);
        // Of 8 pairs, 3 are in order and 4 tie.
        assertThat(evaluation.auc()).hasValue(5 / 8.0);
        assertThat(evaluation.sd()).isEmpty();
    }

    @Test
    void aClassThatAFoldLacksIsMissedAndNoticed() {
        Table table =
                Samples.csv("x,class\n0,a\n1,a\n2,a\n10,b\n11,b\n12,b\n50,c\n").withLabel("class");
        Evaluation evaluation = CrossValidation.defaults().withFolds(3).evaluate(NEAREST, table, RUN);
        assertThat(evaluation.confusion().recalls()).containsEntry("c", 0.0).containsEntry("a", 1.0);
        assertThat(evaluation.notices()).singleElement().asString().contains("'c'");
        assertThat(evaluation.predictions().column("score_c").isMissing(6)).isTrue();
    }

    @Test
    void theRocAreaCountsPairs() {
        SplittableRandom random = new SplittableRandom(1);
        double[] positives = random.ints(40, 2, 9).asDoubleStream().toArray();
        double[] negatives = random.ints(55, 0, 7).asDoubleStream().toArray();
        double pairs = Arrays.stream(positives)
                .flatMap(p -> Arrays.stream(negatives).map(n -> (Math.signum(p - n) + 1) / 2))
                .average()
                .orElseThrow();
        assertThat(Roc.area(positives, negatives)).isCloseTo(pairs, within(1e-12));
    }
}
