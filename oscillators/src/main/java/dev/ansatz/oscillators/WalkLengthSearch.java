package dev.ansatz.oscillators;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Groups;
import dev.ansatz.oscillators.internal.GroupCouplings;
import dev.ansatz.oscillators.internal.HenzeZirkler;
import dev.ansatz.oscillators.internal.Metastability;
import dev.ansatz.oscillators.internal.NeighbourGraph;
import dev.ansatz.oscillators.internal.SparseCouplings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Chooses the scale at which rows are grouped: the length of the random walk, or Markov time. The oscillators group the
 * neighbour graph for walks of growing length, from small pieces up to whole connected parts, and the length with the
 * most {@link Metastability metastable} groups wins.
 */
final class WalkLengthSearch {
    /** The shortest walk gives groups of about so many rows. */
    private static final double SMALLEST_GROUP = 8;

    private static final double SHORTEST_AT_MOST = 0.125;
    private static final double LONGEST = 1e6;
    /** Above this many rows the search skips splitting, and the length grows by a factor of 2 instead of √2. */
    private static final int MANY_ROWS = 5000;
    /** How many lengths are tried in parallel. It is fixed, so that the result does not depend on the threads. */
    private static final int BATCH = 4;
    /** Partitions whose scores are within this share of the best count as the same, but for a few rows. */
    private static final double PLATEAU = 0.02;

    /** The {@link Metastability#clarity} below which pieces turn up by chance in a Gaussian cloud of few columns. */
    private static final double CLEAR = 0.7;

    private static final int FEW_COLUMNS = 5;
    /** The fewest rows for the normality test. With fewer, even clear groups pass for one Gaussian. */
    private static final int FEWEST_TO_TEST = 31;

    private static final double SIGNIFICANCE = 0.01;

    /**
     * Scaled columns must raise the margin by this factor, since scaling alone changes that of the same groups by as
     * much.
     */
    private static final double CLEARER = 1.1;

    private WalkLengthSearch() {}

    /** The couplings of the best length, with the score and mean margin of their groups: 0 if none stand out. */
    record Choice(SparseCouplings couplings, double score, double margin) {
        boolean beats(Choice other) {
            return score > other.score && margin > CLEARER * other.margin;
        }
    }

    /** A walk length, with the metastability of the groups that it gives. */
    private record Candidate(double length, Metastability result) {
        double score() {
            return result.score();
        }
    }

    static Choice choose(Matrix distinct, int[] counts, Run run) {
        NeighbourGraph graph = NeighbourGraph.of(distinct, counts, run);
        List<Candidate> candidates = candidates(graph, run);
        Candidate best = best(candidates, Integer.MAX_VALUE).orElseThrow();
        Optional<Candidate> coarser = best(candidates, best.result().count());
        while (coarser.isPresent()
                && splitsByChance(best.result(), coarser.get().result(), distinct)) {
            best = coarser.get();
            coarser = best(candidates, best.result().count());
        }
        if (best.score() <= 0) {
            return new Choice(graph.couplings(Double.POSITIVE_INFINITY), 0, 0);
        }
        Candidate plateauMiddle = plateauMiddle(candidates, best);
        return new Choice(
                graph.couplings(plateauMiddle.length(), plateauMiddle.result().fringeRows()),
                best.score(),
                best.result().meanMargin());
    }

    /**
     * Returns the candidates by rising length. The last is the infinite walk, whose groups are the connected
     * components.
     */
    private static List<Candidate> candidates(NeighbourGraph graph, Run run) {
        int[] parts = GroupCouplings.connectedParts(graph.couplings(Double.POSITIVE_INFINITY), new int[graph.size()]);
        double shortest = Math.min(SHORTEST_AT_MOST, SMALLEST_GROUP / graph.size());
        double factor = graph.size() > MANY_ROWS ? 2 : Math.sqrt(2);
        List<Candidate> candidates = new ArrayList<>();
        Candidate last;
        do {
            int first = candidates.size();
            candidates.addAll(Parallel.fits(
                    run,
                    "walk lengths",
                    BATCH,
                    (step, inner) -> candidate(graph, shortest * Math.pow(factor, first + step), inner)));
            last = candidates.get(candidates.size() - 1);
        } while (last.result().count() > Groups.sizes(parts).length && last.length() < LONGEST);
        candidates.add(new Candidate(Double.POSITIVE_INFINITY, new Metastability(graph, parts, run)));
        return candidates;
    }

    private static Candidate candidate(NeighbourGraph graph, double length, Run run) {
        MultilevelSearch search = new MultilevelSearch(Dynamics.DEFAULTS, Seeds.stream(0, 0), run);
        SparseCouplings couplings = graph.couplings(length);
        int[] groups = graph.size() > MANY_ROWS ? search.groupWithoutSplitting(couplings) : search.group(couplings);
        return new Candidate(length, new Metastability(graph, groups, run));
    }

    private static Optional<Candidate> best(List<Candidate> candidates, int fewerGroupsThan) {
        return candidates.stream()
                .filter(candidate -> candidate.result().count() < fewerGroupsThan)
                .max(Comparator.comparingDouble(Candidate::score));
    }

    /**
     * Returns the middle of the lengths that give the best groups, since there any start of the oscillators finds them
     * again.
     */
    private static Candidate plateauMiddle(List<Candidate> candidates, Candidate best) {
        List<Candidate> alike = candidates.stream()
                .filter(candidate -> candidate.result().count() == best.result().count()
                        && candidate.score() >= (1 - PLATEAU) * best.score())
                .toList();
        Candidate longest = alike.get(alike.size() - 1);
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
