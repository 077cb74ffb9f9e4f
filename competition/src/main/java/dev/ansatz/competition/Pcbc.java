package dev.ansatz.competition;

import dev.ansatz.competition.internal.DetectorTraining;
import dev.ansatz.competition.internal.PcbcLearning;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.solve.TrainingData;

/**
 * Predictive coding with biased competition (PC/BC), by divisive input modulation. Let x be an input, which must not be
 * negative, W the weights, and V their rows scaled to a maximum of 1. The code y comes from repeating e = x / (ε₂ + y
 * V) and y ← (ε₁ + y) · (e Wᵀ), with small constants ε₁ and ε₂. Learning is W ← W · (1 + β y (e − 1)), at the rate β.
 * By default it makes as many passes as present 20,000 rows.
 *
 * <p>Spratling (2012), <cite>Unsupervised learning of generative and discriminative weights encoding elementary image
 * components in a predictive coding model of cortical function</cite>.
 */
public final class Pcbc extends DetectorTrainer<Pcbc> {
    private Pcbc(Settings settings) {
        super("pcbc", settings, Pcbc::new);
    }

    /** Returns the trainer with the default options. */
    public static Pcbc defaults() {
        return new Pcbc(Settings.NONE);
    }

    @Override
    public FeatureDetectors fit(UnlabeledData data, Run run) {
        TrainingData.requireRows(data.features());
        DetectorTraining training = new DetectorTraining(data, this, true, run);
        return training.finish(PcbcLearning.learn(training));
    }
}
