package dev.ansatz.core.baseline.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.KnnModel;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Margins;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.math.NearestRows;
import dev.ansatz.core.toolkit.math.NeighbourScan;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The one implementation of {@link KnnModel}. It searches by brute force, with a {@link NeighbourScan}. */
public final class Neighbors implements KnnModel {
    private static final int STORED_BLOCK = 2048;

    /** The queries that are explained at a time, which bounds the memory for their neighbours in every class. */
    private static final int EXPLAINED_BLOCK = 4096;

    private final LabeledData rows;
    private final int k;
    private final FitReport report;
    private final Frame frame;
    private final int[] labels;

    /** Stores the rows, of which k vote. */
    public Neighbors(LabeledData rows, int k, FitReport report) {
        this.rows = rows;
        this.k = k;
        this.report = report;
        this.frame = Frame.of(rows.features()).exact(rows.features());
        this.labels = rows.classIndices();
    }

    @Override
    public Matrix scores(Matrix queries, Run run) {
        Matrices.requireUsable(queries, featureNames());
        List<NearestRows> found = search(queries.view(), 0, new int[labels.length], 1, run);
        Block votes = Block.zeros(queries.rows(), classes().size());
        for (int query = 0; query < queries.rows(); query++) {
            for (int rank = 0; rank < k; rank++) {
                votes.add(query, labels[found.get(query).index(0, rank)], 1);
            }
        }
        return Matrix.of(votes.rows(), votes.columns(), (query, c) -> votes.get(query, c) / k);
    }

    @Override
    public Explanations explain(Matrix queries, Run run) {
        Matrices.requireUsable(queries, featureNames());
        Block contributions = Block.zeros(queries.rows(), queries.columns());
        Block references = queries.view().copy();
        int[] rivals = new int[queries.rows()];
        for (int first = 0; first < queries.rows(); first += EXPLAINED_BLOCK) {
            Block some = queries.view().rowsFrom(first, EXPLAINED_BLOCK);
            List<NearestRows> found = search(some, first, labels, classes().size(), run);
            for (int query = first; query < first + some.rows(); query++) {
                rivals[query] = explainRow(found.get(query - first), query, references, contributions);
            }
        }
        return new Explanations(
                Matrix.wrap(contributions),
                Optional.of(Matrix.wrap(references)),
                List.of(Explanations.detail(Explanations.RIVAL, classes(), rivals)));
    }

    /**
     * Fills in a query's contributions, and returns its rival. The reference starts as the query, and becomes the point
     * halfway between the means of the two classes' k nearest rows.
     */
    private int explainRow(NearestRows nearest, int query, Block references, Block contributions) {
        int[] votes = nearest.votes();
        int winner = 0;
        for (int c = 1; c < votes.length; c++) {
            winner = votes[c] > votes[winner] ? c : winner;
        }
        int rival = winner == 0 ? 1 : 0;
        for (int c = rival + 1; c < votes.length; c++) {
            boolean nearer = votes[c] == votes[rival] && nearest.distance(c, 0) < nearest.distance(rival, 0);
            rival = c != winner && (votes[c] > votes[rival] || nearer) ? c : rival;
        }
        double[] own = Matrices.meanRow(rows.features().view().selectRows(nearest.indices(winner)));
        double[] other = Matrices.meanRow(rows.features().view().selectRows(nearest.indices(rival)));
        for (int j = 0; j < own.length; j++) {
            double halfway = (own[j] + other[j]) / 2;
            contributions.set(query, j, 2 * (own[j] - other[j]) * (references.get(query, j) - halfway));
            references.set(query, j, halfway);
        }
        int rank = (votes[winner] + votes[rival]) / 2;
        double lead = nearest.distance(rival, rank) - nearest.distance(winner, rank);
        boolean decided = votes[winner] > votes[rival] && Double.isFinite(lead);
        Margins.complete(contributions, query, decided ? lead * frame.unit() * frame.unit() : 0);
        return rival;
    }

    /** Finds each query's nearest rows in each group. An error counts the queries from {@code firstRow}. */
    private List<NearestRows> search(Block queries, int firstRow, int[] groupOf, int groups, Run run) {
        Block inFrame = frame.enter(queries);
        double[] norms = Frame.requireInReach(Arithmetic.scalar().squaredNorms(inFrame), firstRow);
        List<NearestRows> found = Stream.generate(() -> new NearestRows(groups, k))
                .limit(queries.rows())
                .toList();
        for (int first = 0; first < rows.size(); first += STORED_BLOCK) {
            Block stored = frame.enter(rows.features().view().rowsFrom(first, STORED_BLOCK));
            int[] indices = IntStream.range(first, first + stored.rows()).toArray();
            NeighbourScan search = new NeighbourScan(stored, indices, groupOf);
            Span.forEach(
                    run,
                    queries.rows(),
                    // Each span has its own buffer, so it should be worth one.
                    0.2 * stored.rows() * stored.columns(),
                    span -> search.search(inFrame, norms, span, found));
            run.report("nearest neighbours", first, rows.size());
        }
        return found;
    }

    @Override
    public int k() {
        return k;
    }

    @Override
    public LabeledData rows() {
        return rows;
    }

    @Override
    public List<String> classes() {
        return rows.classes();
    }

    @Override
    public List<String> featureNames() {
        return rows.space().names();
    }

    @Override
    public FitReport report() {
        return report;
    }
}
