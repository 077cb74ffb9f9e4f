package dev.ansatz.revenue.internal.forest;

/** What the splits of a tree lower. It looks at one node at a time. */
abstract sealed class Impurity permits GiniImpurity, SquaredError {
    final Bootstrap sample;
    final int minLeaf;

    /** The node's number of rows, each counted as often as it was drawn. */
    int weight;

    /**
     * A place to cut sorted rows, or bins.
     *
     * @param leftSize the number of distinct rows or of bins before it, or 0 if no cut is allowed
     * @param gain by how much the cut lowers the impurity
     */
    record Cut(int leftSize, double gain) {}

    Impurity(Bootstrap sample, int minLeaf) {
        this.sample = sample;
        this.minLeaf = minLeaf;
    }

    /** Returns the number of values in a leaf. */
    abstract int outputs();

    /** Turns to the node with this range of the sample. */
    abstract void enter(int from, int to);

    /** Writes what the node would predict as a leaf. */
    abstract void predict(double[] values, int at);

    /** Returns the best cut between two ranks, given the node's entries from a {@link RankSort}. */
    abstract Cut bestCut(long[] sorted, int size);

    /** Returns the best cut between two bins of the node with this range of the sample. */
    abstract Cut bestCut(RankBins bins, int from, int to);

    /** Tells whether a cut may follow an entry, if the rows up to it have this weight. */
    final boolean allowsCut(long[] sorted, int index, int leftWeight) {
        return RankSort.rankOf(sorted[index]) != RankSort.rankOf(sorted[index + 1]) && leavesEnough(leftWeight);
    }

    final boolean leavesEnough(int leftWeight) {
        return leftWeight >= minLeaf && weight - leftWeight >= minLeaf;
    }
}
