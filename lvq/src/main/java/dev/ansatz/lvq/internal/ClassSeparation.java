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
record ClassSeparation(int first, int second, double ratio) {
    private static final double MERGED = 0.01;

    /** Returns the pairs of classes whose means differ, the closest first. */
    static List<ClassSeparation> of(PrototypeScorer prototypes, Matrix classMeans) {
        Frame frame = Frame.of(classMeans);
        Block points = frame.enter(prototypes.rows().view());
        Block means = frame.enter(classMeans.view());
        int[] classOf = prototypes.codebook().classOf();
        Block nearest = Block.zeros(means.rows(), means.rows());
        Arrays.fill(nearest.values(), Double.POSITIVE_INFINITY);
        for (int k = 0; k < classOf.length; k++) {
            for (int l = 0; l < classOf.length; l++) {
                if (classOf[k] < classOf[l]) {
                    nearest.set(
                            classOf[k],
                            classOf[l],
                            Math.min(nearest.get(classOf[k], classOf[l]), distance(points, k, l)));
                }
            }
        }
        List<ClassSeparation> pairs = new ArrayList<>();
        for (int first = 0; first < means.rows(); first++) {
            for (int second = first + 1; second < means.rows(); second++) {
                pairs.add(new ClassSeparation(
                        first, second, nearest.get(first, second) / distance(means, first, second)));
            }
        }
        return pairs.stream()
                .filter(pair -> Double.isFinite(pair.ratio()))
                .sorted(Comparator.comparingDouble(ClassSeparation::ratio))
                .toList();
    }

    /** Returns a warning if the prototypes of two classes have almost merged. */
    static List<String> notices(PrototypeScorer prototypes, Matrix classMeans, List<String> classes) {
        List<ClassSeparation> merged = of(prototypes, classMeans).stream()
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
                        + " have almost merged (under 1 % of the distance between the class means): they still"
                        + " classify, but only their difference describes the classes; in the constrained"
                        + " methods, a smaller alpha keeps them apart");
    }

    private static double distance(Block rows, int one, int other) {
        return Math.sqrt(rows.squaredDistance(one, rows, other, Arithmetic.scalar()));
    }
}
