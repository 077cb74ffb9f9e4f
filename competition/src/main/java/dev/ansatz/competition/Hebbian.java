package dev.ansatz.competition;

import dev.ansatz.competition.internal.DetectorMethods;
import dev.ansatz.competition.internal.DetectorSettings;
import dev.ansatz.competition.internal.HebbianLearning;
import dev.ansatz.competition.internal.LateralCoder;
import dev.ansatz.competition.internal.Training;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.toolkit.solve.TrainingData;
import java.util.function.Consumer;

/**
 * Hebbian detectors that inhibit each other through anti-Hebbian weights C: rⱼ = max(0, wⱼ·x − Σₖ Cⱼₖ rₖ). This is our
 * stable and scale-free form of the network in the paper. By default it makes as many passes as show 20,000 rows.
 */
public final class Hebbian extends DetectorTrainer<Hebbian> {
    /** Which detectors learn from a row. */
    public enum Learners {
        /** Those above 0.95 of the strongest response, which is the paper's improvement. */
        STRONGEST,
        /** Those above the mean response. */
        ABOVE_MEAN
    }

    private Hebbian(DetectorSettings settings) {
        super(settings);
    }

    /** Returns the trainer in which the strongest learn, and all compete. */
    public static Hebbian defaults() {
        return new Hebbian(new DetectorSettings());
    }

    /** Sets which detectors learn from a row. */
    public Hebbian withLearners(Learners learners) {
        return with(copy -> copy.learners = learners);
    }

    /** Sets whether the detectors still inhibit each other once they have learned. */
    public Hebbian withCompetition(boolean compete) {
        return with(copy -> copy.competition = compete);
    }

    /** Returns which detectors learn from a row. */
    public Learners learners() {
        return settings.learners;
    }

    /** Tells whether the detectors inhibit each other once they have learned. */
    public boolean competition() {
        return settings.competition;
    }

    @Override
    public FeatureDetectors fit(UnlabeledData data, Run run) {
        TrainingData.requireRows(data.features());
        Training training =
                new Training(data, settings, false, new DetectorMethods.HebbianMethod().startReport(this), run);
        LateralCoder coder = new HebbianLearning(training, learners()).learn();
        return training.finish(competition() ? coder : coder.withoutCompetition());
    }

    @Override
    Hebbian with(Consumer<DetectorSettings> change) {
        return new Hebbian(settings.with(change));
    }
}
