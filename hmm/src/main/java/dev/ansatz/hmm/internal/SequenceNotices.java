package dev.ansatz.hmm.internal;

import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Warns of training sequences that have a column of times, or steps that are only partly observed. */
public final class SequenceNotices {
    private SequenceNotices() {}

    /** Returns the notices, in a list that the caller may add to. */
    public static List<String> of(Sequences data) {
        List<String> notices = new ArrayList<>();
        Matrix longest = IntStream.range(0, data.size())
                .mapToObj(data::get)
                .max(Comparator.comparingInt(Matrix::rows))
                .orElseThrow();
        for (int j = 0; j < longest.columns() && longest.rows() >= 20; j++) {
            int feature = j;
            if (IntStream.range(1, longest.rows())
                    .allMatch(step -> longest.get(step, feature) > longest.get(step - 1, feature))) {
                notices.add(Messages.quote(data.featureNames().get(j))
                        + " rises at every step; if it is the time, leave it out with option `id` or option `ignore`");
            }
        }
        boolean partial = longest.columns() > 1
                && IntStream.range(0, data.size()).mapToObj(data::get).anyMatch(SequenceNotices::hasPartlyMissingStep);
        if (partial) {
            notices.add("a step with a missing value in any feature counts as not observed at all");
        }
        return notices;
    }

    private static boolean hasPartlyMissingStep(Matrix sequence) {
        return IntStream.range(0, sequence.rows())
                .anyMatch(step -> IntStream.range(1, sequence.columns())
                        .anyMatch(j -> Double.isNaN(sequence.get(step, j)) != Double.isNaN(sequence.get(step, 0))));
    }
}
