package dev.ansatz.competition;

import dev.ansatz.competition.internal.DetectorMethods;
import dev.ansatz.competition.internal.DetectorSettings;
import dev.ansatz.competition.internal.DivisiveCoder;
import dev.ansatz.competition.internal.Training;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.toolkit.solve.TrainingData;
import java.util.function.Consumer;

/**
 * Predictive coding with biased competition, by divisive input modulation. The code y repeats e = x / (ε₂ + y V) and
 * y ← (ε₁ + y) · (e Wᵀ), and learning is W ← W · (1 + β y (e − 1)). The inputs must not be negative. By default it
 * makes as many passes as show 20,000 rows. Spratling (2012), <cite>Unsupervised learning of generative and
 * discriminative weights encoding elementary image components in a predictive coding model of cortical function</cite>.
 */
public final class Pcbc extends DetectorTrainer<Pcbc> {
    private Pcbc(DetectorSettings settings) {
        super(settings);
    }

    /** Returns the trainer with the usual options. */
    public static Pcbc defaults() {
        return new Pcbc(new DetectorSettings());
    }

    @Override
    public FeatureDetectors fit(UnlabeledData data, Run run) {
        TrainingData.requireRows(data.features());
        Training training = new Training(data, settings, true, new DetectorMethods.PcbcMethod().startReport(this), run);
        return training.finish(DivisiveCoder.learn(training));
    }

    @Override
    Pcbc with(Consumer<DetectorSettings> change) {
        return new Pcbc(settings.with(change));
    }
}
