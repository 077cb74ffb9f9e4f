package dev.ansatz.revenue.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Distances;
import dev.ansatz.core.toolkit.math.Extremes;
import dev.ansatz.revenue.internal.log.LifetimeWindows;
import dev.ansatz.revenue.internal.log.UserProfiles;
import dev.ansatz.revenue.internal.predictor.Cohort;
import dev.ansatz.revenue.internal.predictor.LogScaler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A t-SNE map of some users' profiles, half of them payers if there are enough.
 *
 * @param profiles the users' features, after a {@link LogScaler}
 * @param points their coordinates on the map
 * @param kinds whether each paid never (0), only early (1), only later (2) or both (3)
 */
public record ProfileMap(Matrix profiles, Matrix points, int[] kinds) {
    private static final List<String> KINDS = List.of("never", "early", "later", "both");
    private static final int[] COLOURS = {11, 0, 1, 2};
    private static final int MIN_USERS = 10;

    /** Maps at most this many of the users who have a whole observation window. */
    public static Optional<ProfileMap> of(UserProfiles all, int maxUsers, Run run) {
        LifetimeWindows windows = all.windows();
        UserProfiles known = all.complete().size() >= maxUsers / 2
                ? all.complete()
                : all.where(history -> all.ageOf(history) >= windows.observed());
        if (known.size() < MIN_USERS) {
            return Optional.empty();
        }
        // In a shop everyone has paid early, so the rare kind is those who came back.
        double[] spending = known.spent(windows.fromPayment() ? windows.observed() : 0, windows.horizon());
        UserProfiles sample = known.select(DoubleArrays.stratifiedSample(spending, maxUsers / 2, Seeds.stream(0, 0)));
        Cohort cohort = Cohort.of(sample, sample.usedChannels(), windows.observed());
        Matrix profiles =
                LogScaler.fit(cohort.features(), LogScaler.DEFAULT_LIMIT).apply(cohort.features());
        int[] kinds = IntStream.range(0, cohort.size())
                .map(user -> (cohort.early()[user] > 0 ? 1 : 0) + (cohort.later()[user] > 0 ? 2 : 0))
                .toArray();
        return Optional.of(new ProfileMap(profiles, Tsne.embed(profiles, run), kinds));
    }

    /** Draws the map. */
    public Figure figure(String title) {
        List<Figure.Series> series = new ArrayList<>();
        for (int kind = 0; kind < KINDS.size(); kind++) {
            int wanted = kind;
            Matrix members = points.selectRows(DoubleArrays.indicesWhere(kinds.length, user -> kinds[user] == wanted));
            if (members.rows() > 0) {
                series.add(new Figure.Series(
                        "paid " + KINDS.get(kind),
                        Figure.Style.DOTS,
                        COLOURS[kind],
                        members.column(0),
                        members.column(1)));
            }
        }
        return new Figure.Plot(title, "t-SNE 1", "t-SNE 2", series);
    }

    /**
     * Returns the trustworthiness of the map, which is 1 if each point's nearest neighbours on it are also its nearest
     * in feature space. Venna and Kaski (2001).
     */
    public double trustworthiness(int neighbours) {
        int size = kinds.length;
        Block before = new Distances(Arithmetic.scalar(), profiles.view()).of(profiles.view());
        Block after = new Distances(Arithmetic.scalar(), points.view()).of(points.view());
        double excess = 0;
        for (int user = 0; user < size; user++) {
            after.set(user, user, Double.POSITIVE_INFINITY);
            for (int near :
                    Extremes.lowest(after.values(), after.start(user), size, Double.POSITIVE_INFINITY, neighbours)) {
                double distance = before.get(user, near);
                long rank = Arrays.stream(before.row(user))
                        .filter(other -> other < distance)
                        .count();
                excess += Math.max(0, rank - neighbours);
            }
        }
        return 1 - 2 * excess / ((double) size * neighbours * (2 * size - 3 * neighbours - 1));
    }
}
