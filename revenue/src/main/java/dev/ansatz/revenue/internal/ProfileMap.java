package dev.ansatz.revenue.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Distances;
import dev.ansatz.core.toolkit.math.Extremes;
import dev.ansatz.revenue.internal.log.Users;
import dev.ansatz.revenue.internal.log.Windows;
import dev.ansatz.revenue.internal.predictor.Cohort;
import dev.ansatz.revenue.internal.predictor.Squash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A t-SNE map of some users' profiles, half of them payers if there are enough.
 *
 * @param profiles the users' tamed features
 * @param points their places
 * @param kinds whether each paid never (0), only early (1), only later (2) or both (3)
 */
public record ProfileMap(Matrix profiles, Matrix points, int[] kinds) {
    private static final List<String> KINDS = List.of("never", "early", "later", "both");
    private static final int[] COLOURS = {11, 0, 1, 2};
    private static final int FEWEST = 10;

    /** Maps at most this many of the users who have a whole observation window. */
    public static Optional<ProfileMap> of(Users all, int most, Run run) {
        Windows windows = all.windows();
        Users known = all.complete().size() >= most / 2
                ? all.complete()
                : all.where(history -> all.ageOf(history) >= windows.observed());
        if (known.size() < FEWEST) {
            return Optional.empty();
        }
        // In a shop everyone has paid early, so the rare kind is those who came back.
        double[] telling = known.spent(windows.fromPayment() ? windows.observed() : 0, windows.horizon());
        SplittableRandom random = Seeds.stream(0, 0);
        Users sample = known.select(Stream.of(false, true)
                .map(pays -> IntStream.range(0, known.size())
                        .filter(user -> (telling[user] > 0) == pays)
                        .toArray())
                .flatMapToInt(kind -> Arrays.stream(Seeds.sample(kind.length, most / 2, random))
                        .map(at -> kind[at]))
                .toArray());
        Cohort cohort = Cohort.of(sample, sample.usedChannels(), windows.observed());
        Matrix profiles = Squash.fit(cohort.features(), Squash.USUAL_LIMIT).apply(cohort.features());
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
            Matrix members = points.selectRows(IntStream.range(0, kinds.length)
                    .filter(user -> kinds[user] == wanted)
                    .toArray());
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
     * Returns 1 if each point's nearest neighbours on the map are also its nearest as profiles. Venna and Kaski (2001).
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
                excess += Math.max(
                        0,
                        Arrays.stream(before.values(), before.start(user), before.start(user) + size)
                                        .filter(other -> other < distance)
                                        .count()
                                - neighbours);
            }
        }
        return 1 - 2 * excess / ((double) size * neighbours * (2 * size - 3 * neighbours - 1));
    }
}
