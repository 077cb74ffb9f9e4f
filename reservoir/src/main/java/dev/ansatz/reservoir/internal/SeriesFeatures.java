package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.reservoir.ReadOuts;
import dev.ansatz.reservoir.Reservoir;
import dev.ansatz.reservoir.internal.ScaledReservoir.Input;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Turns a series of any length into the features of all its {@link View}s: its read-outs, then its means over equal
 * segments, and then the pooled states of each reservoir.
 *
 * @param map gives the read-outs, and standardises the channels
 * @param segments the number of segments of each channel
 * @param reservoirs for each time scale and order, one that all channels drive, and then, if there are several, a
 *     smaller one for each
 */
record SeriesFeatures(ReadOutEmbedding map, int segments, List<ScaledReservoir> reservoirs) {
    /** What a series' differences of the orders 0, 1 and 2 measure. */
    static final List<String> ORDERS = List.of("level", "slope", "curvature");

    /** The channel of a feature of a reservoir that several channels drive. */
    static final int MIXED = -1;

    /** The median series spans the largest time scale at least this often. */
    private static final int FEWEST_SPANS = 6;

    private static final int MOST_SCALES = 12;
    private static final int SAMPLED_SERIES = 32;
    private static final int FEWEST_UNITS = 4;

    /** The factor on the reservoir's input weight, which keeps its units from saturating. */
    private static final double INPUT_SCALE = 0.3;

    /** Where a feature comes from: its view, and its channel or {@link #MIXED}. */
    record Source(View view, int channel) {}

    /** Fits the reservoirs to the series that the read-outs were fitted to. */
    static SeriesFeatures fit(ReadOutEmbedding map, List<Matrix> series, Run run) {
        int length = (int)
                Statistics.median(series.stream().mapToDouble(Matrix::rows).toArray());
        int scales = 1;
        while (scales < MOST_SCALES && FEWEST_SPANS << scales <= length) {
            scales++;
        }
        List<Block> sample = IntStream.of(Seeds.sample(series.size(), SAMPLED_SERIES, Seeds.stream(0, 0)))
                .mapToObj(index -> map.standardised(series.get(index)))
                .toList();
        List<Input> inputs = inputs(map.options(), scales);
        return new SeriesFeatures(
                map,
                Math.min(PiecewiseAggregate.MOST_SEGMENTS, length),
                Parallel.map(
                        run,
                        inputs.size(),
                        index -> ScaledReservoir.fit(inputs.get(index), sample, Arithmetic.scalar())));
    }

    int channels() {
        return map.options().channels();
    }

    int dimension() {
        return firstPooled()
                + reservoirs.stream().mapToInt(ScaledReservoir::dimension).sum();
    }

    /** Returns each feature's source. */
    List<Source> sources() {
        List<Source> sources = new ArrayList<>();
        int size = map.options().reservoir().units() + 1;
        for (int readOut = 0; readOut < map.dimension() / size; readOut++) {
            sources.addAll(
                    Collections.nCopies(size, new Source(new View(View.Kind.READ_OUTS, 0, 0), readOut % channels())));
        }
        for (int channel = 0; channel < channels(); channel++) {
            sources.addAll(Collections.nCopies(segments, new Source(new View(View.Kind.VALUES, 0, 0), channel)));
        }
        for (ScaledReservoir reservoir : reservoirs) {
            Input input = reservoir.input();
            for (int group = 0; group < PooledStates.GROUPS; group++) {
                View.Kind kind = group < PooledStates.THRESHOLDS
                        ? View.Kind.SHARES
                        : group < PooledStates.GROUPS - 1 ? View.Kind.QUARTERS : View.Kind.PEAKS;
                sources.addAll(Collections.nCopies(
                        input.units(),
                        new Source(
                                new View(kind, input.scale(), input.order()),
                                input.channels() == 1 ? input.firstChannel() : MIXED)));
            }
        }
        return sources;
    }

    /** Returns the views, in the order of their first features. */
    List<View> views() {
        return sources().stream().map(Source::view).distinct().toList();
    }

    /** Returns the arithmetic for the features of all these series. */
    Arithmetic arithmeticFor(List<Matrix> series) {
        return Arithmetic.forJob(
                5.0 * dimension() * series.stream().mapToLong(Matrix::rows).sum());
    }

    /** Returns the features of a series with a row for each step. */
    double[] of(Matrix series, Arithmetic arithmetic) {
        Block steps = map.standardised(series);
        double[] features = new double[dimension()];
        map.addPoint(steps, arithmetic, features, 0);
        double[] means = PiecewiseAggregate.means(Matrix.wrap(steps), segments);
        System.arraycopy(means, 0, features, map.dimension(), means.length);
        TimeScales scales = new TimeScales(steps);
        int offset = firstPooled();
        for (ScaledReservoir reservoir : reservoirs) {
            reservoir.pool(scales, arithmetic).write(features, offset);
            offset += reservoir.dimension();
        }
        return features;
    }

    /** Splits the features among the parts of a series, but for the read-outs, which belong to all of it. */
    void split(Matrix series, Arithmetic arithmetic, PooledStates.Terms terms) {
        Block steps = map.standardised(series);
        double[] means = PiecewiseAggregate.means(Matrix.wrap(steps), segments);
        for (int index = 0; index < means.length; index++) {
            terms.accept(map.dimension() + index, PooledStates.partOf(index % segments, segments), 1, means[index]);
        }
        TimeScales scales = new TimeScales(steps);
        int offset = firstPooled();
        for (ScaledReservoir reservoir : reservoirs) {
            reservoir.pool(scales, arithmetic).split(terms, offset);
            offset += reservoir.dimension();
        }
    }

    Fields write() {
        return map.write()
                .with("segments", segments)
                .with("timeScales", Integer.numberOfTrailingZeros(largestScale()) + 1)
                .with("pooling", reservoirs.stream().map(ScaledReservoir::write).toList());
    }

    static SeriesFeatures read(Fields fields, FitReport report) {
        ReadOutEmbedding map = ReadOutEmbedding.read(fields, report);
        List<Input> inputs = inputs(map.options(), count(fields, "timeScales", MOST_SCALES));
        List<Fields> stored = fields.children("pooling");
        if (stored.size() != inputs.size()) {
            throw new IllegalArgumentException("'pooling' should have " + inputs.size() + " entries");
        }
        return new SeriesFeatures(
                map,
                count(fields, "segments", PiecewiseAggregate.MOST_SEGMENTS),
                IntStream.range(0, inputs.size())
                        .mapToObj(index -> ScaledReservoir.read(stored.get(index), inputs.get(index)))
                        .toList());
    }

    int largestScale() {
        return reservoirs.get(reservoirs.size() - 1).input().scale();
    }

    private int firstPooled() {
        return map.dimension() + channels() * segments;
    }

    private static List<Input> inputs(ReadOuts options, int scales) {
        int channels = options.channels();
        Reservoir reservoir = options.reservoir()
                .withInputWeight(INPUT_SCALE * options.reservoir().inputWeight());
        ReservoirWeights shared = new ReservoirWeights(reservoir, channels);
        ReservoirWeights own =
                new ReservoirWeights(reservoir.withUnits(Math.max(FEWEST_UNITS, reservoir.units() / channels)), 1);
        List<Input> inputs = new ArrayList<>();
        for (int level = 0; level < scales; level++) {
            for (int order = 0; order < ORDERS.size(); order++) {
                inputs.add(new Input(shared, 1 << level, order, 0, channels));
                for (int channel = 0; channel < channels && channels > 1; channel++) {
                    inputs.add(new Input(own, 1 << level, order, channel, 1));
                }
            }
        }
        return inputs;
    }

    private static int count(Fields fields, String key, int most) {
        int count = fields.integer(key);
        if (count < 1 || count > most) {
            throw new IllegalArgumentException("'" + key + "' should be from 1 to " + most);
        }
        return count;
    }
}
