package dev.ansatz.invariance;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.solve.TrainingData;
import dev.ansatz.invariance.internal.BuiltSignature;
import dev.ansatz.invariance.internal.Images;
import dev.ansatz.invariance.internal.Moments;
import dev.ansatz.invariance.internal.SignatureMethod;
import dev.ansatz.invariance.internal.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Builds a signature that no element of a known group changes. A projection's weight vectors are the orbit of a random
 * template, so transforming a row only reorders the terms of the sum. Nothing is learned: the data gives the features'
 * names and the image's shape. Trainers are immutable.
 *
 * <p>Under cyclic shifts the second moment sees only the power spectrum, so an image and its half turn look alike. Add
 * a third or fourth moment to tell them apart.
 *
 * <p>Hocke and Martinetz, <cite>Learning transformation invariance for object recognition</cite>.
 */
public final class GroupSignature implements Trainer<UnlabeledData, GroupSignatureModel> {
    private final Symmetry symmetry;
    private final Optional<ImageShape> shape;
    private final int projections;
    private final int[] moments;
    private final long seed;

    private GroupSignature(Symmetry symmetry, Optional<ImageShape> shape, int projections, int[] moments, long seed) {
        this.symmetry = symmetry;
        this.shape = shape;
        this.projections = Require.atLeast("projections", 1, projections);
        this.moments = Moments.require(moments);
        this.seed = seed;
    }

    /** Returns the trainer of ten second moments under cyclic shifts. */
    public static GroupSignature defaults() {
        return new GroupSignature(Symmetry.parse("shifts"), Optional.empty(), 10, new int[] {2}, 0);
    }

    /** Sets the group. */
    public GroupSignature withGroup(Group group) {
        return new GroupSignature(Symmetry.of(group), shape, projections, moments, seed);
    }

    /** Sets the group by any of {@code shifts}, {@code turns} and {@code flips}, joined by plus signs. */
    public GroupSignature withSymmetry(String names) {
        return new GroupSignature(Symmetry.parse(names), shape, projections, moments, seed);
    }

    /** Sets the image's size for a named group. The default is what the file said, or else a square. */
    public GroupSignature withShape(ImageShape size) {
        return new GroupSignature(symmetry, Optional.of(size), projections, moments, seed);
    }

    /** Sets the number of templates. */
    public GroupSignature withProjections(int count) {
        return new GroupSignature(symmetry, shape, count, moments, seed);
    }

    /** Sets the moments m, each from 1 to 16. */
    public GroupSignature withMoments(int... powers) {
        return new GroupSignature(symmetry, shape, projections, powers.clone(), seed);
    }

    /** Sets the seed of the templates. The default is 0. */
    public GroupSignature withSeed(long value) {
        return new GroupSignature(symmetry, shape, projections, moments, value);
    }

    /** Returns the group in words. */
    public String symmetry() {
        return symmetry.name();
    }

    /** Returns the image's size, if it was given. */
    public Optional<ImageShape> shape() {
        return shape;
    }

    /** Returns the number of templates. */
    public int projections() {
        return projections;
    }

    /** Returns the moments. */
    public List<Integer> moments() {
        return Arrays.stream(moments).boxed().toList();
    }

    /** Returns the seed. */
    public long seed() {
        return seed;
    }

    @Override
    public GroupSignatureModel fit(UnlabeledData data, Run run) {
        run.checkCancelled();
        TrainingData.requireRows(data.features());
        FeatureSpace space = data.space();
        if (IntStream.range(0, space.names().size())
                .anyMatch(j -> space.unit(j) != space.unit(0) || space.toOriginal(j, 0) != space.toOriginal(0, 0))) {
            throw new DataException(
                    "scaling each pixel by itself would undo the invariance; leave out --scale, or in Java"
                            + " use Scaling.NONE");
        }
        List<String> notices = new ArrayList<>();
        Optional<ImageShape> image = Images.shape(shape, data.space(), symmetry.needsShape(), notices);
        int dimension = data.features().columns();
        SplittableRandom random = Seeds.stream(seed, 0);
        Matrix templates = Matrix.of(projections, dimension, (n, j) -> random.nextGaussian() / Math.sqrt(dimension));
        return new BuiltSignature(
                data.space().names(),
                image,
                symmetry.on(image),
                templates,
                moments,
                new SignatureMethod().startReport(this).withNotices(notices));
    }

    @Override
    public Scaling preferredScaling() {
        return Scaling.NONE;
    }
}
