package dev.ansatz.oscillators;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Groups;
import dev.ansatz.oscillators.internal.GroupCouplings;
import dev.ansatz.oscillators.internal.Metastability;
import dev.ansatz.oscillators.internal.NeighbourGraph;
import dev.ansatz.oscillators.internal.HenzeZirkler;
import dev.ansatz.oscillators.internal.SparseCouplings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Chooses the scale at which rows are grouped. The oscillators group the neighbour graph for walks of growing length,
 * from small pieces up to whole connected parts, and the length with the most {@link Metastability metastable} groups
 * wins.
 */
final class WalkLengthSearch {
    /** The shortest walk gives groups of about so many rows. */
    private static final double SMALLEST_GROUP = 8;

    private static final double SHORTEST_AT_MOST = 0.125;
    private static final double LONGEST = 1e6;
    /** Above so many rows, the trials skip splitting, and the length doubles at each instead of every second. */
    private static final int MANY_ROWS = 5000;
    /** The lengths tried side by side. It is fixed, so that the threads change nothing. */
    private static final int BATCH = 4;
    /** Scores within this share of the best belong to the same groups, but for a few rows. */
    private static final double PLATEAU = 0.02;

    /** Pieces of less clarity turn up by chance in a Gaussian cloud of few columns. */
    private static final double CLEAR = 0.7;

    private static final int FEW_COLUMNS = 5;
    /** Of fewer rows, even clear groups pass for one Gaussian. */
    private static final int FEWEST_TO_TEST = 31;

    private static final double SIGNIFICANCE = 0.01;

    /** The same groups differ by up to this factor in their margin when the columns are scaled. */
    private static final double CLEARER = 1.1;

    private WalkLengthSearch() {}

    /** The couplings of the best length, with the score and mean margin of their groups: 0 if none stand out. */
    record Choice(SparseCouplings couplings, double score, double margin) {
        boolean beats(Choice other) {
            return score > other.score && margin > CLEARER * other.margin;
        }
    }

    private record Trial(double length, Metastability result) {
        double score() {
            return result.score();
        }
    }

    static Choice choose(Matrix distinct, int[] counts, Run run) {
        NeighbourGraph graph = NeighbourGraph.of(distinct, counts, run);
        List<Trial> trials = trials(graph, run);
        Trial best = best(trials, Integer.MAX_VALUE).orElseThrow();
        Optional<Trial> coarser = best(trials, best.result().count());
        while (coarser.isPresent()
                && splitsByChance(best.result(), coarser.get().result(), distinct)) {
            best = coarser.get();
            coarser = best(trials, best.result().count());
        }
        if (best.score() <= 0) {
            return new Choice(graph.couplings(Double.POSITIVE_INFINITY), 0, 0);
        }
        Trial safest = safest(trials, best);
        return new Choice(
                graph.couplings(safest.length(), safest.result().strays()),
                best.score(),
                best.result().meanMargin());
    }

    /** Returns the trials by rising length. The last is the endless walk, whose groups are the connected parts. */
    private static List<Trial> trials(NeighbourGraph graph, Run run) {
        int[] parts = GroupCouplings.connectedParts(graph.couplings(Double.POSITIVE_INFINITY), new int[graph.size()]);
        double shortest = Math.min(SHORTEST_AT_MOST, SMALLEST_GROUP / graph.size());
        double factor = graph.size() > MANY_ROWS ? 2 : Math.sqrt(2);
        List<Trial> trials = new ArrayList<>();
        Trial last;
        do {
            int first = trials.size();
            trials.addAll(Parallel.fits(
                    run,
                    "walk lengths",
                    BATCH,
                    (step, inner) -> trial(graph, shortest * Math.pow(factor, first + step), inner)));
            last = trials.get(trials.size() - 1);
        } while (last.result().count() > Groups.sizes(parts).length && last.length() < LONGEST);
        trials.add(new Trial(Double.POSITIVE_INFINITY, new Metastability(graph, parts, run)));
        return trials;
    }

    private static Trial trial(NeighbourGraph graph, double length, Run run) {
        MultilevelSearch search = new MultilevelSearch(Dynamics.DEFAULTS, Seeds.stream(0, 0), run);
        SparseCouplings couplings = graph.couplings(length);
        int[] groups = graph.size() > MANY_ROWS ? search.groupWithoutSplitting(couplings) : search.group(couplings);
        return new Trial(length, new Metastability(graph, groups, run));
    }

    private static Optional<Trial> best(List<Trial> trials, int fewerGroupsThan) {
        return trials.stream()
                .filter(trial -> trial.result().count() < fewerGroupsThan)
                .max(Comparator.comparingDouble(Trial::score));
    }

    /** In the middle of the lengths that give the same groups, any start of the oscillators finds those again. */
    private static Trial safest(List<Trial> trials, Trial best) {
        List<Trial> alike = trials.stream()
                .filter(trial -> trial.result().count() == best.result().count()
                        && trial.score() >= (1 - PLATEAU) * best.score())
                .toList();
        Trial longest = alike.get(alike.size() - 1);
        return Double.isInfinite(longest.length()) ? longest : alike.get(alike.size() / 2);
    }

    /** Tells whether the finer partition only cuts Gaussian clouds of the coarser one into unclear pieces. */
    private static boolean splitsByChance(Metastability finer, Metastability coarser, Matrix rows) {
        return rows.columns() <= FEW_COLUMNS
                && Arrays.stream(GroupCouplings.members(coarser.groups())).allMatch(members -> {
                    int[] pieces = finer.groupsWithin(members);
                    return pieces.length < 2
                            || (members.length >= FEWEST_TO_TEST
                                    && finer.clarity(pieces) < CLEAR
                                    && HenzeZirkler.pValue(rows.selectRows(members)) > SIGNIFICANCE);
                });
    }
}
