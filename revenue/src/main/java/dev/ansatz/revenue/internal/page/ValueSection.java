package dev.ansatz.revenue.internal.page;

import dev.ansatz.core.spi.Chart;
import dev.ansatz.core.spi.Page;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.revenue.campaign.GroupTotal;
import dev.ansatz.revenue.campaign.Outlook;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Each campaign's value, as charts and tables. A verdict stands only beside the numbers of the users it rests on. */
final class ValueSection {
    /** With more campaigns than this, each chart shows those that matter most and folds the others away. */
    private static final int SHOWN = 18;

    /** The axis ends at this return, or at twice the median, so that one cheap campaign does not squeeze the others. */
    private static final double MAX_RETURN = 4;

    private final Findings findings;
    private final Wording wording;

    ValueSection(Findings findings) {
        this.findings = findings;
        this.wording = findings.wording();
    }

    Page.Section section() {
        List<Page.Part> parts = new ArrayList<>();
        if (!findings.judged().isEmpty()) {
            parts.add(
                    new Page.Paragraph("Each bar is the likely range of what a campaign's recent users will pay within "
                            + findings.horizon()
                            + " days, against what they cost. Wholly left of the black line means stop,"
                            + " wholly right means keep, and across it means wait."));
            parts.addAll(returns());
            parts.add(foldedIfLong(verdicts()));
        }
        if (!findings.unjudged().isEmpty()) {
            parts.addAll(values());
        }
        Page.Grid all = allUsers();
        parts.add(
                findings.judged().isEmpty()
                        ? foldedIfLong(all)
                        : new Page.Folded("Each campaign since the start of the log", List.of(all)));
        return new Page.Section(
                "campaigns", findings.judged().isEmpty() ? "Value by campaign" : "Value against cost", parts);
    }

    private List<Page.Part> returns() {
        List<Judged> all = findings.judged();
        double[] highs = all.stream()
                .mapToDouble(campaign -> returnOf(campaign.outlook().interval().high(), campaign))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        double end = highs.length == 0
                ? 0
                : Math.min(highs[highs.length - 1], Math.max(MAX_RETURN, 2 * highs[(highs.length - 1) / 2]));
        Chart.Axis axis = Chart.Axis.covering(0, Math.max(1.2, end), Wording::percent);
        Function<List<Judged>, Page.Part> chart = some -> new Chart.Intervals(
                "Value as a share of the cost",
                axis,
                List.of(new Chart.Tick(1, "cost")),
                "expected value and its likely range",
                List.of(),
                some.stream().map(this::row).toList());
        if (all.size() <= SHOWN) {
            return List.of(chart.apply(all));
        }
        List<Judged> largest = Findings.ORDER.stream()
                .flatMap(decision -> findings.judged(decision).stream().limit(SHOWN / Findings.ORDER.size()))
                .toList();
        return List.of(
                new Page.Paragraph(
                        Page.Tone.ASIDE,
                        "Of each verdict, the chart shows the campaigns with the most money at stake."),
                chart.apply(largest),
                new Page.Folded("The chart of all " + Wording.count(all.size(), "verdict"), List.of(chart.apply(all))));
    }

    private Chart.Row row(Judged campaign) {
        Outlook outlook = campaign.outlook();
        String detail = outlook.users() == 0
                ? "Cost " + wording.total(campaign.cost()) + " and brought nobody"
                : "A user is worth " + wording.perUser(outlook.value(), outlook.users()) + range(outlook) + " and cost "
                        + wording.perUser(campaign.cost(), outlook.users())
                        + (campaign.tooYoung() ? "; too new to judge" : "");
        return new Chart.Row(
                campaign.name(),
                campaign.status(),
                EnumNames.of(campaign.decision()),
                detail,
                returnOf(outlook.interval().low(), campaign),
                returnOf(outlook.value(), campaign),
                returnOf(outlook.interval().high(), campaign),
                List.of());
    }

    /** Returns the interval per user in brackets, unless it is a point. */
    private String range(Outlook outlook) {
        String low = wording.perUser(outlook.interval().low(), outlook.users());
        String high = wording.perUser(outlook.interval().high(), outlook.users());
        return low.equals(high) ? "" : " (" + low + " to " + high + ")";
    }

    /** Returns an amount over the cost, which is infinite if users came for free and pay. */
    private static double returnOf(double amount, Judged campaign) {
        return amount == 0 ? 0 : amount / Math.max(0, campaign.cost());
    }

    private Page.Grid verdicts() {
        List<Judged> rows = findings.judged();
        List<Page.Cells> columns = new ArrayList<>(List.of(
                Wording.texts("campaign", rows, Judged::name),
                Wording.texts("verdict", rows, row -> EnumNames.of(row.decision())),
                Wording.numbers(
                        "gain or loss",
                        rows,
                        row -> wording.difference(row.outlook().value(), row.cost())),
                Wording.numbers("cost", rows, row -> wording.total(row.cost()))));
        columns.addAll(outlooks(rows.stream().map(Judged::outlook).toList()));
        columns.add(Wording.numbers(
                "payback day",
                rows,
                row -> row.verdict().paybackDay() > 0
                        ? Wording.number(row.verdict().paybackDay())
                        : "not by " + findings.horizon()));
        columns.add(Wording.texts("signed up", rows, Judged::period));
        return new Page.Grid("The recent users that each verdict rests on:", columns);
    }

    private List<Page.Part> values() {
        List<GroupTotal> all = findings.unjudged();
        // The range of a handful of users can be very wide, and should not set the scale.
        double highest = all.stream()
                .map(GroupTotal::outlook)
                .filter(outlook -> outlook.users() > 0)
                .mapToDouble(outlook -> Math.min(outlook.interval().high(), 2 * outlook.value()) / outlook.users())
                .max()
                .orElse(0);
        Chart.Axis axis = wording.axis(0, highest);
        return Wording.firstAndRest(
                all,
                SHOWN,
                some -> new Chart.Intervals(
                        (findings.judged().isEmpty() ? "Value" : "Campaigns without a verdict: value")
                                + " per user within " + findings.horizon() + " days",
                        axis,
                        List.of(),
                        "expected value and its likely range",
                        List.of(),
                        some.stream().map(this::row).toList()));
    }

    private Chart.Row row(GroupTotal total) {
        Outlook outlook = total.outlook();
        int users = Math.max(1, outlook.users());
        return new Chart.Row(
                total.campaign(),
                Page.Status.NEUTRAL,
                "",
                Wording.count(outlook.users(), "user") + ", worth " + wording.perUser(outlook.value(), users) + " each"
                        + range(outlook),
                outlook.interval().low() / users,
                outlook.value() / users,
                outlook.interval().high() / users,
                List.of());
    }

    private Page.Grid allUsers() {
        List<GroupTotal> rows = findings.campaigns();
        List<Page.Cells> columns = new ArrayList<>(List.of(Wording.texts("campaign", rows, GroupTotal::campaign)));
        columns.addAll(outlooks(rows.stream().map(GroupTotal::outlook).toList()));
        columns.add(Wording.numbers(
                "value per user",
                rows,
                row -> wording.perUser(row.outlook().value(), row.outlook().users())));
        if (rows.stream().anyMatch(row -> !Double.isNaN(row.cost()))) {
            columns.add(Wording.numbers("known cost", rows, row -> wording.total(row.cost())));
        }
        return new Page.Grid(
                findings.judged().isEmpty()
                        ? "All users of each campaign:"
                        : "All users of each campaign. These numbers do not decide the verdicts:",
                columns);
    }

    private List<Page.Cells> outlooks(List<Outlook> rows) {
        return List.of(
                Wording.numbers("value", rows, row -> wording.total(row.value())),
                Wording.numbers(
                        "likely from", rows, row -> wording.total(row.interval().low())),
                Wording.numbers(
                        "likely to", rows, row -> wording.total(row.interval().high())),
                Wording.numbers("paid so far", rows, row -> wording.total(row.revenue())),
                Wording.numbers("users", rows, row -> Wording.number(row.users())));
    }

    private static Page.Part foldedIfLong(Page.Grid table) {
        int rows = table.columns().get(0).cells().size();
        return rows <= SHOWN
                ? table
                : new Page.Folded("The table of " + Wording.count(rows, "campaign"), List.of(table));
    }
}
