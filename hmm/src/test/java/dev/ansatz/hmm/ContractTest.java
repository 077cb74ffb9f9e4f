package dev.ansatz.hmm;

import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.learn.SequenceModel;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.testing.TrainerContract;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Nested;

class ContractTest {
    private abstract static class Contract extends TrainerContract<Sequences> {
        private final Trainer<Sequences, ? extends SequenceModel> trainer;

        Contract(Trainer<Sequences, ? extends SequenceModel> trainer) {
            this.trainer = trainer;
        }

        @Override
        protected Trainer<Sequences, ? extends SequenceModel> trainer() {
            return trainer;
        }

        /** Variances beyond 1e±280 are refused, and the sampler needs a transition to count. */
        @Override
        protected Map<HardCase, String> refusals() {
            Map<HardCase, String> refusals = new EnumMap<>(
                    Map.of(HardCase.TINY_VALUES, "change their unit", HardCase.HUGE_VALUES, "change their unit"));
            if (trainer instanceof SparseSpectrum) {
                refusals.put(HardCase.ONE_ROW, "no sequence has two steps");
            }
            return refusals;
        }

        @Override
        protected Sequences data(LabeledData rows) {
            return Sequences.of(rows.features())
                    .pieces(IntStream.range(0, 1 + rows.size() / 500)
                            .mapToObj(part ->
                                    new Sequences.Piece(0, 500 * part, Math.min(rows.size(), 500 * part + 500), 1))
                            .toList());
        }
    }

    @Nested
    class OfGaussians extends Contract {
        OfGaussians() {
            super(BaumWelch.defaults().withStates(5).withRestarts(2).withMaxIterations(4));
        }
    }

    @Nested
    class OfFullReversibleMixtures extends Contract {
        OfFullReversibleMixtures() {
            super(BaumWelch.defaults()
                    .withEmissions(EmissionKind.MIXTURE)
                    .withCovariance(Covariance.FULL)
                    .withTopology(Topology.REVERSIBLE)
                    .withRestarts(1)
                    .withMaxIterations(3));
        }
    }

    @Nested
    class OfTheSampler extends Contract {
        OfTheSampler() {
            super(SparseSpectrum.defaults().withLag(2).withChains(2).withMaxIterations(8));
        }
    }

    @Nested
    class OfNetworks extends Contract {
        OfNetworks() {
            super(SparseSpectrum.defaults()
                    .withEmissions(EmissionKind.NETWORK)
                    .withStates(3)
                    .withChains(1)
                    .withMaxIterations(2));
        }
    }
}
