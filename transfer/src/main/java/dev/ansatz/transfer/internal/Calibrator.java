package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.KMeans;
import dev.ansatz.transfer.Clouds;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Fits a {@link Calibration}. If the source has no labels, k-means clusters of its rows take their place. */
final class Calibrator {
    private static final int CLUSTERS = 6;
    private static final int MOST_ROWS = 1000;

    /** A pseudocount of correct labels, so that one miss among a few known labels does not decide. */
    private static final double PSEUDOCOUNT = 2;

    private final SharedSpace space;
    private final Run run;
    private final List<String> labels;
    private final List<String> targetLabels;
    private final int classes;
    private final Calibration.HeldOut heldOut;

    /**
     * The estimated reliability of a map.
     *
     * @param calibration the part that the model keeps
     * @param agreement the mean over the target's rows of their class's agreement among the competing maps
     * @param meanConfidence their mean confidence
     */
    record Reliability(Calibration calibration, double agreement, double meanConfidence) {}

    Calibrator(SharedSpace space, Clouds clouds, Run run) {
        this.space = space;
        this.run = run;
        this.labels = clouds.sourceLabels().isEmpty() ? clusters(space.source(), run) : clouds.sourceLabels();
        this.targetLabels = clouds.targetLabels();
        List<String> names = ClassOrder.of(labels);
        this.classes = names.size();
        this.heldOut = Calibration.leaveOneOut(space.source(), ClassOrder.indices(labels, names), run);
    }

    /** Returns the mean confidence that source rows have in their own labels when they are left out. */
    double heldOutConfidence() {
        return heldOut.meanShare();
    }

    /**
     * Compares the labels that a map of the scores gives with those of competing maps.
     *
     * @param odds the odds of each competing map against the best
     * @param plausibility the probability that any of them is right
     * @param fromFirst whether the map is the first of the competing ones, refined
     */
    Reliability assess(
            TargetMap map,
            double mismatch,
            List<Matrix> alternatives,
            double[] odds,
            double plausibility,
            boolean fromFirst) {
        Matrix scores = space.scores().selectRows(Seeds.sample(space.scores().rows(), MOST_ROWS, Seeds.stream(0, 0)));
        Calibration trusting = new Calibration(
                heldOut.width(), DoubleStream.generate(() -> 1).limit(classes).toArray());
        SourceMatcher matches = new SourceMatcher(
                space.source(), List.of(), labels, mismatch / space.source().columns(), Optional.of(trusting));
        List<SourceMatcher.Matched> own = matches.of(map.apply(scores, run), 1, run);
        List<double[]> ofAlternatives = IntStream.range(0, alternatives.size())
                .mapToObj(i -> i == 0 && fromFirst
                        ? trusting.agreement()
                        : Calibration.agreement(
                                votes(own), votes(matches.of(scores.times(alternatives.get(i), run), 1, run))))
                .toList();
        double[] agreement = IntStream.range(0, classes)
                .mapToDouble(label -> pooled(
                        ofAlternatives.stream().mapToDouble(one -> one[label]).toArray(), odds))
                .toArray();
        double meanAgreement = own.stream()
                .mapToDouble(row -> agreement[row.winner()])
                .average()
                .orElseThrow();
        double trust = Math.min(plausibility, shareConfirmed(map, matches, agreement));
        Arrays.setAll(agreement, label -> trust * agreement[label]);
        return new Reliability(
                new Calibration(heldOut.width(), agreement),
                meanAgreement,
                own.stream()
                        .mapToDouble(row -> row.confidence() * agreement[row.winner()])
                        .average()
                        .orElseThrow());
    }

    /**
     * Returns the mean agreement, weighted by the maps' odds. It is capped by the odds against the strongest
     * disagreeing map, so that many variations of the best map cannot outvote its one mirror image.
     */
    private static double pooled(double[] agreements, double[] odds) {
        double mean = IntStream.range(0, odds.length)
                        .mapToDouble(i -> odds[i] * agreements[i])
                        .sum()
                / Arrays.stream(odds).sum();
        double dissent = IntStream.range(0, odds.length)
                .mapToDouble(i -> odds[i] * (1 - agreements[i]))
                .max()
                .orElseThrow();
        return Math.min(mean, 1 / (1 + dissent));
    }

    /**
     * Returns how many of the known target labels the map gets right, over how many it expects to, and at most 1. They
     * were used in the fit, so they can only lower the confidence.
     */
    private double shareConfirmed(TargetMap map, SourceMatcher matches, double[] agreement) {
        int[] known = IntStream.range(0, targetLabels.size())
                .filter(row -> !targetLabels.get(row).isEmpty())
                .toArray();
        if (known.length == 0) {
            return 1;
        }
        int[] rows = Arrays.stream(Seeds.sample(known.length, MOST_ROWS, Seeds.stream(0, 0)))
                .map(i -> known[i])
                .toArray();
        List<SourceMatcher.Matched> found = matches.of(map.apply(space.scores().selectRows(rows), run), 1, run);
        long right = IntStream.range(0, rows.length)
                .filter(i -> matches.classes().get(found.get(i).winner()).equals(targetLabels.get(rows[i])))
                .count();
        double expected = found.stream()
                .mapToDouble(row -> row.confidence() * agreement[row.winner()])
                .sum();
        return Math.min(1, (right + PSEUDOCOUNT) / (expected + PSEUDOCOUNT));
    }

    private static Matrix votes(List<SourceMatcher.Matched> rows) {
        return Matrix.of(rows.stream().map(SourceMatcher.Matched::votes).toArray(double[][]::new));
    }

    private static List<String> clusters(Matrix source, Run run) {
        return IntStream.of(KMeans.cluster(source, Math.min(CLUSTERS, source.rows()), Seeds.stream(0, 0), run)
                        .clusterOfRow())
                .mapToObj(Integer::toString)
                .toList();
    }
}
