package dev.ansatz.core.model;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Traces the features that a pipeline's model sees back to the columns of the user's table. */
final class FeatureOrigins {
    private final Preprocessing steps;
    private final List<String> names;

    /** For each feature after the steps on named columns, the index of the table's feature that it comes from. */
    private final int[] origins;

    /** Takes the table's features, which differ from those of training only if each row is a series. */
    FeatureOrigins(Preprocessing steps, List<String> names) {
        this.steps = steps;
        this.names = names;
        List<String> current = names;
        List<Integer> from = IntStream.range(0, names.size()).boxed().toList();
        for (TableStep step : steps.tableSteps()) {
            List<Integer> next = new ArrayList<>();
            for (int j = 0; j < current.size(); j++) {
                next.addAll(Collections.nCopies(featuresFrom(step, current.get(j)), from.get(j)));
            }
            from = next;
            current = step.namesAfter(current);
        }
        this.origins = from.stream().mapToInt(index -> index).toArray();
    }

    /** Returns the table's features. */
    List<String> names() {
        return names;
    }

    /** Returns the transformers that make new features, which are all but the scaling. */
    List<VectorTransformer> extractors() {
        return steps.transformers().stream().filter(step -> !isScaling(step)).toList();
    }

    /** Adds up values of the coded features, such as a text's one-hot columns, for each of the table's. */
    Matrix summed(Matrix coded) {
        if (origins.length == names.size()) {
            return coded;
        }
        Block sums = Block.zeros(coded.rows(), names.size());
        for (int row = 0; row < coded.rows(); row++) {
            for (int j = 0; j < origins.length; j++) {
                sums.add(row, origins[j], coded.get(row, j));
            }
        }
        return Matrix.wrap(sums);
    }

    /** Returns the number of coded features. */
    int codedCount() {
        return origins.length;
    }

    /** Returns the index of the table's feature that a coded one comes from. */
    int originOf(int coded) {
        return origins[coded];
    }

    /** Tells whether a coded feature is a number of the table, and no one-hot column or mark. */
    boolean isQuantity(int coded) {
        return (coded == 0 || origins[coded - 1] != origins[coded])
                && !steps.columns().textNames().contains(names.get(origins[coded]));
    }

    /** Returns how many of the table's units make one unit of a coded feature after the scaling. */
    double unitOf(int coded) {
        return scaler().map(scaler -> scaler.scales()[coded]).orElse(1.0);
    }

    /** Returns coded rows after the scaling. */
    Matrix scaled(Matrix coded, Run run) {
        return steps.transformers().stream()
                .filter(FeatureOrigins::isScaling)
                .findFirst()
                .map(scaling -> scaling.transform(coded, run))
                .orElse(coded);
    }

    private static boolean isScaling(VectorTransformer step) {
        return step instanceof Scaler || step instanceof TfIdf;
    }

    private Optional<Scaler> scaler() {
        return steps.transformers().stream()
                .filter(Scaler.class::isInstance)
                .map(Scaler.class::cast)
                .findFirst();
    }

    private static int featuresFrom(TableStep step, String name) {
        if (step instanceof OneHot coding) {
            return coding.categories().getOrDefault(name, List.of(name)).size();
        }
        return step instanceof WildValues wild && wild.flagged().contains(name) ? 2 : 1;
    }
}
