package dev.ansatz.revenue.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.campaign.CampaignCosts;
import dev.ansatz.revenue.campaign.GroupTotal;
import dev.ansatz.revenue.campaign.UserValue;
import dev.ansatz.revenue.internal.log.UserHistory;
import dev.ansatz.revenue.internal.log.UserProfiles;
import dev.ansatz.revenue.internal.predictor.Cohort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Implements {@link Forecast}. It scores each user with the oldest model that their age allows. */
public final class UserForecast implements Forecast {

    private final ModelsByAge model;
    private final UserProfiles users;
    private final List<UserValue> values;

    UserForecast(ModelsByAge model, UserProfiles users, Run run) {
        this.model = model;
        this.users = users;
        UserValue[] all = new UserValue[users.size()];
        int[] modelOf = users.histories().stream()
                .mapToInt(history -> model.indexFor(users.ageOf(history)))
                .toArray();
        for (int index = 0; index < model.models().size(); index++) {
            int wanted = index;
            int[] members = DoubleArrays.indicesWhere(users.size(), user -> modelOf[user] == wanted);
            AgeModel ofAge = model.models().get(index);
            Cohort cohort = Cohort.of(users.select(members), model.channels(), ofAge.age());
            double[] later = ofAge.predictor().predict(cohort, run);

            Map<Integer, Double> shares = new HashMap<>();
            for (int i = 0; i < members.length; i++) {
                UserHistory history = users.histories().get(members[i]);
                double share = shares.computeIfAbsent(users.ageOf(history), age -> model.shareSpent(ofAge.age(), age));
                all[members[i]] = new UserValue(
                        history.user(),
                        history.campaign(),
                        history.start(),
                        index,
                        cohort.early()[i],
                        later[i],
                        history.spent(0, users.windows().horizon()),
                        cohort.later()[i],
                        later[i] * share,
                        users.ageOf(history) < ofAge.age());
            }
        }
        this.values = List.of(all);
        Frame.requireInReach(DoubleArrays.of(values, UserValue::later), 0);
    }

    @Override
    public double[] lifetimeValues() {
        return DoubleArrays.of(values, UserValue::prediction);
    }

    @Override
    public Interval interval(int... chosen) {
        List<UserValue> members = Arrays.stream(chosen).mapToObj(values::get).toList();
        return GroupSums.interval(model.errors(), members, UserValue::early, UserValue::later);
    }

    /** Returns what the totals of groups need of each user. */
    public List<UserValue> values() {
        return values;
    }

    @Override
    public Table byUser() {
        List<ErrorDistribution> errors = model.errors();
        List<Integer> ages = model.ages();
        List<Interval> intervals = values.stream()
                .map(user -> errors.get(user.model()).ofUser(user.early(), user.later()))
                .toList();
        return Table.of(
                Column.ofText("user", users.users()).withRole(Role.ID),
                GroupSums.money("prediction", values, UserValue::prediction),
                GroupSums.money("low", intervals, Interval::low),
                GroupSums.money("high", intervals, Interval::high),
                GroupSums.money("observed", values, UserValue::early),
                GroupSums.money("revenue", values, UserValue::revenue),
                GroupSums.money("outlook", values, UserValue::outlook),
                Column.ofNumbers("age", DoubleArrays.of(users.histories(), users::ageOf)),
                Column.ofNumbers("model", DoubleArrays.of(values, user -> ages.get(user.model()))),
                Column.ofText("start", users.startDates()),
                Column.ofText("campaign", users.campaigns()));
    }

    @Override
    public Table byCampaign() {
        return GroupSums.table(GroupTotal.By.CAMPAIGN, totals(GroupTotal.By.CAMPAIGN, false));
    }

    @Override
    public Table byCampaign(Map<String, Double> costs) {
        return Verdicts.of(
                totals(GroupTotal.By.CAMPAIGN, !costs.isEmpty()), new CampaignCosts(costs, false), notice -> {});
    }

    @Override
    public Table byWeek() {
        return GroupSums.table(GroupTotal.By.WEEK, totals(GroupTotal.By.WEEK, false));
    }

    @Override
    public List<String> notices() {
        List<String> notices = new ArrayList<>();
        long tooYoung = values.stream().filter(UserValue::underrated).count();
        if (tooYoung > 0) {
            notices.add(Messages.count(tooYoung, "user") + " are younger than the youngest model's "
                    + model.ages().get(0) + " days; their missing days count as empty, so they are underrated");
        }
        notices.addAll(DriftDetector.warnings(model, users, values));
        return List.copyOf(notices);
    }

    public ModelsByAge model() {
        return model;
    }

    public UserProfiles users() {
        return users;
    }

    /** Returns the groups in the order of their names. */
    public List<GroupTotal> totals(GroupTotal.By by, boolean withOutlookIntervals) {
        return values.stream().collect(Collectors.groupingBy(by::key)).values().stream()
                .map(members -> GroupSums.of(model.errors(), by, members, withOutlookIntervals))
                .sorted(Comparator.comparing(GroupTotal::name))
                .toList();
    }
}
