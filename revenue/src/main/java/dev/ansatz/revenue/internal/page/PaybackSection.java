package dev.ansatz.revenue.internal.page;

import dev.ansatz.core.spi.Chart;
import dev.ansatz.core.spi.Page;
import dev.ansatz.revenue.campaign.GroupTotal;
import dev.ansatz.revenue.campaign.Grouping;
import dev.ansatz.revenue.campaign.Payback;
import dev.ansatz.revenue.campaign.UserValue;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.UserForecast;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Payback curves: of the newest cohorts, and of the recent users of the campaigns with the most at stake. */
final class PaybackSection {
    private static final int PANELS = 6;

    /** The cohorts reach so many weeks further back than the horizon, so that the oldest is about complete. */
    private static final int EXTRA_WEEKS = 4;

    private final Findings findings;
    private final UserForecast forecast;
    private final Wording wording;

    /** Some users who came in one week, and what they cost or NaN. */
    private record Week(int monday, List<UserValue> users, double cost) {}

    PaybackSection(Findings findings) {
        this.findings = findings;
        this.forecast = findings.forecast();
        this.wording = findings.wording();
    }

    /** Returns the section, unless no user is old enough for a forecast. */
    Optional<Page.Section> section() {
        List<Week> costed = costedWeeks();
        List<Chart.Curve> cohorts = cohorts(costed.isEmpty() ? allWeeks() : costed);
        if (cohorts.isEmpty()) {
            return Optional.empty();
        }
        List<Page.Part> parts = new ArrayList<>();
        parts.add(new Page.Paragraph("Each panel follows the users who signed up in one period, the newest first."
                + (costed.isEmpty()
                        ? ""
                        : " It counts all campaigns with a known cost. They have paid"
                                + " back where the curve crosses it.")));
        parts.add(chart(cohorts));
        List<Chart.Curve> campaigns = findings.judged().stream()
                .filter(campaign -> !campaign.users().isEmpty())
                .limit(PANELS)
                .map(campaign -> curve(campaign.name(), campaign.period() + ". ", campaign.users(), campaign.cost()))
                .toList();
        if (!campaigns.isEmpty()) {
            parts.add(new Page.Folded(
                    "The same for the recent users of " + Wording.count(campaigns.size(), "campaign"),
                    List.of(chart(campaigns))));
        }
        return Optional.of(new Page.Section("payback", "When the money comes back", parts));
    }

    /** Returns each campaign's weeks with a known cost. Users whom no cost covers would pass as free. */
    private List<Week> costedWeeks() {
        if (findings.judged().isEmpty()) {
            return List.of();
        }
        Grouping weekly = forecast.grouping(GroupTotal.By.CAMPAIGN_AND_WEEK, findings.costs(), null);
        // A campaign that the log does not know is no part of any cohort.
        List<GroupTotal> totals =
                forecast.values().stream().collect(Collectors.groupingBy(weekly::key)).values().stream()
                        .flatMap(members -> weekly.totals(forecast.model(), members).stream())
                        .toList();
        List<Week> weeks = findings.judged(totals).stream()
                .filter(week -> !week.verdict().tooYoung())
                .map(week -> new Week(UserValue.mondayOf(week.verdict().since()), week.users(), week.cost()))
                .toList();
        return weeks.stream().allMatch(week -> week.users().isEmpty()) ? List.of() : weeks;
    }

    private List<Week> allWeeks() {
        return forecast.values().stream()
                .filter(user ->
                        !user.underrated() && user.start() >= forecast.users().firstDay())
                .collect(Collectors.groupingBy(user -> UserValue.mondayOf(user.start())))
                .entrySet()
                .stream()
                .map(week -> new Week(week.getKey(), week.getValue(), Double.NaN))
                .toList();
    }

    /** Joins the last weeks into cohorts of equally many. */
    private List<Chart.Curve> cohorts(List<Week> weeks) {
        IntSummaryStatistics mondays = weeks.stream()
                .filter(week -> !week.users().isEmpty())
                .mapToInt(Week::monday)
                .summaryStatistics();
        int span = Math.min((mondays.getMax() - mondays.getMin()) / 7 + 1, findings.horizon() / 7 + EXTRA_WEEKS);
        int days = 7 * ((span + PANELS - 1) / PANELS);
        Map<Integer, List<Week>> byCohort = weeks.stream()
                .filter(week -> week.monday() <= mondays.getMax())
                .collect(Collectors.groupingBy(
                        week -> (mondays.getMax() - week.monday()) / days, TreeMap::new, Collectors.toList()));
        List<Chart.Curve> curves = new ArrayList<>();
        for (List<Week> cohort : byCohort.values()) {
            List<UserValue> users =
                    cohort.stream().flatMap(week -> week.users().stream()).toList();
            if (!users.isEmpty() && curves.size() < PANELS) {
                IntSummaryStatistics starts =
                        users.stream().mapToInt(UserValue::start).summaryStatistics();
                double cost = cohort.stream().mapToDouble(Week::cost).sum();
                curves.add(curve(Wording.period(starts.getMin(), starts.getMax()), "", users, cost));
            }
        }
        return curves;
    }

    private Chart.Curve curve(String name, String prefix, List<UserValue> users, double cost) {
        double[] totals = Payback.curve(users, forecast.model().outlook().curve());
        int size = users.size();
        int known = Math.min(
                totals.length, users.stream().mapToInt(UserValue::age).min().orElseThrow());
        String detail = prefix + Wording.count(size, "user") + ", worth "
                + wording.perUser(DoubleArrays.sum(DoubleArrays.of(users, UserValue::outlook)), size) + " each";
        if (!Double.isNaN(cost)) {
            int day = Payback.day(totals, cost);
            detail += " at a cost of " + wording.perUser(cost, size) + ". "
                    + (day == 0
                            ? "No payback by day " + totals.length
                            : (day <= known ? "Paid back on day " : "Payback expected on day ") + day);
        }
        return new Chart.Curve(name, detail + ".", DoubleArrays.map(totals, total -> total / size), known, cost / size);
    }

    private Chart chart(List<Chart.Curve> curves) {
        DoubleSummaryStatistics heights = curves.stream()
                .flatMapToDouble(
                        curve -> DoubleStream.concat(Arrays.stream(curve.values()), DoubleStream.of(0, curve.target())))
                .filter(Double::isFinite)
                .summaryStatistics();
        List<Chart.Tick> days = IntStream.rangeClosed(0, 3)
                .map(third -> findings.horizon() * third / 3)
                .distinct()
                .mapToObj(day -> new Chart.Tick(day, day == 0 ? "day 0" : Wording.number(day)))
                .toList();
        return new Chart.Curves(
                "Revenue per user, by days since signing up",
                new Chart.Axis(days),
                wording.axis(heights.getMin(), heights.getMax()),
                "paid so far",
                "expected",
                "cost per user",
                curves);
    }
}
