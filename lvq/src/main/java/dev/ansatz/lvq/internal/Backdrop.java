package dev.ansatz.lvq.internal;

import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.internal.Seeds;
import dev.ansatz.core.internal.arithmetic.Arithmetic;
import dev.ansatz.core.internal.arithmetic.Block;
import dev.ansatz.core.internal.numeric.Frame;
import dev.ansatz.core.internal.numeric.LeadingDirections;
import dev.ansatz.core.internal.numeric.Matrices;
import dev.ansatz.core.linalg.Matrix;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * What a model keeps of its training data, so that the prototypes can be shown against it. No row can be rebuilt from
 * it, unless the data has only two features.
 *
 * @param mean the mean row
 * @param classMeans the mean row of each class
 * @param directions two leading directions (one, for one feature): Ω's if there is an Ω, else the data's own
 * @param points some training rows, as coordinates along the directions from the mean
 * @param pointClasses the class of each point
 */
record Backdrop(double[] mean, Matrix classMeans, Matrix directions, Matrix points, int[] pointClasses) {
    private static final int POINTS = 600;
    private static final int FEWEST_POINTS_PER_CLASS = 20;
    private static final int DIGITS = 4;

    /** Takes the training rows, or a sample of them, and the means of all. */
    static Backdrop of(LabeledData data, Matrix classMeans, Frame frame, Optional<Matrix> omega) {
        Matrix rows = data.features();
        List<int[]> members = data.rowsByClass();
        int perClass = Math.max(FEWEST_POINTS_PER_CLASS, POINTS / members.size());
        int[] sampled = members.stream()
                .flatMapToInt(chosen -> Arrays.stream(Seeds.sample(chosen.length, perClass, Seeds.stream(0, 0)))
                        .map(i -> chosen[i]))
                .toArray();
        Block sample = frame.enter(Matrices.view(rows.selectRows(sampled)));

        Block directions = rows.columns() <= 2
                ? Matrices.view(Matrix.of(rows.columns(), rows.columns(), (i, j) -> i == j ? 1 : 0))
                : LeadingDirections.of(omega.map(Matrices::view).orElse(sample), 2);
        Block along = Arithmetic.scalar().product(sample, directions.transposed());
        Matrix points = Matrix.of(
                along.rows(),
                along.columns(),
                (i, j) -> new BigDecimal(frame.unit() * along.get(i, j), new MathContext(DIGITS)).doubleValue());
        int[] labels = data.classIndices();
        return new Backdrop(
                frame.origin(),
                classMeans,
                Matrices.freeze(directions),
                points,
                Arrays.stream(sampled).map(row -> labels[row]).toArray());
    }

    /** Returns the coordinates of other rows. */
    Matrix place(Matrix rows) {
        return Matrices.freeze(Arithmetic.scalar()
                .product(
                        Matrices.centred(Matrices.view(rows), mean, 1),
                        Matrices.view(directions).transposed()));
    }
}
