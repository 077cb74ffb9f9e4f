package dev.ansatz.oscillators.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Groups;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Measures how well the groups of a neighbour graph hold a random walk. A group is metastable if a walk mixes within it
 * long before it escapes. Its ratio ρ is the escape time over the mixing time. A piece cut from an even cloud has a
 * small ρ whatever its size, so partitions of different scales can be compared.
 *
 * <p>A group's margin is exp(−2/ρ) − exp(−2/ρ₀). The exponential is the chance that a walk stays for twice the mixing
 * time, and ρ₀ is what a piece of a cloud reaches by chance.
 */
public final class Metastability {
    /** With n rows in a group, ρ₀ = CHANCE · growth · (1 + SAMPLING / √n). */
    private static final double CHANCE = 1.25;

    private static final double SAMPLING = 2;
    private static final int LARGEST_CLUMP = 20;
    /**
     * A chance clump has at least this many times fewer rows than the group beside it, and its ρ is under this many
     * times that ratio of rows.
     */
    private static final double FRINGE = 8;

    private final int[] groups;
    private final double[] shares;
    private final double[] survival;
    private final double[] survivalByChance;

    /** Measures groups with labels from 0. */
    public Metastability(NeighbourGraph graph, int[] groups, Run run) {
        int[][] members = GroupCouplings.members(groups);
        this.groups = groups;
        this.shares = new double[members.length];
        this.survival = new double[members.length];
        this.survivalByChance = new double[members.length];
        double[] rows = Arrays.stream(members)
                .mapToDouble(group ->
                        Arrays.stream(group).map(m -> graph.counts()[m]).sum())
                .toArray();
        CouplingMatrix between = GroupCouplings.between(graph.couplings(Double.POSITIVE_INFINITY), groups);
        for (int group = 0; group < members.length; group++) {
            run.checkCancelled();
            int size = members[group].length;
            double ratio = ratio(graph, members[group]);
            survival[group] = Math.exp(-2 / ratio);
            survivalByChance[group] = Math.exp(-2 / (CHANCE * graph.growth() * (1 + SAMPLING / Math.sqrt(size))));
            double outnumbered = rows[mostLinked(between, group)] / rows[group];
            boolean clump = size <= LARGEST_CLUMP && outnumbered >= FRINGE && ratio < FRINGE * outnumbered;
            shares[group] = clump ? 0 : rows[group];
        }
        double counted = Arrays.stream(shares).sum();
        Arrays.setAll(shares, group -> shares[group] / counted);
    }

    /** Returns each row's group. */
    public int[] groups() {
        return groups;
    }

    /** Returns the number of groups, without chance clumps. */
    public int count() {
        return (int) Arrays.stream(shares).filter(share -> share > 0).count();
    }

    /** Returns the rows of chance clumps: small groups in the fringe of a large one. No figure counts them. */
    public int[] fringeRows() {
        return IntStream.range(0, groups.length)
                .filter(m -> shares[groups[m]] == 0)
                .toArray();
    }

    /** Returns Σ −p ln p · margin over the groups, with their shares p of the rows. One group scores 0. */
    public double score() {
        return IntStream.range(0, shares.length)
                .mapToDouble(group -> entropyTerm(group) * (survival[group] - survivalByChance[group]))
                .sum();
    }

    /** Returns the score over the entropy Σ −p ln p: how clear two or more groups are, whatever their number. */
    public double meanMargin() {
        return score()
                / IntStream.range(0, shares.length)
                        .mapToDouble(this::entropyTerm)
                        .sum();
    }

    /** Returns the margins of some groups as a share of the largest possible, which groups without links have. */
    public double clarity(int[] chosen) {
        return Arrays.stream(chosen)
                        .mapToDouble(group -> entropyTerm(group) * (survival[group] - survivalByChance[group]))
                        .sum()
                / Arrays.stream(chosen)
                        .mapToDouble(group -> entropyTerm(group) * (1 - survivalByChance[group]))
                        .sum();
    }

    /** Returns the groups, without chance clumps, that have most of their rows among these. */
    public int[] groupsWithin(int[] rows) {
        int[] sizes = Groups.sizes(groups);
        int[] inside = new int[sizes.length];
        Arrays.stream(rows).forEach(m -> inside[groups[m]]++);
        return IntStream.range(0, sizes.length)
                .filter(group -> shares[group] > 0 && 2 * inside[group] > sizes[group])
                .toArray();
    }

    private double entropyTerm(int group) {
        return shares[group] > 0 ? -shares[group] * Math.log(shares[group]) : 0;
    }

    /** Returns the group with which one shares the most weight, or itself if it has no links. */
    private static int mostLinked(CouplingMatrix between, int group) {
        CouplingMatrix.StoredRow row = between.row(group);
        return IntStream.range(0, row.length())
                .boxed()
                .max(Comparator.comparingDouble(row::weight))
                .map(row::other)
                .orElse(group);
    }

    /**
     * Returns ρ for members in rising order. The escape rate is the lowest eigenvalue of the normalised Laplacian
     * when links out of the group absorb the walk. The mixing rate is the second lowest when they reflect it.
     */
    static double ratio(NeighbourGraph graph, int[] members) {
        AdjacencyMatrix inside = graph.links().among(members);
        double[] kept = inside.absoluteRowSums();
        double[] all = Arrays.stream(members)
                .mapToDouble(graph.links()::absoluteRowSum)
                .toArray();
        if (Arrays.equals(kept, all)) {
            return Double.POSITIVE_INFINITY;
        }
        double[] rootDegrees = Arrays.stream(members)
                .mapToDouble(m -> Math.sqrt(graph.degrees()[m]))
                .toArray();
        double escapeRate = Lanczos.lowestEigenvalue(new Laplacian(inside, all, rootDegrees)::apply, rootDegrees);
        return (members.length == 1 ? 1 : mixingRate(new Laplacian(inside, kept, rootDegrees), rootDegrees))
                / escapeRate;
    }

    /**
     * Returns the second lowest eigenvalue of the Laplacian. The lowest belongs to the roots of the degrees, and is
     * deflated by shifting it from 0 to 2.
     */
    private static double mixingRate(Laplacian reflecting, double[] rootDegrees) {
        Arithmetic arithmetic = Arithmetic.scalar();
        int size = rootDegrees.length;
        double volume = arithmetic.dot(rootDegrees, 0, rootDegrees, 0, size);
        return Lanczos.lowestEigenvalue(
                (vector, image) -> {
                    reflecting.apply(vector, image);
                    arithmetic.addScaled(
                            2 * arithmetic.dot(vector, 0, rootDegrees, 0, size) / volume,
                            rootDegrees,
                            0,
                            image,
                            0,
                            size);
                },
                Seeds.stream(0, 0).doubles(size, -1, 1).toArray());
    }

    /** The normalised Laplacian K^(−1/2) (diag(outflows) − W) K^(−1/2), with the degrees K. */
    private static final class Laplacian {
        private final AdjacencyMatrix links;
        private final double[] outflows;
        private final double[] rootDegrees;
        private final double[] scaled;

        Laplacian(AdjacencyMatrix links, double[] outflows, double[] rootDegrees) {
            this.links = links;
            this.outflows = outflows;
            this.rootDegrees = rootDegrees;
            this.scaled = new double[rootDegrees.length];
        }

        void apply(double[] vector, double[] image) {
            Arrays.setAll(scaled, m -> vector[m] / rootDegrees[m]);
            for (int m = 0; m < rootDegrees.length; m++) {
                double sum = outflows[m] * scaled[m];
                for (int i = links.starts()[m]; i < links.starts()[m + 1]; i++) {
                    sum -= links.weights()[i] * scaled[links.others()[i]];
                }
                image[m] = sum / rootDegrees[m];
            }
        }
    }
}
