package dev.ansatz.invariance;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A finite group of permutations of the features: all products of its generators. A permutation p turns the row x
 * into the row with x[p[j]] at place j. Instances are immutable.
 */
public final class Group {
    /** The maximum number of integers that the list of all elements may take. */
    private static final long MOST_ENTRIES = 20_000_000;

    private final List<int[]> generators;
    private final List<int[]> elements;

    private Group(List<int[]> generators) {
        this.generators = generators;
        this.elements = closure(generators);
    }

    /**
     * Returns the group that these permutations generate.
     *
     * @throws IllegalArgumentException if one does not hold each place once, or the group is too large to list
     */
    public static Group of(int[]... permutations) {
        Require.atLeast("the number of permutations", 1, permutations.length);
        int[] places = IntStream.range(0, permutations[0].length).toArray();
        for (int i = 0; i < permutations.length; i++) {
            if (places.length == 0
                    || !Arrays.equals(Arrays.stream(permutations[i]).sorted().toArray(), places)) {
                throw new IllegalArgumentException(
                        "row " + (i + 1) + " of the group is no permutation: it must hold each of 0 to "
                                + (places.length - 1) + " once");
            }
        }
        return new Group(Arrays.stream(permutations).map(int[]::clone).toList());
    }

    /** Returns all shifts of an image that wrap round its edges. */
    public static Group cyclicShifts(ImageShape shape) {
        return of(
                pixelPermutation(shape, (row, column) -> (row + 1) % shape.height() * shape.width() + column),
                pixelPermutation(shape, (row, column) -> row * shape.width() + (column + 1) % shape.width()));
    }

    /** Returns the four quarter turns of a square image. */
    public static Group quarterTurns(ImageShape shape) {
        if (shape.height() != shape.width()) {
            throw new IllegalArgumentException("quarter turns need a square image, but it is " + shape);
        }
        return of(pixelPermutation(shape, (row, column) -> (shape.height() - 1 - column) * shape.width() + row));
    }

    /** Returns the flips from left to right and from top to bottom. */
    public static Group flips(ImageShape shape) {
        return of(
                pixelPermutation(shape, (row, column) -> row * shape.width() + shape.width() - 1 - column),
                pixelPermutation(shape, (row, column) -> (shape.height() - 1 - row) * shape.width() + column));
    }

    /** Returns the group that this one and another generate together. */
    public Group with(Group other) {
        if (other.degree() != degree()) {
            throw new IllegalArgumentException(
                    "one group permutes " + degree() + " features, and the other " + other.degree());
        }
        return of(Stream.concat(generators.stream(), other.generators.stream()).toArray(int[][]::new));
    }

    /** Returns the permutations that the group was made from. */
    public List<int[]> generators() {
        return generators.stream().map(int[]::clone).toList();
    }

    /** Returns the number of elements. */
    public int size() {
        return elements.size();
    }

    /** Returns the number of features that it permutes. */
    public int degree() {
        return elements.get(0).length;
    }

    /** Returns a row under every element, the row itself first. */
    public Matrix orbit(double[] row) {
        if (row.length != degree()) {
            throw new DataException("the group permutes " + Messages.count(degree(), "feature") + ", but the rows have "
                    + row.length + "; check its shape");
        }
        return Matrix.of(size(), degree(), (element, j) -> row[elements.get(element)[j]]);
    }

    @Override
    public String toString() {
        return Messages.count(size(), "permutation") + " of " + Messages.count(degree(), "feature");
    }

    /** Returns the permutation that fills each pixel from the index that a function gives for its row and column. */
    private static int[] pixelPermutation(ImageShape shape, IntBinaryOperator source) {
        return IntStream.range(0, Memory.requireMatrix(shape.height(), shape.width()))
                .map(pixel -> source.applyAsInt(pixel / shape.width(), pixel % shape.width()))
                .toArray();
    }

    private static List<int[]> closure(List<int[]> generators) {
        List<int[]> elements = new ArrayList<>(
                List.of(IntStream.range(0, generators.get(0).length).toArray()));
        Set<IntBuffer> known = new HashSet<>(List.of(IntBuffer.wrap(elements.get(0))));
        for (int done = 0; done < elements.size(); done++) {
            int[] element = elements.get(done);
            for (int[] generator : generators) {
                int[] product =
                        Arrays.stream(generator).map(place -> element[place]).toArray();
                if (known.add(IntBuffer.wrap(product))) {
                    elements.add(product);
                }
            }
            if (elements.size() * (element.length + 100L) > MOST_ENTRIES) {
                throw new IllegalArgumentException("the group has more than " + (elements.size() - 1)
                        + " elements, too many to sum over; use fewer generators or smaller images");
            }
        }
        return List.copyOf(elements);
    }
}
