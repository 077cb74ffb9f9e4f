package dev.ansatz.competition.internal;

import dev.ansatz.competition.FeatureDetectors;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The one implementation of {@link FeatureDetectors}.
 *
 * @param inputs the scaling of a row
 * @param encoder what turns scaled rows into codes
 * @param shape the size of the images, if the rows are images
 * @param report how the fit went
 */
public record DetectorModel(InputScaling inputs, Encoder encoder, Optional<ImageShape> shape, FitReport report)
        implements FeatureDetectors {
    /** The number of rows that are encoded together, few enough to stay in the cache between iterations. */
    static final int BLOCK_ROWS = 96;

    @Override
    public List<String> featureNames() {
        return inputs.names();
    }

    @Override
    public boolean takesMissing() {
        return encoder instanceof NmfEncoder;
    }

    @Override
    public Matrix patterns() {
        return inputs.folded(encoder.patterns());
    }

    @Override
    public Matrix transform(Matrix rows, Run run) {
        Matrices.requireUsable(rows, inputs.names(), takesMissing());
        int units = encoder.weights().rows();
        Memory.requireMatrix(rows.rows(), units);
        Block codes = Block.zeros(rows.rows(), units);
        UnaryOperator<Block> encoding =
                encoder.encoding(Arithmetic.forJob(40.0 * rows.rows() * units * inputs.width()));
        Parallel.forEach(run, (rows.rows() + BLOCK_ROWS - 1) / BLOCK_ROWS, block -> {
            int first = block * BLOCK_ROWS;
            Block some = encoding.apply(inputs.of(rows, first, Math.min(BLOCK_ROWS, rows.rows() - first)));
            Frame.requireInReach(Arithmetic.scalar().squaredNorms(some), first);
            some.copyTo(codes.rowsFrom(first, BLOCK_ROWS));
        });
        return Matrix.wrap(codes);
    }

    @Override
    public FeatureSpace outputSpace(FeatureSpace input) {
        return FeatureSpace.of(IntStream.rangeClosed(1, encoder.weights().rows())
                .mapToObj(number -> "f" + number)
                .toList());
    }
}
