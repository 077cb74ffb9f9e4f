package dev.ansatz.lvq.paper;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Split;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.lvq.LvqModel;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** One constrained method, fitted to the Tecator spectra at evenly spaced values of α. */
record Sweep(String method, double[] alphas, List<LvqModel> models, Split<LabeledData> data) {
    static Sweep run(
            String method,
            double largest,
            double step,
            DoubleFunction<Trainer<LabeledData, LvqModel>> trainer,
            Split<LabeledData> data,
            Run run) {
        double[] alphas = IntStream.rangeClosed(0, (int) Math.round(largest / step))
                .mapToDouble(i -> i * step)
                .toArray();
        return new Sweep(
                method,
                alphas,
                Parallel.fits(
                        run,
                        method,
                        alphas.length,
                        (i, inner) -> trainer.apply(alphas[i]).fit(data.train(), inner)),
                data);
    }

    double lowestTestAccuracyFrom(double alpha) {
        return IntStream.range(0, alphas.length)
                .filter(i -> alphas[i] >= alpha)
                .mapToDouble(i -> Measures.percentCorrect(models.get(i), data.test()))
                .min()
                .orElseThrow();
    }

    Figure errors() {
        return new Figure.Plot(
                "Errors of " + method,
                "α",
                "error, %",
                List.of(
                        curve("training", 2, model -> 100 - Measures.percentCorrect(model, data.train())),
                        curve("test", 3, model -> 100 - Measures.percentCorrect(model, data.test()))));
    }

    Figure quantizationErrors(LvqModel classMeans) {
        double least = classMeans.quantizationError(data.train());
        return new Figure.Plot(
                "Quantization error of " + method,
                "α",
                "over that of the class means",
                List.of(curve("", 2, model -> model.quantizationError(data.train()) / least)));
    }

    /** Plots the log-likelihood against α. With one prototype for each class it is −Σ d⁺ / 2σ², up to a constant. */
    Figure logLikelihoods() {
        return new Figure.Plot(
                "Class-wise log-likelihood of " + method,
                "α",
                "log-likelihood, less a constant",
                List.of(curve(
                        "",
                        2,
                        model -> -model.quantizationError(data.train())
                                / (2 * Math.pow(model.sigma().orElseThrow(), 2)))));
    }

    private Figure.Series curve(String name, int group, ToDoubleFunction<LvqModel> measure) {
        return new Figure.Series(
                name,
                Figure.Style.LINE,
                group,
                alphas,
                models.stream().mapToDouble(measure).toArray());
    }
}
