package dev.ansatz.hmm.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Covariance;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.MixtureEmissions;
import dev.ansatz.hmm.PoissonEmissions;
import java.util.Arrays;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Operations on the built-in emissions that {@link Emissions} does not have: their means, and reordering states. */
public final class EmissionOperations {
    private EmissionOperations() {}

    /** Returns the size of the alphabet: the declared one, or else that of the data. */
    public static int alphabetSize(OptionalInt declared, Sequences data) {
        if (data.alphabetSize() == 0) {
            throw new DataException("categorical emissions take one column of text, or of whole numbers from 0 to a"
                    + " million, but the features are "
                    + Messages.list(data.featureNames())
                    + "; leave others out with option `ignore`, or read codes as text with option `text`");
        }
        if (declared.isPresent() && !data.symbols().isEmpty()) {
            throw new DataException(
                    "the symbols are text, so they determine the alphabet; leave out option `alphabet-size`");
        }
        return declared.orElse(data.alphabetSize());
    }

    /** Returns for each state the probability of each symbol, or the mean of each feature. */
    public static Matrix expectations(Emissions emissions) {
        if (emissions instanceof CategoricalEmissions categorical) {
            return categorical.probabilities();
        }
        if (emissions instanceof PoissonEmissions poisson) {
            return poisson.rates();
        }
        if (emissions instanceof GaussianEmissions gaussian) {
            return gaussian.means();
        }
        if (emissions instanceof MixtureEmissions mixture) {
            int each = mixture.weights().columns();
            return Matrix.of(
                    mixture.states(),
                    mixture.dimension(),
                    (state, j) -> IntStream.range(0, each)
                            .mapToDouble(m -> mixture.weights().get(state, m)
                                    * mixture.components().means().get(state * each + m, j))
                            .sum());
        }
        throw new UnsupportedOperationException("these emissions do not know their means; use forecastStates");
    }

    /** Returns the states, sorted by their mean symbol, or the mean of their first feature. */
    static int[] order(Emissions emissions) {
        IntStream states = IntStream.range(0, emissions.states());
        if (emissions instanceof NetworkEmissions) {
            return states.toArray();
        }
        Matrix expected = expectations(emissions);
        ToDoubleFunction<Integer> mean = state -> emissions instanceof CategoricalEmissions
                ? IntStream.range(0, expected.columns())
                        .mapToDouble(symbol -> symbol * expected.get(state, symbol))
                        .sum()
                : expected.get(state, 0);
        return states.boxed()
                .sorted(Comparator.comparingDouble(mean))
                .mapToInt(state -> state)
                .toArray();
    }

    /** Returns the emissions of these states, in this order. */
    public static Emissions select(Emissions emissions, int[] states) {
        if (emissions instanceof CategoricalEmissions categorical) {
            return CategoricalEmissions.of(categorical.probabilities().selectRows(states));
        }
        if (emissions instanceof PoissonEmissions poisson) {
            return PoissonEmissions.of(poisson.rates().selectRows(states));
        }
        if (emissions instanceof MixtureEmissions mixture) {
            int each = mixture.weights().columns();
            int[] components = Arrays.stream(states)
                    .flatMap(state -> IntStream.range(state * each, (state + 1) * each))
                    .toArray();
            return MixtureEmissions.of(mixture.weights().selectRows(states), select(mixture.components(), components));
        }
        return emissions instanceof NetworkEmissions network
                ? network.select(states)
                : select((GaussianEmissions) emissions, states);
    }

    private static GaussianEmissions select(GaussianEmissions gaussian, int[] states) {
        Matrix means = gaussian.means().selectRows(states);
        return gaussian.shape() == Covariance.FULL
                ? GaussianEmissions.full(
                        means,
                        Arrays.stream(states).mapToObj(gaussian::covariance).toList())
                : GaussianEmissions.diagonal(means, gaussian.variances().selectRows(states));
    }
}
