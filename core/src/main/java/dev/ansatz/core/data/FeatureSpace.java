package dev.ansatz.core.data;

import dev.ansatz.core.linalg.Matrix;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The names of some features, and the way back from their values to the user's units: original = offset + unit · value.
 * It lets a method behind a scaler take options, and show results, in the units of the user's file.
 */
public final class FeatureSpace {
    private final List<String> names;
    private final double[] offsets;
    private final double[] units;

    private final Optional<ImageShape> image;

    private FeatureSpace(List<String> names, double[] offsets, double[] units, Optional<ImageShape> image) {
        this.image = image;
        this.names = List.copyOf(names);
        this.offsets = offsets;
        this.units = units;
    }

    /** Returns features that are in their original units. */
    public static FeatureSpace of(List<String> names) {
        double[] ones = new double[names.size()];
        Arrays.fill(ones, 1);
        return new FeatureSpace(names, new double[names.size()], ones, Optional.empty());
    }

    /** Returns the space of (value − mean) / scale. */
    public FeatureSpace standardized(double[] means, double[] scales) {
        double[] newOffsets = IntStream.range(0, units.length)
                .mapToDouble(j -> toOriginal(j, means[j]))
                .toArray();
        double[] newUnits = IntStream.range(0, units.length)
                .mapToDouble(j -> units[j] * scales[j])
                .toArray();
        return new FeatureSpace(names, newOffsets, newUnits, image);
    }

    FeatureSpace asImage(ImageShape shape) {
        return new FeatureSpace(names, offsets, units, Optional.of(shape));
    }

    /** Returns the size of the image that the features are, if their file said so. */
    public Optional<ImageShape> image() {
        return image;
    }

    /** Returns the names. */
    public List<String> names() {
        return names;
    }

    /** Returns how many of the user's units make one unit of a feature. */
    public double unit(int feature) {
        return units[feature];
    }

    /** Converts a value of one feature to the user's units. */
    public double toOriginal(int feature, double value) {
        return offsets[feature] + units[feature] * value;
    }

    /** Converts a value of one feature from the user's units. */
    public double fromOriginal(int feature, double original) {
        return (original - offsets[feature]) / units[feature];
    }

    /** Converts rows to the user's units. */
    public Matrix toOriginal(Matrix rows) {
        return Matrix.of(rows.rows(), rows.columns(), (row, feature) -> toOriginal(feature, rows.get(row, feature)));
    }
}
