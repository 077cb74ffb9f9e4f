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

/** Fits a {@link Calibration}. A source without labels is judged by clusters of its rows in their place. */
final class Calibrator {
    private static final int CLUSTERS = 6;
    private static final int MOST_ROWS = 1000;

    /** Known labels are joined by this many that are right, so that one miss among a few does not decide. */
    private static final double BENEFIT_OF_DOUBT = 2;

    private final SharedSpace space;
    private final Run run;
    private final List<String> labels;
    private final List<String> targetLabels;
    private final int classes;
    private final Calibration.HeldOut heldOut;

    /**
     * How far a map can be trusted.
     *
     * @param calibration what predictions need of that
     * @param agreement the mean over the target's rows of their class's agreement among the competing maps
     * @param meanConfidence their mean confidence
     */
    record Verdict(Calibration calibration, double agreement, double meanConfidence) {}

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
     * @param odds those of each competing map against the best
     * @param plausibility the probability that any of them is right
     * @param fromFirst whether the map is the first of the competing ones, polished
     */
    Verdict judge(
            TargetMap map,
            double mismatch,
            List<Matrix> rivals,
            double[] odds,
            double plausibility,
            boolean fromFirst) {
        Matrix scores = space.scores().selectRows(Seeds.sample(space.scores().rows(), MOST_ROWS, Seeds.stream(0, 0)));
        Calibration trusting = new Calibration(
                heldOut.width(), DoubleStream.generate(() -> 1).limit(classes).toArray());
        Matches matches = new Matches(
                space.source(), List.of(), labels, mismatch / space.source().columns(), Optional.of(trusting));
        List<Matches.Found> own = matches.of(map.apply(scores, 0, run), 1, run);
        List<double[]> ofRivals = IntStream.range(0, rivals.size())
                .mapToObj(i -> i == 0 && fromFirst
                        ? trusting.agreement()
                        : Calibration.agreement(
                                votes(own), votes(matches.of(scores.times(rivals.get(i), run), 1, run))))
                .toList();
        double[] agreement = IntStream.range(0, classes)
                .mapToDouble(label ->
                        pooled(ofRivals.stream().mapToDouble(one -> one[label]).toArray(), odds))
                .toArray();
        double amongRivals = own.stream()
                .mapToDouble(row -> agreement[row.winner()])
                .average()
                .orElseThrow();
        double trust = Math.min(plausibility, shareConfirmed(map, matches, agreement));
        Arrays.setAll(agreement, label -> trust * agreement[label]);
        return new Verdict(
                new Calibration(heldOut.width(), agreement),
                amongRivals,
                own.stream()
                        .mapToDouble(row -> row.confidence() * agreement[row.winner()])
                        .average()
                        .orElseThrow());
    }

    /**
     * Returns the mean agreement under the maps' odds. Variations of the best map must not outvote its one mirror
     * image, so it is no more than the odds against the strongest dissent allow.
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
     * have steered the map, so they can only speak against it.
     */
    private double shareConfirmed(TargetMap map, Matches matches, double[] agreement) {
        int[] known = IntStream.range(0, targetLabels.size())
                .filter(row -> !targetLabels.get(row).isEmpty())
                .toArray();
        if (known.length == 0) {
            return 1;
        }
        int[] rows = Arrays.stream(Seeds.sample(known.length, MOST_ROWS, Seeds.stream(0, 0)))
                .map(i -> known[i])
                .toArray();
        List<Matches.Found> found = matches.of(map.apply(space.scores().selectRows(rows), 0, run), 1, run);
        long right = IntStream.range(0, rows.length)
                .filter(i -> matches.classes().get(found.get(i).winner()).equals(targetLabels.get(rows[i])))
                .count();
        double expected = found.stream()
                .mapToDouble(row -> row.confidence() * agreement[row.winner()])
                .sum();
        return Math.min(1, (right + BENEFIT_OF_DOUBT) / (expected + BENEFIT_OF_DOUBT));
    }

    private static Matrix votes(List<Matches.Found> rows) {
        return Matrix.of(rows.stream().map(Matches.Found::votes).toArray(double[][]::new));
    }

    private static List<String> clusters(Matrix source, Run run) {
        return IntStream.of(KMeans.cluster(source, Math.min(CLUSTERS, source.rows()), Seeds.stream(0, 0), run)
                        .clusterOfRow())
                .mapToObj(Integer::toString)
                .toList();
    }
}
