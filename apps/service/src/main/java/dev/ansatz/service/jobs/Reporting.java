package dev.ansatz.service.jobs;

import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.revenue.Costs;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.RuleSet;
import dev.ansatz.revenue.campaign.GroupTotal;
import dev.ansatz.revenue.campaign.Outlook;
import dev.ansatz.revenue.campaign.Receipts;
import dev.ansatz.revenue.campaign.Verdict;
import dev.ansatz.revenue.live.CampaignForecast;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Arranges a game's users as a {@link Report}, with a model's forecast or without. */
final class Reporting {
    private final Map<String, String> channelOfCampaign;

    /** Takes the channel of each campaign, by its folded name. */
    Reporting(Map<String, String> channelOfCampaign) {
        this.channelOfCampaign = channelOfCampaign;
    }

    /** Returns what is known without a model. */
    Report known(Profiles users, Costs costs, LocalDate asOf) {
        List<Report.Campaign> campaigns = Receipts.byCampaign(users, costs).stream()
                .map(campaign -> new Report.Campaign(
                        campaign.name(), known(campaign.all()), "", known(campaign.costed()), List.of(), new double[0]))
                .toList();
        List<Report.Channel> channels = byChannel(
                campaigns,
                members -> new Report.Figures(
                        members.stream()
                                .mapToInt(campaign -> campaign.judged().users())
                                .sum(),
                        members.stream()
                                .mapToDouble(campaign -> campaign.judged().cost())
                                .sum(),
                        members.stream()
                                .mapToDouble(campaign -> campaign.judged().revenue())
                                .sum(),
                        Double.NaN,
                        Double.NaN,
                        Double.NaN,
                        "",
                        0));
        String from = Receipts.firstDayToLearn(users)
                .map(day -> day.plusDays(1).toString())
                .orElse("");
        return new Report(asOf.toString(), 0, from, channels, List.of(), List.of(), users.notices());
    }

    /** Returns the forecast, with the verdicts. */
    Report forecast(CampaignForecast forecast, Training.Current model, LocalDate asOf) {
        Map<String, List<Report.Cohort>> cohorts = forecast.byCampaignAndWeek().stream()
                .collect(Collectors.groupingBy(
                        GroupTotal::campaign, Collectors.mapping(Reporting::cohort, Collectors.toList())));
        List<Report.Campaign> campaigns = new ArrayList<>();
        for (GroupTotal total : forecast.byCampaign()) {
            Verdict verdict = total.verdict();
            Report.Figures all = figures(total.outlook(), total.cost(), null);
            campaigns.add(new Report.Campaign(
                    total.campaign(),
                    all,
                    verdict == null ? "" : LocalDate.ofEpochDay(verdict.since()).toString(),
                    verdict == null ? figures(total.outlook(), Double.NaN, null) : figures(verdict),
                    cohorts.getOrDefault(total.campaign(), List.of()),
                    forecast.paybackPerUser(total.campaign())));
        }
        List<Report.Channel> channels = byChannel(campaigns, members -> {
            List<String> names = members.stream().map(Report.Campaign::name).toList();
            return forecast.verdictOn(names)
                    .map(Reporting::figures)
                    .orElseGet(() -> figures(forecast.outlookOf(names), Double.NaN, null));
        });
        return new Report(
                asOf.toString(),
                model.id(),
                "",
                channels,
                forecast.byWeek().stream().map(Reporting::cohort).toList(),
                model.model().rules().map(RuleSet::rules).orElse(List.of()),
                forecast.notices());
    }

    private List<Report.Channel> byChannel(
            List<Report.Campaign> campaigns, Function<List<Report.Campaign>, Report.Figures> total) {
        Map<String, List<Report.Campaign>> grouped =
                new TreeMap<>(Comparator.comparing(String::isEmpty).thenComparing(String.CASE_INSENSITIVE_ORDER));
        for (Report.Campaign campaign : campaigns) {
            grouped.computeIfAbsent(
                            channelOfCampaign.getOrDefault(Names.fold(campaign.name()), ""), name -> new ArrayList<>())
                    .add(campaign);
        }
        List<Report.Channel> channels = new ArrayList<>();
        grouped.forEach((name, members) -> {
            List<Report.Campaign> costed = members.stream()
                    .filter(one -> !Double.isNaN(one.judged().cost()))
                    .toList();
            channels.add(new Report.Channel(name, total.apply(costed.isEmpty() ? members : costed), members));
        });
        return channels;
    }

    private static Report.Cohort cohort(GroupTotal week) {
        return new Report.Cohort(week.week(), figures(week.outlook(), week.cost(), week.verdict()));
    }

    private static Report.Figures figures(Verdict verdict) {
        return figures(verdict.outlook(), verdict.cost(), verdict);
    }

    private static Report.Figures figures(Outlook outlook, double cost, @Nullable Verdict verdict) {
        return new Report.Figures(
                outlook.users(),
                cost,
                outlook.revenue(),
                outlook.value(),
                outlook.interval().low(),
                outlook.interval().high(),
                verdict == null ? "" : EnumNames.of(verdict.decision()),
                verdict == null ? 0 : verdict.paybackDay());
    }

    private static Report.Figures known(Receipts.Totals totals) {
        return new Report.Figures(
                totals.users(), totals.cost(), totals.revenue(), Double.NaN, Double.NaN, Double.NaN, "", 0);
    }
}
