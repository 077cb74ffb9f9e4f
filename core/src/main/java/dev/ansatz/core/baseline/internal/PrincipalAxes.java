package dev.ansatz.core.baseline.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.PcaModel;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.OrthogonalProjection;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Covariance;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.FramedRows;
import dev.ansatz.core.toolkit.math.LeadingDirections;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The one implementation of {@link PcaModel}.
 *
 * @param featureNames the features that go in
 * @param mean the mean training row
 * @param axes a row for each component
 * @param shares each component's share of the variance
 * @param report the options
 */
public record PrincipalAxes(List<String> featureNames, double[] mean, Matrix axes, double[] shares, FitReport report)
        implements PcaModel, OrthogonalProjection {
    /** An axis with a smaller share of the variance is rounding error. */
    private static final double NO_VARIANCE = 1e-12;

    /** Decomposes XᵀX, or XXᵀ if that is smaller: both have the same eigenvalues. */
    public static PrincipalAxes fit(UnlabeledData data, int components, FitReport report, Run run) {
        if (data.features().isSparse()) {
            FramedRows rows = FramedRows.of(data.features().sparseView());
            Block sketch = SparseAxes.sketch(rows, components, run);
            return of(data, rows.frame(), sketch, components, report.withNotices(List.of(SparseAxes.NOTICE)), run);
        }
        Frame frame = Frame.of(data.features());
        return of(data, frame, frame.enter(data.features().view()), components, report, run);
    }

    /** Finds the axes of the data's rows in their frame, or of a sketch of those. */
    private static PrincipalAxes of(
            UnlabeledData data, Frame frame, Block rows, int components, FitReport report, Run run) {
        boolean wide = rows.columns() > rows.rows();
        Covariance.Spectrum spectrum = Covariance.spectrum(Covariance.scatter(wide ? rows.transposed() : rows, run));

        // In the frame the total variance is 1, so the eigenvalues sum to the number of rows.
        double[] shares = Arrays.stream(spectrum.values())
                .map(value -> value / data.size())
                .filter(share -> share > NO_VARIANCE)
                .limit(components)
                .toArray();
        if (shares.length == 0) {
            throw new DataException("all training rows are equal, so they have no principal components");
        }
        Block axes = spectrum.vectors().view().rowsFrom(0, shares.length).copy();
        axes = wide ? Arithmetic.scalar().product(axes, rows) : axes;
        LeadingDirections.normalize(axes);
        return new PrincipalAxes(data.space().names(), frame.origin(), Matrix.wrap(axes), shares, report);
    }

    @Override
    public boolean takesSparse() {
        return true;
    }

    @Override
    public Matrix transform(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        return Matrices.centredTimes(rows, mean, axes.transposed(), run);
    }

    @Override
    public FeatureSpace outputSpace(FeatureSpace input) {
        return FeatureSpace.of(IntStream.rangeClosed(1, axes.rows())
                .mapToObj(number -> "pc" + number)
                .toList());
    }

    @Override
    public double[] centre() {
        return mean.clone();
    }

    @Override
    public double[] varianceShares() {
        return shares.clone();
    }
}
