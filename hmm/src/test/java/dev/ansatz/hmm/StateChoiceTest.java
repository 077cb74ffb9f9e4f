package dev.ansatz.hmm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateChoiceTest {
    /** Returns a chain whose states last 20 steps. With one state, it is noise. */
    static Hmm planted(EmissionKind kind, int states) {
        Emissions emissions = switch (kind) {
            case CATEGORICAL ->
                CategoricalEmissions.of(Matrix.of(states, 8, (state, symbol) -> symbol == state ? 0.65 : 0.05));
            case POISSON -> PoissonEmissions.of(Matrix.of(states, 1, (state, j) -> Math.pow(1 + 1.5 * state, 2)));
            default ->
                GaussianEmissions.diagonal(
                        Matrix.of(states, 2, (state, j) -> 2.5 * (j == 0 ? state % 3 : Math.floorDiv(state, 3))),
                        Matrix.of(states, 2, (state, j) -> 1));
        };
        return Hmm.of(
                DoubleStream.generate(() -> 1.0 / states).limit(states).toArray(),
                Matrix.of(states, states, (i, j) -> 0.05 / states + (i == j ? 0.95 : 0)),
                emissions);
    }

    @ParameterizedTest
    @CsvSource({
        "CATEGORICAL, 1",
        "CATEGORICAL, 3",
        "CATEGORICAL, 5",
        "GAUSSIAN, 1",
        "GAUSSIAN, 2",
        "GAUSSIAN, 6",
        "POISSON, 1",
        "POISSON, 4"
    })
    void findsThePlantedNumber(EmissionKind kind, int states) {
        Sequences data = Sequences.of(planted(kind, states).sample(1500, 1).observations());
        Hmm chosen = BaumWelch.defaults()
                .withAutoStates()
                .withEmissions(kind)
                .withMaxIterations(40)
                .fit(data);
        assertThat(chosen.states()).isEqualTo(states);
        assertThat(chosen.report().options()).containsEntry("states", Integer.toString(states));
        assertThat(chosen.stateScores()).hasSize(states + 2);
        assertThat(chosen.stateScores().get(states - 1).bic())
                .isCloseTo(chosen.parameters() * Math.log(1500) - 2 * chosen.logLikelihood(data), within(1e-6));
    }

    @Test
    void rowsThatRepeatWithinTheLagAreNoEvidenceForMoreStates() {
        Matrix noise = planted(EmissionKind.GAUSSIAN, 1).sample(150, 1).observations();
        Sequences repeated = Sequences.of(Matrix.of(3000, 2, (row, j) -> noise.get(row / 20, j)));
        assertThat(BaumWelch.defaults()
                        .withAutoStates()
                        .withLag(20)
                        .withMaxIterations(40)
                        .fit(repeated)
                        .states())
                .isEqualTo(1);
    }
}
