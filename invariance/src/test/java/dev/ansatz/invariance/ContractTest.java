package dev.ansatz.invariance;

import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.testing.ClassifierContract;
import dev.ansatz.core.testing.TrainerContract;
import java.util.Map;
import org.junit.jupiter.api.Nested;

class ContractTest {
    @Nested
    class OfTheLearnedSignature extends ClassifierContract {
        @Override
        protected Map<HardCase, String> refusals() {
            return Map.of(
                    HardCase.ONE_ROW,
                    "a classifier needs at least two",
                    HardCase.EQUAL_ROWS,
                    "no principal components");
        }

        @Override
        protected Invariance trainer() {
            return Invariance.defaults().withProjections(3).withVectors(4).withMaxIterations(25);
        }
    }

    @Nested
    class OfTheBuiltSignature extends TrainerContract<UnlabeledData> {
        @Override
        protected Trainer<UnlabeledData, GroupSignatureModel> trainer() {
            return (data, run) -> GroupSignature.defaults()
                    .withMoments(1)
                    .withShape(new ImageShape(2, data.features().columns() / 2))
                    .fit(data, run);
        }

        @Override
        protected UnlabeledData data(LabeledData rows) {
            return rows.unlabeled();
        }
    }
}
