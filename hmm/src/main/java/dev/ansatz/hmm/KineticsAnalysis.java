package dev.ansatz.hmm;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.hmm.internal.kinetics.LagScan;
import java.util.Arrays;
import java.util.List;

/**
 * Estimates and validates the kinetics of some trajectories. It fits a reversible {@link Hmm} at each of several lag
 * times, takes a lag from which the implied time scales have levelled off, and puts that model to the
 * Chapman-Kolmogorov test. Values are those of a local maximum of the likelihood: of those that are found, the one
 * whose states are left least often. Intervals come from the posterior. Instances are immutable.
 *
 * <p>Noé, Wu, Prinz and Plattner (2013), <cite>Projected and hidden Markov models for calculating kinetics and
 * metastable states of complex molecules</cite>.
 */
public final class KineticsAnalysis extends Configurable<KineticsAnalysis> {
    private static final Setting<Integer> STATES =
            Setting.integer("states", 2, "The number of metastable states.").withDefault(2);
    private static final Setting<List<Integer>> LAGS = rising("lags", 1);
    private static final Setting<Integer> LAG = Setting.integer("lag", 1, "The lag time of the model that is tested.");
    private static final Setting<List<Integer>> MULTIPLES = rising("multiples", 2);
    private static final Setting<Integer> SAMPLES =
            Setting.integer("samples", 0, "The posterior samples at each lag.").withDefault(500);
    private static final Setting<EmissionKind> EMISSIONS = BaumWelch.EMISSIONS.checkedBy(kind -> {
        if (kind == EmissionKind.MIXTURE || kind == EmissionKind.NETWORK) {
            throw new IllegalArgumentException("the emissions must be categorical, gaussian or poisson");
        }
    });

    private KineticsAnalysis(Settings settings) {
        super(
                "kinetics",
                settings,
                KineticsAnalysis::new,
                List.of(STATES, LAGS, LAG, MULTIPLES, SAMPLES, EMISSIONS, Setting.SEED));
    }

    /** Returns the analysis of two states, which chooses its lags. */
    public static KineticsAnalysis defaults() {
        return new KineticsAnalysis(Settings.NONE);
    }

    /** Sets the number of metastable states, which is one more than that of the slow processes. */
    public KineticsAnalysis withStates(int count) {
        return with(STATES, count);
    }

    /**
     * Sets the lags of the scan, in rows. By default they are 1, 2, 5, 10 and so on, to a third of the slowest time.
     */
    public KineticsAnalysis withLags(int... rows) {
        return with(LAGS, Arrays.stream(rows).distinct().sorted().boxed().toList());
    }

    /**
     * Sets the lag of the model that is tested and returned, and adds it to the scan. By default it is the shortest
     * whose time scales grow by no more than 15 % over the next two, and are not below their intervals.
     */
    public KineticsAnalysis withLag(int rows) {
        return with(LAG, rows);
    }

    /** Sets the multiples of the lag at which to test. By default there are four, up to half the slowest time scale. */
    public KineticsAnalysis withMultiples(int... factors) {
        return with(
                MULTIPLES, Arrays.stream(factors).distinct().sorted().boxed().toList());
    }

    /** Sets the number of posterior samples at each lag; 0 gives no intervals. The default is 500. */
    public KineticsAnalysis withSamples(int count) {
        return with(SAMPLES, count);
    }

    /** Sets the kind of emissions: categorical, Poisson, or Gaussian with independent features. */
    public KineticsAnalysis withEmissions(EmissionKind kind) {
        return with(EMISSIONS, kind);
    }

    /** Sets the seed. The default is 0. */
    public KineticsAnalysis withSeed(long seed) {
        return with(Setting.SEED, seed);
    }

    /** Like {@link #run(Sequences, Run)}, on every processor. */
    public KineticsResult run(Sequences trajectories) {
        return run(trajectories, Run.defaults());
    }

    /**
     * Analyses trajectories with a row for each frame.
     *
     * @throws DataException if none is longer than a lag that was asked for
     */
    public KineticsResult run(Sequences trajectories, Run run) {
        BaumWelch trainer = BaumWelch.defaults()
                .withStates(get(STATES))
                .withEmissions(get(EMISSIONS))
                .withSeed(get(Setting.SEED));
        return new LagScan(trajectories, trainer, get(SAMPLES), run)
                .result(get(LAGS), findInteger(LAG), get(MULTIPLES));
    }

    private static Setting<List<Integer>> rising(String name, int least) {
        return Setting.<List<Integer>>withoutFlag(name)
                .checkedBy(values -> values.forEach(value -> Require.atLeast(name, least, value)))
                .withDefault(List.of());
    }
}
