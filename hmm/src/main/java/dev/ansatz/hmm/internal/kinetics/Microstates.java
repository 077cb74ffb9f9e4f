package dev.ansatz.hmm.internal.kinetics;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.KMeans;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.MetastableSets;
import dev.ansatz.hmm.internal.inference.EmissionLikelihoods;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * The trajectories as paths through many small states: their symbols, or else clusters of their rows. The slowest
 * eigenvectors of the transitions between those show the metastable sets, even ones that hold few rows.
 *
 * @param paths each row's microstate. A row without values repeats the one before it.
 * @param count the number of microstates
 */
record Microstates(List<int[]> paths, int count) {
    private static final int CLUSTERS = 50;
    private static final int CLUSTERED_ROWS = 3000;

    /** The eigenvectors of more microstates would take longer than the fits. */
    private static final int MOST_MICROSTATES = 1000;

    /** Takes one column of symbols, or any numbers. */
    static Microstates of(Sequences data, boolean symbols, long seed, Run run) {
        Map<Double, Integer> numbers = new HashMap<>();
        ToIntFunction<double[]> microstate = symbols
                ? row -> numbers.computeIfAbsent(row[0] + 0.0, any -> numbers.size())
                : nearestCluster(data, seed, run);
        List<int[]> paths = new ArrayList<>();
        for (int s = 0; s < data.size(); s++) {
            int[] path = new int[data.get(s).rows()];
            for (int step = 0; step < path.length; step++) {
                double[] row = data.get(s).row(step);
                path[step] = EmissionLikelihoods.isBlank(row, 0, row.length)
                        ? path[Math.max(0, step - 1)]
                        : microstate.applyAsInt(row);
            }
            paths.add(path);
        }
        return new Microstates(paths, symbols ? numbers.size() : CLUSTERS);
    }

    /** Returns each row's metastable set at a lag, if there are this many. */
    Optional<List<int[]>> lumped(int sets, int lag) {
        if (count > MOST_MICROSTATES) {
            return Optional.empty();
        }
        double[][] pairs = new double[count][count];
        for (int[] path : paths) {
            for (int step = lag; step < path.length; step++) {
                pairs[path[step - lag]][path[step]]++;
                pairs[path[step]][path[step - lag]]++;
            }
        }
        int[] used = IntStream.range(0, count)
                .filter(state -> Arrays.stream(pairs[state]).sum() > 0)
                .toArray();
        return MetastableSets.of(Matrix.of(pairs).select(used, used), sets).map(found -> {
            int[] setOf = new int[count];
            IntStream.range(0, used.length).forEach(i -> setOf[used[i]] = found.setOfState()[i]);
            return paths.stream()
                    .map(path -> Arrays.stream(path).map(state -> setOf[state]).toArray())
                    .toList();
        });
    }

    private static ToIntFunction<double[]> nearestCluster(Sequences data, long seed, Run run) {
        FeatureStatistics statistics = FeatureStatistics.of(data);
        int stride = (int) (1 + data.steps() / CLUSTERED_ROWS);
        Matrix sample = Matrix.of(IntStream.range(0, data.size())
                .mapToObj(data::get)
                .flatMap(rows -> IntStream.iterate(0, step -> step < rows.rows(), step -> step + stride)
                        .mapToObj(rows::row))
                .map(row -> IntStream.range(0, row.length)
                        .mapToDouble(j -> Double.isNaN(row[j]) ? 0 : statistics.standardized(j, row[j]))
                        .toArray())
                .toArray(double[][]::new));
        Matrix centres = KMeans.cluster(sample, Math.min(CLUSTERS, sample.rows()), Seeds.stream(seed, 0), run.silent())
                .centres();
        return row -> {
            double[] closeness = new double[centres.rows()];
            for (int j = 0; j < row.length; j++) {
                double value = statistics.standardized(j, row[j]);
                for (int cluster = 0; cluster < closeness.length && !Double.isNaN(value); cluster++) {
                    closeness[cluster] -= (value - centres.get(cluster, j)) * (value - centres.get(cluster, j));
                }
            }
            return Block.of(closeness, 0, 1, closeness.length).largestIn(0);
        };
    }
}
