package dev.ansatz.competition.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.List;

/**
 * Scales the user's rows to the detectors' inputs, and may split them by sign.
 *
 * @param names the features
 * @param splitSigns whether the positive parts are followed by the negative ones
 * @param nonNegative whether a negative input is refused
 * @param unit the divisor of every value: the training mean of each row's largest magnitude. The constants of the
 *     learning rules assume this scale.
 */
record InputScaling(List<String> names, boolean splitSigns, boolean nonNegative, double unit) {
    static InputScaling fit(UnlabeledData data, boolean splitSigns, boolean nonNegative) {
        Matrix rows = data.features();
        double unit = 0;
        for (int row = 0; row < rows.rows(); row++) {
            unit += Arrays.stream(rows.row(row))
                            .filter(value -> !Double.isNaN(value))
                            .map(Math::abs)
                            .max()
                            .orElse(0)
                    / rows.rows();
        }
        if (unit < 1e-300) {
            throw new DataException("every training value is 0, so there are no features to find");
        }
        return new InputScaling(data.space().names(), splitSigns, nonNegative, unit);
    }

    int width() {
        return (splitSigns ? 2 : 1) * names.size();
    }

    /** Returns the inputs of some rows. A missing value stays missing. */
    Block of(Matrix rows, int first, int count) {
        Block inputs = Block.zeros(count, width());
        for (int row = 0; row < count; row++) {
            for (int j = 0; j < names.size(); j++) {
                double value = rows.get(first + row, j) / unit;
                requireInRange(value, first + row, j);
                inputs.set(row, j, splitSigns ? Math.max(value, 0) : value);
                if (splitSigns) {
                    inputs.set(row, names.size() + j, Math.max(-value, 0));
                }
            }
        }
        return inputs;
    }

    /** Returns weights on the inputs as weights on the features. */
    Matrix folded(Matrix weights) {
        return splitSigns
                ? Matrix.of(
                        weights.rows(),
                        names.size(),
                        (row, j) -> weights.get(row, j) - weights.get(row, names.size() + j))
                : weights;
    }

    private void requireInRange(double value, int row, int feature) {
        if (value < 0 && nonNegative && !splitSigns) {
            throw new DataException("row " + (row + 1) + ", column " + Messages.quote(names.get(feature))
                    + " is negative, and this method takes no negative values; fit with"
                    + " option `split-signs`, or shift the data to start at 0 (and do not standardise it)");
        }
        if (Math.abs(value) > 1e50) {
            throw new DataException(
                    "row " + (row + 1) + " is too far from the training data to compute with; check its units");
        }
    }
}
