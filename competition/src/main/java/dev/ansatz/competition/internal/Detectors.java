package dev.ansatz.competition.internal;

import dev.ansatz.competition.FeatureDetectors;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The one implementation of {@link FeatureDetectors}. */
public final class Detectors implements FeatureDetectors {
    static final ModelFormat<FeatureDetectors> FORMAT = ModelFormat.of(
            "feature-detectors", 1, FeatureDetectors.class, model -> ((Detectors) model).write(), Detectors::read);

    /** So many rows stay in the cache from one iteration of a code to the next. */
    static final int BLOCK_ROWS = 96;

    private final Inputs inputs;
    private final Coder coder;
    private final Optional<ImageShape> shape;
    private final FitReport report;

    Detectors(Inputs inputs, Coder coder, Optional<ImageShape> shape, FitReport report) {
        this.inputs = inputs;
        this.coder = coder;
        this.shape = shape;
        this.report = report;
    }

    @Override
    public List<String> featureNames() {
        return inputs.names();
    }

    @Override
    public FitReport report() {
        return report;
    }

    @Override
    public boolean takesMissing() {
        return coder instanceof NmfCoder;
    }

    @Override
    public Matrix patterns() {
        return inputs.folded(coder.patterns());
    }

    @Override
    public Matrix transform(Matrix rows, Run run) {
        Matrices.requireUsable(rows, inputs.names(), takesMissing());
        int units = coder.weights().rows();
        Memory.requireMatrix(rows.rows(), units);
        Block codes = Block.zeros(rows.rows(), units);
        UnaryOperator<Block> coding = coder.coding(Arithmetic.forJob(40.0 * rows.rows() * units * inputs.width()));
        Parallel.forEach(run, (rows.rows() + BLOCK_ROWS - 1) / BLOCK_ROWS, block -> {
            int first = block * BLOCK_ROWS;
            Block some = coding.apply(inputs.of(rows, first, Math.min(BLOCK_ROWS, rows.rows() - first)));
            Frame.requireInReach(Arithmetic.scalar().squaredNorms(some), first);
            some.copyTo(codes.rowsFrom(first, BLOCK_ROWS));
        });
        return Matrix.wrap(codes);
    }

    @Override
    public FeatureSpace outputSpace(FeatureSpace input) {
        return FeatureSpace.of(IntStream.rangeClosed(1, coder.weights().rows())
                .mapToObj(number -> "f" + number)
                .toList());
    }

    Optional<ImageShape> shape() {
        return shape;
    }

    private Fields write() {
        return Fields.empty()
                .with("features", inputs.names())
                .with("splitSigns", inputs.splitSigns())
                .with("unit", inputs.unit())
                .with("shape", shape.map(ImageShape::toString).orElse(""))
                .withAll(coder.write());
    }

    private static Detectors read(Fields fields, FitReport report) {
        String type = fields.text("type");
        boolean nonNegative = type.equals(DivisiveCoder.TYPE) || type.equals(NmfCoder.TYPE);
        Inputs inputs = new Inputs(
                fields.names("features"),
                fields.flag("splitSigns"),
                nonNegative,
                Require.positive("'unit'", fields.number("unit")));
        Matrix weights = fields.matrix("weights", inputs.width());
        int units = Require.atLeast("the number of detectors", 1, weights.rows());
        Coder coder = switch (type) {
            case DivisiveCoder.TYPE -> new DivisiveCoder(weights);
            case LateralCoder.TYPE -> new LateralCoder(weights, fields.matrix("inhibition", units, units));
            case NmfCoder.TYPE ->
                new NmfCoder(
                        weights,
                        Require.share("'sparseness'", fields.number("sparseness")),
                        Require.positive("'step'", fields.number("step")));
            case LinearCoder.TYPE ->
                new LinearCoder(
                        weights,
                        fields.numbers("mean", inputs.width()),
                        fields.matrix("patterns", units, inputs.width()));
            default -> throw new IllegalArgumentException(Messages.quote(type) + " is no type of detector");
        };
        Optional<ImageShape> shape = Optional.of(fields.text("shape"))
                .filter(text -> !text.isEmpty())
                .map(ImageShape::parse);
        return new Detectors(
                inputs,
                coder,
                shape.filter(size -> size.pixels() == inputs.names().size()),
                report);
    }
}
