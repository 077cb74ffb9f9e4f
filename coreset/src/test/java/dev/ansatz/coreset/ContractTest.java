package dev.ansatz.coreset;

import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.testing.ClassifierContract;
import dev.ansatz.core.testing.TrainerContract;
import java.util.Map;
import org.junit.jupiter.api.Nested;

class ContractTest {
    private abstract static class OneClassContract extends TrainerContract<UnlabeledData> {
        @Override
        protected UnlabeledData data(LabeledData rows) {
            return rows.unlabeled();
        }
    }

    @Nested
    class OfSvdd extends OneClassContract {
        @Override
        protected Svdd trainer() {
            return Svdd.defaults().withSeed(2);
        }
    }

    @Nested
    class OfCvddWithKnowledge extends OneClassContract {
        @Override
        protected Map<HardCase, String> refusals() {
            return Map.of(HardCase.FAR_FROM_THE_ORIGIN, "every training row is there already");
        }

        @Override
        protected Cvdd trainer() {
            return Cvdd.defaults()
                    .withNu(0.02)
                    .withRises("x1", 9)
                    .withValidRange("x2", -1e200, Double.POSITIVE_INFINITY);
        }
    }

    @Nested
    class OfKernelRslvq extends ClassifierContract {
        @Override
        protected KernelRslvq trainer() {
            return KernelRslvq.defaults().withKernel("rbf").withMaxIterations(10);
        }
    }

    @Nested
    class OfKernelRslvqOnARandomBasis extends TrainerContract<LabeledData> {
        @Override
        protected Map<HardCase, String> refusals() {
            return Map.of(HardCase.ONE_ROW, "a classifier needs at least two");
        }

        @Override
        protected KernelRslvq trainer() {
            return KernelRslvq.defaults().withBasis(Basis.RANDOM).withMaxIterations(10);
        }

        @Override
        protected LabeledData data(LabeledData rows) {
            return rows;
        }
    }
}
