package dev.ansatz.core.eval;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Deals rows into folds so that each fold has about its share of every class. */
final class Folds {
    private Folds() {}

    /** Returns each row's fold: the rows are shuffled, sorted by class, and dealt out in turn. */
    static int[] stratified(int[] classOfRow, int folds, SplittableRandom random) {
        if (classOfRow.length < folds) {
            throw new DataException(Messages.count(classOfRow.length, "row") + " cannot fill " + folds
                    + " folds; use fewer with option `folds`");
        }
        List<Integer> order = Arrays.stream(Seeds.permutation(classOfRow.length, random))
                .boxed()
                .sorted(Comparator.comparingInt(row -> classOfRow[row]))
                .toList();
        int[] foldOfRow = new int[classOfRow.length];
        for (int place = 0; place < order.size(); place++) {
            foldOfRow[order.get(place)] = place % folds;
        }
        return foldOfRow;
    }

    /** Returns each row's fold, with groups kept whole: the large first, each goes where its classes are scarcest. */
    static int[] grouped(int[] classOfRow, List<String> groupOfRow, int folds, SplittableRandom random) {
        Map<String, List<Integer>> members = new LinkedHashMap<>();
        for (int row = 0; row < classOfRow.length; row++) {
            members.computeIfAbsent(groupOfRow.get(row), group -> new ArrayList<>())
                    .add(row);
        }
        if (members.size() < folds) {
            throw new DataException(Messages.count(members.size(), "group") + " cannot fill " + folds
                    + " folds, since rows of one group or id stay together; use fewer with option `folds`");
        }
        List<List<Integer>> groups = List.copyOf(members.values());
        // Sizes are jittered, or groups that all differ in size would give the same folds in every repeat.
        double[] jitteredSizes = groups.stream()
                .mapToDouble(group -> group.size() * random.nextDouble(1, 3))
                .toArray();
        List<List<Integer>> order = IntStream.range(0, groups.size())
                .boxed()
                .sorted(Comparator.comparingDouble(group -> -jitteredSizes[group]))
                .map(groups::get)
                .toList();

        int[] classSizes = new int[Arrays.stream(classOfRow).max().orElse(0) + 1];
        Arrays.stream(classOfRow).forEach(c -> classSizes[c]++);
        double[][] shareHeld = new double[folds][classSizes.length];
        int[] foldSizes = new int[folds];
        int[] foldOfRow = new int[classOfRow.length];
        for (List<Integer> group : order) {
            Comparator<Integer> byCrowding = Comparator.comparingDouble(fold -> group.stream()
                    .mapToDouble(row -> shareHeld[fold][classOfRow[row]])
                    .sum());
            // An empty fold is least crowded and smallest, so none stays empty.
            int chosen = IntStream.range(0, folds)
                    .boxed()
                    .min(byCrowding.thenComparingInt(fold -> foldSizes[fold]))
                    .orElseThrow();
            for (int row : group) {
                foldOfRow[row] = chosen;
                shareHeld[chosen][classOfRow[row]] += 1.0 / classSizes[classOfRow[row]];
                foldSizes[chosen]++;
            }
        }
        return foldOfRow;
    }
}
