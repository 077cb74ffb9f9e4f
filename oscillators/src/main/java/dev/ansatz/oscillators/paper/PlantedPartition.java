package dev.ansatz.oscillators.paper;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Result;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.oscillators.Couplings;
import dev.ansatz.oscillators.Kuramoto;
import dev.ansatz.oscillators.OscillatorNetwork;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The paper's problem, a planted partition: four groups of 25, coupled by +1 within and −1 between, with some signs
 * flipped.
 */
final class PlantedPartition {
    static final int UPDATES = 20;
    /**
     * The network's constants. The paper gives neither K nor dt, so of six pairs this is the one that comes nearest to
     * its figure without search.
     */
    static final Kuramoto DYNAMICS =
            Kuramoto.defaults().withStrength(40).withTimeStep(0.1).withUpdates(UPDATES);

    private static final int ITEMS = 100;
    private static final int GROUP_SIZE = 25;

    /** The scores of one run: the quality q halfway, and q and the order parameter r at the end. */
    record RunScores(double earlyQuality, double quality, double order) {
        double product() {
            return quality * order;
        }
    }

    private PlantedPartition() {}

    static int[] truth() {
        return IntStream.range(0, ITEMS).map(item -> item / GROUP_SIZE).toArray();
    }

    static Couplings couplings(double noise, SplittableRandom random) {
        double[][] signs = new double[ITEMS][ITEMS];
        for (int m = 0; m < ITEMS; m++) {
            for (int n = 0; n < m; n++) {
                boolean together = m / GROUP_SIZE == n / GROUP_SIZE;
                boolean flipped = random.nextDouble() < noise;
                signs[m][n] = together != flipped ? 1 : -1;
                signs[n][m] = signs[m][n];
            }
        }
        return Couplings.signed(Matrix.of(signs));
    }

    /** Runs trials, each with a new matrix and a new start. */
    static List<RunScores> trials(Kuramoto dynamics, double noise, int count, Run run) {
        int[] truth = truth();
        return Parallel.map(run, count, trial -> {
            OscillatorNetwork network = dynamics.start(couplings(noise, Seeds.stream(1, trial)), trial);
            step(network, UPDATES / 2);
            double earlyQuality = network.quality(truth);
            step(network, UPDATES / 2);
            return new RunScores(earlyQuality, network.quality(truth), network.order(truth));
        });
    }

    static void step(OscillatorNetwork network, int updates) {
        for (int update = 0; update < updates; update++) {
            network.update();
        }
    }

    static Result result(String id, String metric, List<RunScores> trials, ToDoubleFunction<RunScores> measure) {
        return Result.of(
                id,
                metric,
                Result.Provenance.REBUILT,
                trials.stream().mapToDouble(measure).toArray());
    }
}
