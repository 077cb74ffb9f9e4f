package dev.ansatz.hmm.internal;

import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Warns of training sequences that have a column of times. */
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

        return notices;
    }
}
