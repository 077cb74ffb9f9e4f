package dev.ansatz.revenue.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.internal.log.History;
import dev.ansatz.revenue.internal.log.Users;
import dev.ansatz.revenue.internal.predictor.Cohort;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The one implementation of {@link Forecast}. */
public final class Predictions implements Forecast {

    private final AgeModels model;
    private final Users users;
    /** Each user's model, as an index. */
    private final int[] modelOf;

    private final double[] early;
    private final double[] later;
    private final List<UserValue> values;

    Predictions(AgeModels model, Users users, Run run) {
        this.model = model;
        this.users = users;
        List<Integer> ages = model.ages();
        this.modelOf = users.histories().stream()
                .mapToInt(history -> Math.max(
                        0,
                        (int) ages.stream()
                                        .filter(age -> age <= users.ageOf(history))
                                        .count()
                                - 1))
                .toArray();
        this.early = new double[users.size()];
        this.later = new double[users.size()];
        for (int index = 0; index < ages.size(); index++) {
            int wanted = index;
            int[] members = IntStream.range(0, users.size())
                    .filter(user -> modelOf[user] == wanted)
                    .toArray();
            Cohort cohort = Cohort.of(users.select(members), model.channels(), ages.get(index));
            Ranking.scatter(cohort.early(), members, early);
            Ranking.scatter(model.models().get(index).predictor().predict(cohort, run), members, later);
        }
        Frame.requireInReach(later, 0);
        this.values = valuesOfUsers();
    }

    @Override
    public double[] lifetimeValues() {
        return IntStream.range(0, early.length)
                .mapToDouble(user -> early[user] + later[user])
                .toArray();
    }

    @Override
    public Interval interval(int... chosen) {
        GroupTotal.Range range = GroupTotal.interval(
                model, Arrays.stream(chosen).mapToObj(values::get).toList(), UserValue::early, UserValue::later);
        return new Interval(range.low(), range.high());
    }

    /** Returns what the totals of groups need of each user. */
    public List<UserValue> values() {
        return values;
    }

    @Override
    public Table byUser() {
        List<History> histories = users.histories();
        Function<UserValue, Interval> ofLater =
                user -> model.models().get(user.model()).errors().ofUser(user.early(), user.later());
        return Table.of(
                Column.ofText("user", users.users()).withRole(Role.ID),
                GroupTotal.money("prediction", values, user -> user.early() + user.later()),
                GroupTotal.money(
                        "low",
                        values,
                        user -> user.early() + ofLater.apply(user).low()),
                GroupTotal.money(
                        "high",
                        values,
                        user -> user.early() + ofLater.apply(user).high()),
                GroupTotal.money("observed", values, UserValue::early),
                GroupTotal.money("revenue", values, UserValue::revenue),
                GroupTotal.money("outlook", values, user -> user.revenue() + user.pending()),
                Column.ofNumbers(
                        "age", histories.stream().mapToDouble(users::ageOf).toArray()),
                Column.ofNumbers(
                        "model",
                        IntStream.range(0, early.length)
                                .mapToDouble(this::modelAge)
                                .toArray()),
                Column.ofText(
                        "start",
                        histories.stream()
                                .map(history ->
                                        LocalDate.ofEpochDay(history.start()).toString())
                                .toList()),
                Column.ofText(
                        "campaign", histories.stream().map(History::campaign).toList()));
    }

    @Override
    public Table byCampaign() {
        return GroupTotal.table(GroupTotal.By.CAMPAIGN, totals(GroupTotal.By.CAMPAIGN, false));
    }

    @Override
    public Table byCampaign(Map<String, Double> costs) {
        return new CampaignView(this, new Costs(costs, false)).totals();
    }

    @Override
    public Table byWeek() {
        return GroupTotal.table(GroupTotal.By.WEEK, totals(GroupTotal.By.WEEK, false));
    }

    @Override
    public List<String> notices() {
        List<String> notices = new ArrayList<>();
        long tooYoung = values.stream().filter(UserValue::underrated).count();
        if (tooYoung > 0) {
            notices.add(Messages.count(tooYoung, "user") + " are younger than the youngest model's "
                    + model.ages().get(0) + " days; their missing days count as empty, so they are underrated");
        }
        notices.addAll(Drift.warnings(this));
        return List.copyOf(notices);
    }

    AgeModels model() {
        return model;
    }

    Users users() {
        return users;
    }

    int modelAge(int user) {
        return model.models().get(modelOf[user]).age();
    }

    /** Returns what each user was expected to pay between the days that the model saw and today. */
    double[] expectedSince() {
        Map<List<Integer>, Double> shares = new HashMap<>();
        return IntStream.range(0, later.length)
                .mapToDouble(user -> later[user]
                        * shares.computeIfAbsent(
                                List.of(
                                        modelAge(user),
                                        users.ageOf(users.histories().get(user))),
                                ages -> model.shareSpent(ages.get(0), ages.get(1))))
                .toArray();
    }

    /** Returns what each user did pay in that time. */
    double[] paidSince() {
        return IntStream.range(0, later.length)
                .mapToDouble(user -> users.histories()
                        .get(user)
                        .spent(modelAge(user), users.windows().horizon()))
                .toArray();
    }

    /** Returns the groups in the order of their names. */
    List<GroupTotal> totals(GroupTotal.By by, boolean withOutlookIntervals) {
        return values.stream().collect(Collectors.groupingBy(by::key)).values().stream()
                .map(members -> GroupTotal.of(model, by, members, withOutlookIntervals))
                .sorted(Comparator.comparing(GroupTotal::name))
                .toList();
    }

    private List<UserValue> valuesOfUsers() {
        // All payments less all refunds, also of what was bought in the first days.
        double[] revenue = users.spent(0, users.windows().horizon());
        double[] expected = expectedSince();
        List<UserValue> all = new ArrayList<>();
        for (History history : users.histories()) {
            int user = all.size();
            all.add(new UserValue(
                    history.user(),
                    history.campaign(),
                    history.start(),
                    modelOf[user],
                    early[user],
                    later[user],
                    revenue[user],
                    later[user] - expected[user],
                    users.ageOf(history) < modelAge(user)));
        }
        return List.copyOf(all);
    }
}
