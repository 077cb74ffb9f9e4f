package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.Run;
import dev.ansatz.core.internal.Seeds;
import dev.ansatz.core.internal.Statistics;
import dev.ansatz.core.internal.numeric.Matrices;
import dev.ansatz.core.linalg.Matrix;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Finds the isolated rows: those with the lowest mean kernel value to random others. */
final class Trimming {
    private static final int REFERENCES = 1000;

    /** So many references show well enough which rows are nowhere near the cut, and those are not looked at again. */
    private static final int FEW_REFERENCES = 96;

    private static final double LEAST_SHARE = 0.05;

    private Trimming() {}

    /** Returns the rows to keep. A little more than ν is dropped, since some of those will fall inside the boundary. */
    static int[] keep(Matrix rows, double nu, double sigma, SplittableRandom random, Run run) {
        double share = Math.min(Math.max(LEAST_SHARE, 1.25 * nu), (1 + nu) / 2);
        int dropped = Math.min(rows.rows() - 1, (int) Math.ceil(share * rows.rows()));
        int[] doubtful = IntStream.range(0, rows.rows()).toArray();
        if (rows.rows() > 10 * REFERENCES && share < 0.2) {
            doubtful = lowest(density(rows, rows, FEW_REFERENCES, sigma, random, run), 3 * dropped);
        }
        double[] density = density(rows.selectRows(doubtful), rows, REFERENCES, sigma, random, run);
        BitSet isDropped = new BitSet();
        for (int index : lowest(density, dropped)) {
            isDropped.set(doubtful[index]);
        }
        return IntStream.range(0, rows.rows())
                .filter(row -> !isDropped.get(row))
                .toArray();
    }

    private static double[] density(Matrix at, Matrix rows, int count, double sigma, SplittableRandom random, Run run) {
        List<Term> references = Arrays.stream(Seeds.sample(rows.rows(), count, random))
                .mapToObj(row -> Term.ofRow(rows.row(row), row))
                .toList();
        double[] ones = DoubleStream.generate(() -> 1).limit(references.size()).toArray();
        return new Expansion(references, ones, sigma).at(Matrices.view(at), run);
    }

    /** Rows that tie at the cut all stay: of two equal rows, neither is the odder. */
    private static int[] lowest(double[] values, int count) {
        double cut = count < values.length ? Statistics.ranked(values, count) : Double.POSITIVE_INFINITY;
        return IntStream.range(0, values.length).filter(i -> values[i] < cut).toArray();
    }
}
