package dev.ansatz.core.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorRegressor;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

/** What every trainer of a regressor must do besides. */
public abstract class RegressorContract extends TrainerContract<RegressionData> {
    private static final RegressionData TRAIN = numbered(Samples.blobs(300, 4, 3, 6, 1));
    private static final RegressionData TEST = numbered(Samples.blobs(90, 4, 3, 6, 2));

    @Override
    protected abstract Trainer<RegressionData, ? extends VectorRegressor> trainer();

    @Override
    protected final RegressionData data(LabeledData rows) {
        return numbered(rows);
    }

    @Test
    void explainsMostOfTheVarianceAndPredictsOneRowAsItDoesMany() {
        VectorRegressor model = trainer().fit(TRAIN);
        double[] predicted = model.predict(TEST.features());
        double squares = 0;
        for (int row = 0; row < TEST.size(); row++) {
            assertThat(model.predict(TEST.features().row(row))).isCloseTo(predicted[row], within(1e-12));
            squares += Math.pow(predicted[row] - TEST.targets()[row], 2);
        }
        assertThat(squares / TEST.size()).isLessThan(0.15);
    }

    @Test
    void predictsAConstantTarget() {
        double[] sevens = DoubleStream.generate(() -> 7).limit(TRAIN.size()).toArray();
        assertThat(trainer()
                        .fit(RegressionData.of(TRAIN.features(), sevens))
                        .predict(TEST.features().row(0)))
                .isCloseTo(7, within(1e-9));
    }

    /** The classes a, b and c become 0, 1 and 2, with the variance 2/3. */
    private static RegressionData numbered(LabeledData rows) {
        return RegressionData.of(
                rows.features(),
                rows.labels().stream()
                        .mapToDouble(label -> label.charAt(0) - 'a')
                        .toArray());
    }
}
