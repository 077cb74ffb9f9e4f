package dev.ansatz.lvq.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * How far apart two classes' nearest prototypes are, as a share of the distance between the class means.
 *
 * @param first one class
 * @param second the other
 * @param ratio the share
 */
record Separation(int first, int second, double ratio) {
    private static final double MERGED = 0.01;

    /** Returns the pairs of classes whose means differ, the closest first. */
    static List<Separation> of(Prototypes prototypes, Matrix classMeans) {
        Frame frame = Frame.of(classMeans);
        Block points = frame.enter(prototypes.rows().view());
        Block means = frame.enter(classMeans.view());
        int[] classOf = prototypes.codebook().classOf();
        Block gaps = Block.zeros(means.rows(), means.rows());
        Arrays.fill(gaps.values(), Double.POSITIVE_INFINITY);
        for (int k = 0; k < classOf.length; k++) {
            for (int l = 0; l < classOf.length; l++) {
                if (classOf[k] < classOf[l]) {
                    gaps.set(
                            classOf[k], classOf[l], Math.min(gaps.get(classOf[k], classOf[l]), distance(points, k, l)));
                }
            }
        }
        List<Separation> pairs = new ArrayList<>();
        for (int first = 0; first < means.rows(); first++) {
            for (int second = first + 1; second < means.rows(); second++) {
                pairs.add(new Separation(first, second, gaps.get(first, second) / distance(means, first, second)));
            }
        }
        return pairs.stream()
                .filter(pair -> Double.isFinite(pair.ratio()))
                .sorted(Comparator.comparingDouble(Separation::ratio))
                .toList();
    }

    /** Warns of prototypes that have all but merged. */
    static List<String> notices(Prototypes prototypes, Matrix classMeans, List<String> classes) {
        List<Separation> merged = of(prototypes, classMeans).stream()
                .filter(pair -> pair.ratio() < MERGED)
                .toList();
        if (merged.isEmpty()) {
            return List.of();
        }
        String others =
                merged.size() > 1 ? ", and those of " + Messages.count(merged.size() - 1, "more pair") + "," : "";
        return List.of(
                "the prototypes of " + Messages.quote(classes.get(merged.get(0).first())) + " and "
                        + Messages.quote(classes.get(merged.get(0).second())) + others
                        + " have all but merged (under 1 % of the distance between the class means): they still"
                        + " classify, but only their difference describes the classes; in the constrained"
                        + " methods, a smaller alpha keeps them apart");
    }

    private static double distance(Block rows, int one, int other) {
        return Math.sqrt(Arithmetic.scalar()
                .squaredDistance(rows.values(), rows.start(one), rows.values(), rows.start(other), rows.columns()));
    }
}
