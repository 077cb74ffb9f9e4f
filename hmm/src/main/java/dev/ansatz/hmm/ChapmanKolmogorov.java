package dev.ansatz.hmm;

import dev.ansatz.core.linalg.Matrix;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The Chapman-Kolmogorov test. If a chain is Markovian at the lag τ, its transition matrix at the lag kτ is the k-th
 * power of that at τ. The test compares those powers with estimates at the longer lags.
 *
 * @param kinetics the estimate at τ
 * @param longer estimates at multiples of τ, with the same states
 */
public record ChapmanKolmogorov(KineticsEstimate kinetics, List<KineticsEstimate> longer) {
    /** Probabilities closer than this agree, however narrow their intervals are. */
    private static final double NEGLIGIBLE = 0.01;

    /**
     * The probability of being in one state some time after being in another.
     *
     * @param lag that time, in rows
     * @param from the earlier state
     * @param to the later state
     * @param predicted the probability according to the model at τ
     * @param estimated the probability according to the model at this lag
     */
    public record Point(
            int lag, int from, int to, KineticsEstimate.Quantity predicted, KineticsEstimate.Quantity estimated) {
        /** Returns how far apart the two values are. */
        public double difference() {
            return Math.abs(predicted.value() - estimated.value());
        }

        /** Tells whether the values differ by more than 0.01, and their intervals do not overlap. */
        public boolean disagrees() {
            return difference() > NEGLIGIBLE
                    && (predicted.low() > estimated.high() || estimated.low() > predicted.high());
        }
    }

    /** What the test says. */
    public enum Verdict {
        /** No point disagrees. */
        PASSED,
        /** Some point disagrees. */
        FAILED,
        /** No point at a longer lag has intervals. */
        UNDECIDED
    }

    /** Checks that the estimates fit together. */
    public ChapmanKolmogorov {
        longer = List.copyOf(longer);
        if (longer.stream().anyMatch(one -> one.lag() % kinetics.lag() != 0 || one.states() != kinetics.states())) {
            throw new IllegalArgumentException("each longer lag must be a multiple of the first, with as many states");
        }
    }

    /** Returns a point for each longer lag and each pair of states. */
    public List<Point> points() {
        List<Point> points = new ArrayList<>();
        int states = kinetics.states();
        for (KineticsEstimate estimate : longer) {
            Map<Kinetics, Matrix> powers = new HashMap<>();
            Function<Kinetics, Matrix> power = one -> one.after(estimate.lag() / kinetics.lag());
            for (int cell = 0; cell < states * states; cell++) {
                int from = cell / states;
                int to = cell % states;
                points.add(new Point(
                        estimate.lag(),
                        from,
                        to,
                        kinetics.quantity(
                                one -> powers.computeIfAbsent(one, power).get(from, to)),
                        estimate.quantity(one -> one.transitions().get(from, to))));
            }
        }
        return points;
    }

    /** Returns the verdict over all points. */
    public Verdict verdict() {
        if (kinetics.samples().isEmpty()
                || longer.stream().allMatch(one -> one.samples().isEmpty())) {
            return Verdict.UNDECIDED;
        }
        return points().stream().anyMatch(Point::disagrees) ? Verdict.FAILED : Verdict.PASSED;
    }
}
