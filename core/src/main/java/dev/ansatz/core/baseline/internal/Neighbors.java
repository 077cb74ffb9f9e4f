package dev.ansatz.core.baseline.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.KnnModel;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Distances;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The one implementation of {@link KnnModel}. It searches by brute force, as matrix products. */
public final class Neighbors implements KnnModel {
    private static final int STORED_BLOCK = 1024;
    private static final int QUERY_BLOCK = 64;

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
        Arithmetic arithmetic = Arithmetic.forJob(2.0 * queries.rows() * queries.columns() * rows.size());
        Block inFrame = frame.enter(queries.view());
        double[] norms = Frame.requireInReach(arithmetic.squaredNorms(inFrame), 0);
        List<Nearest> found =
                Stream.generate(() -> new Nearest(k)).limit(queries.rows()).toList();
        for (int first = 0; first < rows.size(); first += STORED_BLOCK) {
            int firstStored = first;
            Distances toStored =
                    new Distances(arithmetic, frame.enter(rows.features().view().rowsFrom(first, STORED_BLOCK)));
            Parallel.forEach(run, (queries.rows() + QUERY_BLOCK - 1) / QUERY_BLOCK, block -> {
                int firstQuery = block * QUERY_BLOCK;
                Block distances = toStored.of(inFrame.rowsFrom(firstQuery, QUERY_BLOCK), norms, firstQuery);
                for (int query = 0; query < distances.rows(); query++) {
                    found.get(firstQuery + query).consider(distances, query, firstStored);
                }
            });
            run.report("nearest neighbours", first, rows.size());
        }
        Block votes = Block.zeros(queries.rows(), classes().size());
        for (int query = 0; query < queries.rows(); query++) {
            for (int stored : found.get(query).indices) {
                votes.add(query, labels[stored], 1);
            }
        }
        return Matrix.of(votes.rows(), votes.columns(), (query, c) -> votes.get(query, c) / k);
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

    /** The nearest rows so far, the nearest first. */
    private static final class Nearest {
        private final double[] distances;
        private final int[] indices;

        Nearest(int k) {
            distances = new double[k];
            indices = new int[k];
            Arrays.fill(distances, Double.POSITIVE_INFINITY);
        }

        void consider(Block table, int row, int firstIndex) {
            int last = distances.length - 1;
            for (int column = 0; column < table.columns(); column++) {
                double distance = table.get(row, column);
                if (distance < distances[last]) {
                    int place = last;
                    for (; place > 0 && distances[place - 1] > distance; place--) {
                        distances[place] = distances[place - 1];
                        indices[place] = indices[place - 1];
                    }
                    distances[place] = distance;
                    indices[place] = firstIndex + column;
                }
            }
        }
    }
}
