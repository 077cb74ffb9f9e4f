package dev.ansatz.revenue.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.revenue.Costs;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.campaign.GroupTable;
import dev.ansatz.revenue.campaign.GroupTotal;
import dev.ansatz.revenue.campaign.Grouping;
import dev.ansatz.revenue.campaign.UserValue;
import dev.ansatz.revenue.internal.log.UserProfiles;
import dev.ansatz.revenue.internal.outlook.Levels;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Implements {@link Forecast}: some users' scores, at the levels of their whole log. */
public final class UserForecast implements Forecast {
    private final ModelsByAge model;
    private final UserProfiles users;
    private final Levels levels;
    private final List<UserValue> values;

    /** Applies the levels. */
    public UserForecast(UserScores scores, Levels levels) {
        this.model = scores.model();
        this.users = scores.users();
        this.levels = levels;
        this.values = scores.at(levels);
    }

    @Override
    public double[] lifetimeValues() {
        return DoubleArrays.of(values, UserValue::prediction);
    }

    @Override
    public Interval interval(int... chosen) {
        List<UserValue> members = Arrays.stream(chosen).mapToObj(values::get).toList();
        return ErrorDistribution.ofTotal(model.errors(), members);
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
        List<Column> columns = new ArrayList<>(List.of(
                Column.ofText("user", users.users()).withRole(Role.ID),
                GroupTable.money("prediction", values, UserValue::prediction),
                GroupTable.money("low", intervals, Interval::low),
                GroupTable.money("high", intervals, Interval::high),
                GroupTable.money("observed", values, UserValue::early),
                GroupTable.money("revenue", values, UserValue::revenue),
                GroupTable.money("outlook", values, UserValue::outlook),
                Column.ofNumbers("age", DoubleArrays.of(users.histories(), users::ageOf)),
                Column.ofNumbers("model", DoubleArrays.of(values, user -> ages.get(user.model()))),
                Column.ofText("start", users.startDates()),
                Column.ofText("campaign", users.campaigns())));
        if (model.predictsActivity()) {
            columns.add(GroupTable.active(values, UserValue::active));
        }
        return Table.of(columns);
    }

    @Override
    public Table byCampaign() {
        return byCampaign(Costs.NONE);
    }

    @Override
    public Table byCampaign(Costs costs) {
        return table(grouping(GroupTotal.By.CAMPAIGN, costs, null));
    }

    @Override
    public Table byCampaign(Costs costs, LocalDate since) {
        return table(grouping(GroupTotal.By.CAMPAIGN, costs, since));
    }

    @Override
    public Table byWeek() {
        return table(grouping(GroupTotal.By.WEEK, Costs.NONE, null));
    }

    @Override
    public Table byCampaignAndWeek(Costs costs) {
        return table(grouping(GroupTotal.By.CAMPAIGN_AND_WEEK, costs, null));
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

    /** Matches costs with the log's campaigns. */
    public Grouping grouping(GroupTotal.By by, Costs costs, @Nullable LocalDate since) {
        return new Grouping(by, costs, since, users, levels.campaigns());
    }

    /** Returns the sorted totals of all groups. */
    public List<GroupTotal> totals(Grouping grouping) {
        return grouping.completed(
                model,
                values.stream().collect(Collectors.groupingBy(grouping::key)).values().stream()
                        .flatMap(members -> grouping.totals(model, members).stream())
                        .toList());
    }

    private Table table(Grouping grouping) {
        return grouping.table(totals(grouping));
    }
}
