package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.partition.data.RowPartition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Chooses the held-out rows that calibrate the threshold: five folds, or as many of them as give enough rows. */
final class CalibrationFolds {
    private static final int COUNT = 5;

    /** The number of held-out rows that suffices: with it, a rate of 2 % has a standard error of 0.3 points. */
    private static final int ENOUGH = 2000;

    /** Up to this many copies of a row stay in one fold. More suggest that new rows will repeat it too. */
    private static final int ACCIDENTAL_COPIES = 3;

    private CalibrationFolds() {}

    /** Returns the folds, none empty. The accidental copies of a row are in one fold, so that it is really unseen. */
    static List<RowPartition> of(RowPartition rows, SplittableRandom random) {
        return of(rows.size(), row -> Matrix.of(rows.row(row)), random).stream()
                .map(rows::select)
                .toList();
    }

    /** Like {@link #of(RowPartition, SplittableRandom)}, as the indices of rows that a function looks up. */
    static List<int[]> of(int size, IntFunction<Matrix> rowAt, SplittableRandom random) {
        Map<Matrix, List<Integer>> copies = new LinkedHashMap<>();
        for (int row : Seeds.sample(size, COUNT * ENOUGH, random)) {
            copies.computeIfAbsent(rowAt.apply(row), key -> new ArrayList<>()).add(row);
        }
        List<List<Integer>> units = new ArrayList<>();
        for (List<Integer> equal : copies.values()) {
            if (equal.size() <= ACCIDENTAL_COPIES) {
                units.add(equal);
            } else {
                equal.forEach(row -> units.add(List.of(row)));
            }
        }
        int[] order = Seeds.permutation(units.size(), random);
        int count = Math.min(Math.min(COUNT, units.size()), (int) Math.ceil((double) COUNT * ENOUGH / size));
        return IntStream.range(0, count)
                .mapToObj(fold -> IntStream.iterate(fold, i -> i < order.length, i -> i + COUNT)
                        .flatMap(i -> units.get(order[i]).stream().mapToInt(row -> row))
                        .toArray())
                .toList();
    }
}
