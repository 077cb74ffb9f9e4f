package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.MixtureEmissions;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.HmmParameters;
import dev.ansatz.hmm.internal.lanes.LaneEmissions;
import dev.ansatz.hmm.internal.lanes.LaneLayout;
import dev.ansatz.hmm.internal.lanes.LanePasses;
import dev.ansatz.hmm.internal.lanes.Lanes;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The E-step on lanes: threads work on the panels, whose counts are added if each panel joins the next. */
final class LaneExpectation {
    /** With more states a row is long enough for vectors by itself, and a panel outgrows the caches. */
    private static final int MOST_STATES = 32;

    private LaneExpectation() {}

    /** Tells whether lanes are worth trying for these sequences, under models like this one. */
    static boolean suits(Sequences sequences, Emissions emissions) {
        if (emissions.states() > MOST_STATES
                || !LaneLayout.suits(sequences)
                || !(emissions instanceof CategoricalEmissions
                        || emissions instanceof GaussianEmissions
                        || emissions instanceof MixtureEmissions)) {
            return false;
        }
        return Workspaces.hasRoomFor(bytes(shape(new LaneLayout(sequences), emissions), emissions));
    }

    /** Returns the sums of {@link ExpectedCounts}, or null if the sequences must be gone through step by step. */
    static double @Nullable [] sums(
            Sequences sequences, HmmParameters model, FeatureStatistics statistics, Workspaces workspaces, Run run) {
        LaneLayout layout = new LaneLayout(sequences);
        LanePasses.Shape shape = shape(layout, model.emissions());
        LanePasses.@Nullable Counted[] panels = new LanePasses.Counted[layout.panels()];
        AtomicBoolean failed = new AtomicBoolean();
        Parallel.forEach(run, panels.length, index -> {
            if (!failed.get()) {
                panels[index] = workspaces.withLanes(
                        shape,
                        bytes(shape, model.emissions()),
                        passes -> passes.expect(
                                layout, index, model, onLanes(model.emissions(), statistics, layout.lanes())));
                failed.compareAndSet(false, panels[index] == null);
            }
        });
        double[] sums = null;
        LanePasses.Counted previous = null;
        for (LanePasses.Counted panel : panels) {
            if (panel == null || (previous != null && !previous.joins(panel))) {
                return null;
            }
            sums = sums == null ? new double[panel.sums().length] : sums;
            Lanes.addScaled(sequences.weight(0), panel.sums(), sums);
            previous = panel;
        }
        return sums;
    }

    private static LanePasses.Shape shape(LaneLayout layout, Emissions emissions) {
        int components = emissions instanceof MixtureEmissions mixture
                ? mixture.components().states()
                : emissions.states();
        return new LanePasses.Shape(layout.lanes(), emissions.dimension(), emissions.states(), components);
    }

    /** Returns the memory of the passes and of the emissions' sums, of which there are up to two a parameter. */
    private static double bytes(LanePasses.Shape shape, Emissions emissions) {
        int copies = emissions instanceof CategoricalEmissions ? 2 : shape.lanes();
        return shape.bytes() + 2.0 * Double.BYTES * copies * emissions.parameters();
    }

    private static LaneEmissions onLanes(Emissions emissions, FeatureStatistics statistics, int lanes) {
        if (emissions instanceof CategoricalEmissions categorical) {
            return new CategoricalLanes(categorical, lanes);
        }
        if (emissions instanceof MixtureEmissions mixture) {
            return new GaussianLanes(
                    new GaussianEstimator(mixture.components(), statistics),
                    mixture.weights().view().copy().values(),
                    lanes);
        }
        double[] weights = new double[emissions.states()];
        Arrays.fill(weights, 1);
        return new GaussianLanes(new GaussianEstimator((GaussianEmissions) emissions, statistics), weights, lanes);
    }
}
