package dev.ansatz.revenue.internal.page;

import dev.ansatz.core.toolkit.Names;
import dev.ansatz.revenue.Costs;
import dev.ansatz.revenue.campaign.GroupTotal;
import dev.ansatz.revenue.campaign.UserValue;
import dev.ansatz.revenue.campaign.Verdict;
import dev.ansatz.revenue.internal.UserForecast;
import dev.ansatz.revenue.money.CostCurrencies;
import dev.ansatz.revenue.money.Currencies;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the sections of the page are written from. */
final class Findings {
    /** The campaigns to stop come first, since they call for action. */
    static final List<Verdict.Decision> ORDER =
            List.of(Verdict.Decision.STOP, Verdict.Decision.KEEP, Verdict.Decision.WAIT);

    private final UserForecast forecast;
    private final Costs costs;
    private final List<GroupTotal> campaigns;
    private final Map<String, List<UserValue>> members;
    private final List<Judged> judged;
    private final Wording wording;

    Findings(UserForecast forecast, Costs costs, List<GroupTotal> totals) {
        this.forecast = forecast;
        this.costs = costs;
        this.campaigns = totals.stream()
                .sorted(Comparator.comparingDouble(total -> -total.outlook().value()))
                .toList();
        this.members = forecast.values().stream()
                .collect(Collectors.groupingBy(user -> UserValue.campaignKey(user.history())));
        this.judged = judged(totals).stream()
                .sorted(Comparator.<Judged>comparingInt(campaign -> ORDER.indexOf(campaign.decision()))
                        .thenComparingDouble(campaign -> -campaign.stake()))
                .toList();
        String currency = Stream.of(forecast.model().log().currency(), new CostCurrencies(costs.entries()).currency())
                .reduce(
                        forecast.users().currency(),
                        (known, other) ->
                                Currencies.compatible(known, other) ? Currencies.moreSpecific(known, other) : known);
        this.wording = Wording.of(currency, totals);
    }

    UserForecast forecast() {
        return forecast;
    }

    Costs costs() {
        return costs;
    }

    Wording wording() {
        return wording;
    }

    int horizon() {
        return forecast.users().windows().horizon();
    }

    /** Returns all campaigns, the most valuable first. */
    List<GroupTotal> campaigns() {
        return campaigns;
    }

    /** Returns the campaigns without a verdict, the most valuable first. */
    List<GroupTotal> unjudged() {
        return campaigns.stream().filter(total -> total.verdict() == null).toList();
    }

    /** Returns the campaigns with a verdict, by their decision and then the largest stake first. */
    List<Judged> judged() {
        return judged;
    }

    List<Judged> judged(Verdict.Decision decision) {
        return judged.stream()
                .filter(campaign -> campaign.decision() == decision)
                .toList();
    }

    /** Finds the users behind those of some totals that have a verdict. */
    List<Judged> judged(List<GroupTotal> totals) {
        List<Judged> found = new ArrayList<>();
        for (GroupTotal total : totals) {
            Verdict verdict = total.verdict();
            if (verdict != null) {
                int first = Math.max(verdict.since(), forecast.users().firstDay());
                List<UserValue> users = members.getOrDefault(Names.fold(total.campaign()), List.of()).stream()
                        .filter(user -> user.start() >= first && user.start() <= verdict.until())
                        .toList();
                // A cost without users or a period is booked on one day, which says nothing about when it was spent.
                boolean dated = !users.isEmpty() || verdict.since() < verdict.until();
                found.add(new Judged(
                        total.campaign(),
                        verdict,
                        users,
                        dated ? Wording.period(verdict.since(), verdict.until()) : ""));
            }
        }
        return found;
    }
}
