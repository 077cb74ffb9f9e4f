package dev.ansatz.lvq;

import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.testing.ClassifierContract;
import java.util.Map;
import org.junit.jupiter.api.Nested;

class ContractTest {
    private abstract static class Contract extends ClassifierContract {
        private final LvqTrainer<?> trainer;

        Contract(LvqTrainer<?> defaults) {
            this.trainer =
                    defaults.withPrototypesPerClass(2).withMaxIterations(24).withSeed(3);
        }

        @Override
        protected Trainer<LabeledData, LvqModel> trainer() {
            return trainer;
        }

        @Override
        protected Map<HardCase, String> refusals() {
            return Map.of(
                    HardCase.ONE_ROW,
                    "a classifier needs at least two",
                    HardCase.CLASS_OF_ONE_ROW,
                    "too few for 2 prototypes");
        }
    }

    @Nested
    class OfGlvq extends Contract {
        OfGlvq() {
            super(Glvq.defaults());
        }
    }

    @Nested
    class OfGmlvq extends Contract {
        OfGmlvq() {
            super(Gmlvq.defaults());
        }
    }

    @Nested
    class OfLowRankGmlvq extends Contract {
        OfLowRankGmlvq() {
            super(Gmlvq.defaults().withRank(2));
        }
    }

    @Nested
    class OfLgmlvq extends Contract {
        OfLgmlvq() {
            super(Lgmlvq.defaults());
        }
    }

    @Nested
    class OfLowRankLgmlvqByClass extends Contract {
        OfLowRankLgmlvqByClass() {
            super(Lgmlvq.defaults()
                    .withRank(2)
                    .withMatrixPer(Lgmlvq.MatrixPer.CLASS)
                    .withPenalty(1));
        }
    }

    @Nested
    class OfGrlvq extends Contract {
        OfGrlvq() {
            super(Grlvq.defaults());
        }
    }

    @Nested
    class OfRslvq extends Contract {
        OfRslvq() {
            super(Rslvq.defaults());
        }
    }

    @Nested
    class OfConstrainedGlvq extends Contract {
        OfConstrainedGlvq() {
            super(ConstrainedGlvq.defaults());
        }
    }

    @Nested
    class OfConstrainedRslvq extends Contract {
        OfConstrainedRslvq() {
            super(ConstrainedRslvq.defaults());
        }
    }
}
