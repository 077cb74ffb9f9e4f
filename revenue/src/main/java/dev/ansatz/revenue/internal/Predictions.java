package dev.ansatz.revenue.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.internal.Seeds;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.numeric.Frame;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.internal.log.History;
import dev.ansatz.revenue.internal.log.Users;
import dev.ansatz.revenue.internal.predictor.Cohort;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The one implementation of {@link Forecast}. */
public final class Predictions implements Forecast {
    /** What stands for the campaign of users who have none. */
    static final String NO_CAMPAIGN = "(none)";

    private final AgeModels model;
    private final Users users;
    /** Each user's model, as an index. */
    private final int[] modelOf;

    private final double[] early;
    private final double[] later;
    private final List<String> notices = new ArrayList<>();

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
        long tooYoung = users.histories().stream()
                .filter(history -> users.ageOf(history) < ages.get(0))
                .count();
        if (tooYoung > 0) {
            notices.add(Words.count(tooYoung, "user") + " are younger than the youngest model's " + ages.get(0)
                    + " days; their missing days count as empty, so they are underrated");
        }
        notices.addAll(Drift.warnings(this));
    }

    @Override
    public double[] lifetimeValues() {
        return IntStream.range(0, early.length)
                .mapToDouble(user -> early[user] + later[user])
                .toArray();
    }

    @Override
    public Interval interval(int... chosen) {
        return interval(chosen, early, later);
    }

    /** Returns the interval of the outlook of each campaign, in the order of {@link #byCampaign()}. */
    List<Interval> outlookByCampaign() {
        double[] revenue = revenue();
        double[] pending = pending();
        return groups(campaignOf()).values().stream()
                .map(members -> interval(members, revenue, pending))
                .toList();
    }

    /** Returns the share of each campaign's users who are younger than the youngest model. */
    double[] underratedByCampaign() {
        return groups(campaignOf()).values().stream()
                .mapToDouble(members -> (double) Arrays.stream(members)
                                .filter(user -> users.ageOf(users.histories().get(user)) < modelAge(user))
                                .count()
                        / members.length)
                .toArray();
    }

    private Interval interval(int[] chosen, double[] certain, double[] uncertain) {
        // The seed comes from the cohort alone, so its interval is the same whichever others are asked for.
        SplittableRandom random = Seeds.stream(0, chosen.length);
        double[] totals = new double[Errors.draws(chosen.length)];
        double[] commonNormals =
                DoubleStream.generate(random::nextGaussian).limit(totals.length).toArray();
        for (int index = 0; index < model.models().size(); index++) {
            int wanted = index;
            Errors errors = model.models().get(index).errors();
            int[] members = Arrays.stream(chosen)
                    .filter(user -> modelOf[user] == wanted)
                    .toArray();
            errors.addDraws(
                    Arrays.stream(members)
                            .mapToObj(user -> errors.stratumOf(early[user], later[user]))
                            .toList(),
                    Ranking.pick(uncertain, members),
                    commonNormals,
                    totals,
                    random);
        }
        Arrays.sort(totals);
        int outside = (int) Math.round((1 - Errors.LEVEL) / 2 * totals.length);
        double known = Ranking.sum(Ranking.pick(certain, chosen));
        return new Interval(known + totals[outside], known + totals[totals.length - 1 - outside]);
    }

    @Override
    public Table byUser() {
        List<History> histories = users.histories();
        List<Interval> intervals = IntStream.range(0, users.size())
                .mapToObj(user -> model.models().get(modelOf[user]).errors().ofUser(early[user], later[user]))
                .toList();
        return Table.of(
                Column.ofText("user", users.users()).withRole(Role.ID),
                money("prediction", lifetimeValues()),
                money(
                        "low",
                        IntStream.range(0, early.length)
                                .mapToDouble(user ->
                                        early[user] + intervals.get(user).low())
                                .toArray()),
                money(
                        "high",
                        IntStream.range(0, early.length)
                                .mapToDouble(user ->
                                        early[user] + intervals.get(user).high())
                                .toArray()),
                money("observed", early),
                money("revenue", revenue()),
                money("outlook", outlook()),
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
        return totals("campaign", campaignOf());
    }

    @Override
    public Table byCampaign(Map<String, Double> costs) {
        return new CampaignView(this, new Costs(costs, false)).totals();
    }

    @Override
    public Table byWeek() {
        return totals(
                "week",
                history -> LocalDate.ofEpochDay(history.start())
                        .with(DayOfWeek.MONDAY)
                        .toString());
    }

    @Override
    public List<String> notices() {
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

    /** All payments less all refunds, also of what was bought in the first days. */
    private double[] revenue() {
        return users.spent(0, users.windows().horizon());
    }

    private double[] pending() {
        double[] expected = expectedSince();
        return IntStream.range(0, later.length)
                .mapToDouble(user -> later[user] - expected[user])
                .toArray();
    }

    private double[] outlook() {
        double[] revenue = revenue();
        double[] pending = pending();
        return IntStream.range(0, revenue.length)
                .mapToDouble(user -> revenue[user] + pending[user])
                .toArray();
    }

    /** Names that differ only in case or spacing are one campaign, under the first of them. */
    private Function<History, String> campaignOf() {
        Map<String, String> firstSpellings = new HashMap<>();
        Map<String, String> names = new HashMap<>();
        users.histories().stream()
                .map(History::campaign)
                .filter(name -> !name.isEmpty())
                .distinct()
                .sorted()
                .forEach(name -> names.put(name, firstSpellings.computeIfAbsent(Words.fold(name), unseen -> name)));
        return history -> names.getOrDefault(history.campaign(), NO_CAMPAIGN);
    }

    private Map<String, int[]> groups(Function<History, String> key) {
        return IntStream.range(0, users.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        user -> key.apply(users.histories().get(user)),
                        TreeMap::new,
                        Collectors.collectingAndThen(
                                Collectors.toList(),
                                group -> group.stream().mapToInt(user -> user).toArray())));
    }

    private Table totals(String name, Function<History, String> key) {
        Map<String, int[]> groups = groups(key);
        List<int[]> members = List.copyOf(groups.values());
        List<Interval> intervals = members.stream().map(this::interval).toList();
        BiFunction<String, double[], Column> sums = (column, values) -> money(
                column,
                members.stream()
                        .mapToDouble(group -> Ranking.sum(Ranking.pick(values, group)))
                        .toArray());
        return Table.of(
                Column.ofText(name, List.copyOf(groups.keySet())).withRole(Role.ID),
                Column.ofNumbers(
                        "users",
                        members.stream().mapToDouble(group -> group.length).toArray()),
                sums.apply("prediction", lifetimeValues()),
                money("low", intervals.stream().mapToDouble(Interval::low).toArray()),
                money("high", intervals.stream().mapToDouble(Interval::high).toArray()),
                sums.apply("observed", early),
                sums.apply("revenue", revenue()),
                sums.apply("outlook", outlook()));
    }

    /** Amounts are counted in millionths, and further digits are noise. */
    private static Column money(String name, double[] values) {
        return Column.ofNumbers(
                name,
                Arrays.stream(values).map(value -> Math.rint(value * 1e6) / 1e6).toArray());
    }
}
