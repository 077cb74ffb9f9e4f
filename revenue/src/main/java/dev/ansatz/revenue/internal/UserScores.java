package dev.ansatz.revenue.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.revenue.campaign.UserValue;
import dev.ansatz.revenue.internal.log.UserHistory;
import dev.ansatz.revenue.internal.log.UserProfiles;
import dev.ansatz.revenue.internal.outlook.Dispersion;
import dev.ansatz.revenue.internal.outlook.LevelEvidence;
import dev.ansatz.revenue.internal.outlook.Levels;
import dev.ansatz.revenue.internal.outlook.Refunds;
import dev.ansatz.revenue.internal.outlook.Remainder;
import dev.ansatz.revenue.internal.outlook.SpendingCurve;
import dev.ansatz.revenue.internal.predictor.Cohort;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The predictions for some of a log's users, before the whole log's levels are known. */
public final class UserScores {
    private final ModelsByAge model;
    private final UserProfiles users;
    private final Score[] scores;

    private record Score(int model, double early, double later, double active, Remainder remainder) {}

    /** Scores each user with the oldest model that their age allows. */
    UserScores(ModelsByAge model, UserProfiles users, Run run) {
        this.model = model;
        this.users = users;
        this.scores = new Score[users.size()];
        int[] modelOf = users.histories().stream()
                .mapToInt(history -> model.indexFor(users.ageOf(history)))
                .toArray();
        SpendingCurve curve = model.outlook().curve();
        for (int index = 0; index < model.models().size(); index++) {
            int wanted = index;
            int[] members = DoubleArrays.indicesWhere(users.size(), user -> modelOf[user] == wanted);
            AgeModel ofAge = model.models().get(index);
            Cohort cohort = Cohort.of(users.select(members), model.channels(), ofAge.age());
            double[] predicted = ofAge.predictor().predict(cohort, run);
            Frame.requireInReach(predicted, 0);
            double[] active = ofAge.activity()
                    .map(activity -> activity.predict(cohort, model.extras()))
                    .orElseGet(() -> DoubleArrays.of(members.length, user -> Double.NaN));
            Dispersion dispersion = model.dispersion(index);
            for (int i = 0; i < members.length; i++) {
                UserHistory history = users.histories().get(members[i]);
                Remainder.User user = model.outlook().user(history, users.ageOf(history), ofAge.age(), predicted[i]);
                scores[members[i]] = new Score(
                        index,
                        cohort.early()[i],
                        predicted[i] * model.outlook().levelOf(history.start()),
                        active[i],
                        Remainder.of(user, curve.horizon(), curve, dispersion));
            }
        }
    }

    /** Returns what these users say about the levels. Those who started before the log did say nothing. */
    public LevelEvidence evidence() {
        LevelEvidence evidence = new LevelEvidence();
        for (int user = 0; user < scores.length; user++) {
            UserHistory history = users.histories().get(user);
            Remainder known = scores[user].remainder();
            evidence.add(UserValue.campaignKey(history), history.start() < users.firstDay() ? known.unseen() : known);
            if (history.start() >= users.firstDay()) {
                refundsOf(history)
                        .ifPresent(refunds -> evidence.add(UserValue.campaignKey(history), history.start(), refunds));
            }
        }
        return evidence;
    }

    ModelsByAge model() {
        return model;
    }

    UserProfiles users() {
        return users;
    }

    List<UserValue> at(Levels levels) {
        int youngest = model.models().get(0).age();
        return IntStream.range(0, scores.length)
                .mapToObj(user -> {
                    UserHistory history = users.histories().get(user);
                    Score score = scores[user];
                    String campaign = UserValue.campaignKey(history);
                    return new UserValue(
                            history,
                            users.ageOf(history),
                            score.model(),
                            score.early(),
                            score.later(),
                            score.active(),
                            refundsOf(history)
                                    .map(refunds -> levels.pending(campaign, score.remainder(), refunds))
                                    .orElseGet(() -> levels.pending(campaign, score.remainder())),
                            users.ageOf(history) < youngest);
                })
                .toList();
    }

    private Optional<Refunds.OfUser> refundsOf(UserHistory history) {
        return model.outlook().refunds().map(refunds -> refunds.of(history, users.ageOf(history)));
    }
}
