package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.revenue.internal.feature.ExtraFeatures;
import java.util.List;

/**
 * A predictor that sees the features of properties and attributes after those of the channels.
 *
 * @param extras those features, which a model stores once for all its ages
 * @param inner the predictor
 */
record ExtendedPredictor(ExtraFeatures extras, Predictor inner) implements Predictor {
    @Override
    public double[] predict(Cohort users, Run run) {
        return inner.predict(users.with(extras), run);
    }

    @Override
    public List<String> chosen(List<String> features) {
        return inner.chosen(features);
    }

    @Override
    public int keptUsers() {
        return inner.keptUsers();
    }

    @Override
    public Fields write() {
        return inner.write();
    }
}
