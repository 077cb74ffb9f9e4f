package dev.ansatz.revenue.live;

import dev.ansatz.core.toolkit.Names;
import dev.ansatz.revenue.Costs;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.campaign.GroupTotal;
import dev.ansatz.revenue.campaign.Grouping;
import dev.ansatz.revenue.campaign.Outlook;
import dev.ansatz.revenue.campaign.Payback;
import dev.ansatz.revenue.campaign.UserValue;
import dev.ansatz.revenue.campaign.Verdict;
import dev.ansatz.revenue.internal.UserForecast;
import dev.ansatz.revenue.internal.outlook.SpendingCurve;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A forecast beside its costs, as the totals behind the tables of {@link Forecast}. */
public final class CampaignForecast {
    private final UserForecast forecast;
    private final Costs costs;
    private final SpendingCurve curve;
    private final Grouping grouping;
    private final List<GroupTotal> campaigns;
    private final Map<String, List<UserValue>> members;
    private final Map<String, Verdict> verdicts = new HashMap<>();

    /** Judges each campaign by its last four weeks of users. */
    public CampaignForecast(Forecast forecast, Costs costs) {
        this.forecast = (UserForecast) forecast;
        this.costs = costs;
        this.curve = this.forecast.model().outlook().curve();
        this.grouping = this.forecast.grouping(GroupTotal.By.CAMPAIGN, costs, null);
        this.campaigns = this.forecast.totals(grouping);
        this.members = this.forecast.values().stream().collect(Collectors.groupingBy(grouping::key));
        campaigns.forEach(total ->
                Optional.ofNullable(total.verdict()).ifPresent(verdict -> verdicts.put(total.campaign(), verdict)));
    }

    /** Returns the campaigns, the best first. */
    public List<GroupTotal> byCampaign() {
        return campaigns;
    }

    /** Returns each week of each campaign. */
    public List<GroupTotal> byCampaignAndWeek() {
        return forecast.totals(forecast.grouping(GroupTotal.By.CAMPAIGN_AND_WEEK, costs, null));
    }

    /** Returns each week. */
    public List<GroupTotal> byWeek() {
        return forecast.totals(forecast.grouping(GroupTotal.By.WEEK, Costs.NONE, null));
    }

    /** Returns the mean revenue, paid or expected, of a campaign's judged users by each day of their life. */
    public double[] paybackPerUser(String campaign) {
        List<UserValue> users = judged(campaign);
        return users.isEmpty()
                ? new double[0]
                : Arrays.stream(Payback.curve(users, curve))
                        .map(total -> total / users.size())
                        .toArray();
    }

    /** Returns the outlook of the judged users of some campaigns; of a campaign without a verdict, that is all. */
    public Outlook outlookOf(List<String> names) {
        return Outlook.of(judged(names));
    }

    /** Judges some campaigns as one, if each has a verdict. */
    public Optional<Verdict> verdictOn(List<String> names) {
        List<Verdict> own =
                names.stream().map(verdicts::get).filter(Objects::nonNull).toList();
        if (own.isEmpty() || own.size() < names.size()) {
            return Optional.empty();
        }
        double cost = own.stream().mapToDouble(Verdict::cost).sum();
        Outlook outlook = outlookOf(names);
        boolean tooYoung = own.stream().allMatch(Verdict::tooYoung);
        return Optional.of(new Verdict(
                tooYoung ? Verdict.Decision.WAIT : Verdict.Decision.of(outlook.interval(), cost),
                own.stream().mapToInt(Verdict::since).min().orElseThrow(),
                own.stream().mapToInt(Verdict::until).max().orElseThrow(),
                outlook,
                cost,
                Payback.day(Payback.curve(judged(names), curve), cost),
                tooYoung));
    }

    /** Returns what is doubtful about the log, the model, the costs and the verdicts. */
    public List<String> notices() {
        return Stream.of(
                        forecast.users().notices(),
                        forecast.notices(),
                        grouping.notices(),
                        grouping.noticesOf(campaigns))
                .flatMap(List::stream)
                .toList();
    }

    private List<UserValue> judged(List<String> names) {
        return names.stream().flatMap(name -> judged(name).stream()).toList();
    }

    private List<UserValue> judged(String campaign) {
        Verdict verdict = verdicts.get(campaign);
        return members.getOrDefault(Names.fold(campaign), List.of()).stream()
                .filter(user -> verdict == null || (user.start() >= verdict.since() && user.start() <= verdict.until()))
                .toList();
    }
}
