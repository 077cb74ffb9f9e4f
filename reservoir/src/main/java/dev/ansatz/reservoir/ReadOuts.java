package dev.ansatz.reservoir;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.reservoir.internal.ReadOutEmbedding;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns each series into the linear read-outs that predict it from a reservoir's states. With z a state followed by a
 * 1, a read-out is the ridge regression w = (G + λI)⁻¹ g, where G is the mean of z zᵀ and g that of z times the later
 * value. There is one for each view, which is a pair of an input scale and a horizon. The squared Euclidean distance of
 * two results is the mean over the views of the read-outs' {@link Distance}, each divided by its median in training.
 * Chen, Tang, Tiňo and Yao (2013), <cite>Model-based kernel for efficient time series analysis</cite>; the views are
 * ours.
 *
 * <p>A row is a series of any length, and may end in NaN; see {@link UnlabeledData#ofSeries}. Several channels follow
 * each other in the row. Instances are immutable.
 */
public final class ReadOuts extends Configurable<ReadOuts> implements Trainer<UnlabeledData, ReadOutModel> {
    private static final Setting<Integer> CHANNELS = Setting.integer(
                    "channels", 1, "The number of channels, of one length, that follow each other in a row.")
            .withDefault(1);
    private static final Setting<List<Double>> INPUT_SCALES = Setting.<List<Double>>text(
                    "input-scales",
                    "X,Y",
                    "Factors on the reservoir's input weight. Each pair of a factor and a horizon is a view.",
                    ReadOuts::joined,
                    text -> parts(text).map(NumberText::parseReal).distinct().toList())
            .checkedBy(scales -> requireAllPositive("an input scale", scales))
            .withDefault(List.of(0.3, 1.0, 3.0));
    private static final Setting<List<Integer>> HORIZONS = Setting.<List<Integer>>text(
                    "horizons",
                    "N,M",
                    "How many steps ahead the read-outs predict.",
                    ReadOuts::joined,
                    text -> parts(text)
                            .map(NumberText::parseInteger)
                            .distinct()
                            .sorted()
                            .toList())
            .checkedBy(horizons -> requireAllPositive("a horizon", horizons))
            .withDefault(List.of(1, 4, 8));
    private static final Setting<Double> PENALTY = Setting.real(
                    "penalty", Require::positive, "The ridge penalty of the read-outs.")
            .withDefault(0.01);
    private static final Setting<Distance> DISTANCE = Setting.choice(
                    "distance", Distance.class, "The distribution of states over which two read-outs are compared.")
            .withDefault(Distance.UNIFORM);
    private static final Setting<Reservoir> RESERVOIR =
            Setting.<Reservoir>withoutFlag("reservoir").withDefault(Reservoir.defaults());

    /** The options, which {@link ModelSpace} shares. */
    static final List<Setting<?>> SETTINGS =
            List.of(CHANNELS, Reservoir.UNITS, INPUT_SCALES, HORIZONS, PENALTY, DISTANCE, RESERVOIR);

    final Settings settings;

    ReadOuts(Settings settings) {
        super("reservoir", settings, ReadOuts::new, SETTINGS);
        this.settings = settings;
    }

    /**
     * Returns nine views, of the input scales 0.3, 1 and 3 and the horizons 1, 4 and 8, with λ = 0.01 and the uniform
     * distance.
     */
    public static ReadOuts defaults() {
        return new ReadOuts(Settings.NONE);
    }

    /** Sets the reservoir. */
    public ReadOuts withReservoir(Reservoir value) {
        return with(RESERVOIR, value).with(Reservoir.UNITS, value.units());
    }

    /** Sets the factors on the reservoir's input weight. */
    public ReadOuts withInputScales(double... factors) {
        return with(INPUT_SCALES, Arrays.stream(factors).boxed().distinct().toList());
    }

    /**
     * Sets how many steps ahead the read-outs predict. Those that the shortest series has too few steps for are
     * dropped.
     */
    public ReadOuts withHorizons(int... steps) {
        return with(HORIZONS, Arrays.stream(steps).boxed().distinct().sorted().toList());
    }

    /** Sets the ridge penalty λ. G is almost singular, so λ shapes the representation. */
    public ReadOuts withPenalty(double value) {
        return with(PENALTY, value);
    }

    /** Sets the distance between read-outs. */
    public ReadOuts withDistance(Distance value) {
        return with(DISTANCE, value);
    }

    /** Sets how many channels a row holds. They have one length, and come one after the other. */
    public ReadOuts withChannels(int count) {
        return with(CHANNELS, count);
    }

    /** Returns the reservoir. */
    public Reservoir reservoir() {
        return get(RESERVOIR).withUnits(get(Reservoir.UNITS));
    }

    /** Returns the factors on its input weight. */
    public List<Double> inputScales() {
        return get(INPUT_SCALES);
    }

    /** Returns the horizons, rising. */
    public List<Integer> horizons() {
        return get(HORIZONS);
    }

    /** Returns λ. */
    public double penalty() {
        return get(PENALTY);
    }

    /** Returns the distance. */
    public Distance distance() {
        return get(DISTANCE);
    }

    /** Returns the number of channels. */
    public int channels() {
        return get(CHANNELS);
    }

    @Override
    public ReadOutModel fit(UnlabeledData data, Run run) {
        return ReadOutEmbedding.fit(data, this, startReport(), run);
    }

    private static void requireAllPositive(String name, List<? extends Number> values) {
        Require.atLeast("the number of views", 1, values.size());
        values.forEach(value -> Require.positive(name, value.doubleValue()));
    }

    private static Stream<String> parts(String text) {
        return Stream.of(text.split(",", -1));
    }

    private static String joined(List<? extends Number> values) {
        return values.stream()
                .map(value -> NumberText.shortest(value.doubleValue()))
                .collect(Collectors.joining(","));
    }
}
