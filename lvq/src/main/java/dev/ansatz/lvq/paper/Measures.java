package dev.ansatz.lvq.paper;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.lvq.Glvq;
import dev.ansatz.lvq.LvqModel;

/** What the experiments measure of a model. */
final class Measures {
    private Measures() {}

    static double percentCorrect(LvqModel model, LabeledData data) {
        return 100
                * ConfusionMatrix.of(data.labels(), model.predict(data.features()))
                        .accuracy();
    }

    /** Returns the model whose prototypes are the class means. */
    static LvqModel classMeans(LabeledData data, Run run) {
        return Glvq.defaults().withMaxIterations(0).fit(data, run.silent());
    }

    static double distance(double[] one, double[] other) {
        return Math.sqrt(Arithmetic.scalar().squaredDistance(one, 0, other, 0, one.length));
    }

    /** Returns the distance between the first two prototypes, over that between the first two class means. */
    static double distanceRatio(LvqModel model, LvqModel classMeans) {
        return distance(model.prototypes().row(0), model.prototypes().row(1))
                / distance(
                        classMeans.prototypes().row(0), classMeans.prototypes().row(1));
    }
}
