package dev.ansatz.oscillators.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Groups;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * How well the groups of a neighbour graph hold a random walk. A group is metastable if a walk spreads over it long
 * before it leaves. Its ratio ρ is the time to leave over the time to spread. A piece cut from an even cloud has a
 * small ρ whatever its size, so partitions of different scales can be compared.
 *
 * <p>A group's margin is exp(−2/ρ) − exp(−2/ρ₀). The exponential is the chance that a walk stays for twice the time to
 * spread, and ρ₀ is what a piece of a cloud reaches by chance.
 */
public final class Metastability {
    /** With n rows in a group, ρ₀ = CHANCE · growth · (1 + SAMPLING / √n). */
    private static final double CHANCE = 1.25;

    private static final double SAMPLING = 2;
    private static final int LARGEST_CLUMP = 20;
    /** A clump has this many times fewer rows than the group beside it, and ρ under this many times that factor. */
    private static final double FRINGE = 8;

    private final int[] groups;
    private final double[] shares;
    private final double[] stays;
    private final double[] staysByChance;

    /** Measures groups with labels from 0. */
    public Metastability(NeighbourGraph graph, int[] groups, Run run) {
        int[][] members = GroupCouplings.members(groups);
        this.groups = groups;
        this.shares = new double[members.length];
        this.stays = new double[members.length];
        this.staysByChance = new double[members.length];
        double[] rows = Arrays.stream(members)
                .mapToDouble(group ->
                        Arrays.stream(group).map(m -> graph.counts()[m]).sum())
                .toArray();
        CouplingMatrix between = GroupCouplings.between(graph.couplings(Double.POSITIVE_INFINITY), groups);
        for (int group = 0; group < members.length; group++) {
            run.checkCancelled();
            int size = members[group].length;
            double ratio = ratio(graph, members[group]);
            stays[group] = Math.exp(-2 / ratio);
            staysByChance[group] = Math.exp(-2 / (CHANCE * graph.growth() * (1 + SAMPLING / Math.sqrt(size))));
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
    public int[] strays() {
        return IntStream.range(0, groups.length)
                .filter(m -> shares[groups[m]] == 0)
                .toArray();
    }

    /** Returns Σ −p ln p · margin over the groups, with their shares p of the rows. One group scores 0. */
    public double score() {
        return IntStream.range(0, shares.length)
                .mapToDouble(group -> information(group) * (stays[group] - staysByChance[group]))
                .sum();
    }

    /** Returns the score over the entropy Σ −p ln p: how clear two or more groups are, whatever their number. */
    public double meanMargin() {
        return score()
                / IntStream.range(0, shares.length)
                        .mapToDouble(this::information)
                        .sum();
    }

    /** Returns the margins of some groups as a share of the largest possible, which groups without links have. */
    public double clarity(int[] chosen) {
        return Arrays.stream(chosen)
                        .mapToDouble(group -> information(group) * (stays[group] - staysByChance[group]))
                        .sum()
                / Arrays.stream(chosen)
                        .mapToDouble(group -> information(group) * (1 - staysByChance[group]))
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

    private double information(int group) {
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
     * Returns ρ for members in rising order. The rate of leaving is the lowest eigenvalue of the normalised Laplacian
     * when links out of the group absorb the walk. The rate of spreading is the second lowest when they reflect it.
     */
    static double ratio(NeighbourGraph graph, int[] members) {
        AdjacencyMatrix inside = graph.links().among(members);
        double[] kept = inside.sumsOfSizes();
        double[] all =
                Arrays.stream(members).mapToDouble(graph.links()::sumOfSizes).toArray();
        if (Arrays.equals(kept, all)) {
            return Double.POSITIVE_INFINITY;
        }
        double[] roots = Arrays.stream(members)
                .mapToDouble(m -> Math.sqrt(graph.degrees()[m]))
                .toArray();
        double leaving = Lanczos.lowestEigenvalue(new Laplacian(inside, all, roots)::apply, roots);
        return (members.length == 1 ? 1 : spreading(new Laplacian(inside, kept, roots), roots)) / leaving;
    }

    /** The lowest eigenvector is known: the roots of the degrees. Its eigenvalue is shifted from 0 to 2. */
    private static double spreading(Laplacian reflecting, double[] roots) {
        Arithmetic arithmetic = Arithmetic.scalar();
        int size = roots.length;
        double volume = arithmetic.dot(roots, 0, roots, 0, size);
        return Lanczos.lowestEigenvalue(
                (vector, image) -> {
                    reflecting.apply(vector, image);
                    arithmetic.addScaled(
                            2 * arithmetic.dot(vector, 0, roots, 0, size) / volume, roots, 0, image, 0, size);
                },
                Seeds.stream(0, 0).doubles(size, -1, 1).toArray());
    }

    /** The matrix K^(−1/2) (diag(outflows) − W) K^(−1/2), with the degrees K. */
    private static final class Laplacian {
        private final AdjacencyMatrix links;
        private final double[] outflows;
        private final double[] roots;
        private final double[] scaled;

        Laplacian(AdjacencyMatrix links, double[] outflows, double[] roots) {
            this.links = links;
            this.outflows = outflows;
            this.roots = roots;
            this.scaled = new double[roots.length];
        }

        void apply(double[] vector, double[] image) {
            Arrays.setAll(scaled, m -> vector[m] / roots[m]);
            for (int m = 0; m < roots.length; m++) {
                double sum = outflows[m] * scaled[m];
                for (int i = links.starts()[m]; i < links.starts()[m + 1]; i++) {
                    sum -= links.weights()[i] * scaled[links.others()[i]];
                }
                image[m] = sum / roots[m];
            }
        }
    }
}
