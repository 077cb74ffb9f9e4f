package dev.ansatz.revenue.internal.page;

import dev.ansatz.core.spi.Page;
import dev.ansatz.revenue.campaign.GroupTotal;
import dev.ansatz.revenue.campaign.Outlook;
import dev.ansatz.revenue.campaign.Verdict;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The opening of the page: what to stop and the money at stake, what to keep, and what is too early to tell. */
final class DecisionSection {
    private static final int DESCRIBED = 3;
    private static final int NAMED = 6;

    /** A campaign without users or costs for so many days before the log's end may no longer run. */
    private static final int DORMANT_DAYS = 28;

    private final Findings findings;
    private final Wording wording;
    private final UnaryOperator<String> spelling;

    DecisionSection(Findings findings, UnaryOperator<String> spelling) {
        this.findings = findings;
        this.wording = findings.wording();
        this.spelling = spelling;
    }

    /** Returns the section, with some warnings right after the first finding. */
    Page.Section section(List<Page.Part> warnings, Page.Part trackRecord) {
        List<Page.Part> parts = new ArrayList<>(List.of(findings.judged().isEmpty() ? worth() : stop()));
        parts.addAll(warnings);
        if (!findings.judged(Verdict.Decision.KEEP).isEmpty()) {
            parts.add(keep());
        }
        if (!findings.judged(Verdict.Decision.WAIT).isEmpty()) {
            parts.add(open());
        }
        if (!findings.judged().isEmpty() && !findings.unjudged().isEmpty()) {
            parts.add(callout(
                    Page.Status.NEUTRAL,
                    "No verdict on " + Wording.count(findings.unjudged().size(), "campaign") + ".",
                    "A verdict needs recent users whose cost is known.",
                    names(findings.unjudged().stream().map(GroupTotal::campaign))));
        }
        parts.add(trackRecord);
        return new Page.Section("decision", "The decision", parts);
    }

    private Page.Part stop() {
        List<Judged> losing = findings.judged(Verdict.Decision.STOP);
        if (losing.isEmpty()) {
            return callout(
                    Page.Status.NEUTRAL,
                    "Stop nothing" + (findings.judged(Verdict.Decision.WAIT).isEmpty() ? "." : " yet."),
                    "No campaign with a known cost clearly loses money.",
                    List.of());
        }
        Outlook outlook = outlook(losing);
        double cost = cost(losing);
        String them = losing.size() == 1 ? "it" : "them";
        List<Page.Part> parts = new ArrayList<>(Wording.firstAndRest(
                losing,
                DESCRIBED,
                some -> new Page.Entries(some.stream()
                        .map(campaign -> new Page.Entry(campaign.name(), loss(campaign)))
                        .toList())));
        if (outlook.users() == 0) {
            parts.add(new Page.Paragraph(
                    "That money is already spent. Stopping saves all that would still go to " + them + "."));
        } else {
            parts.add(new Page.Paragraph(balance(losing, outlook) + " The loss is "
                    + range(
                            wording.difference(cost, outlook.interval().high()),
                            wording.difference(cost, outlook.interval().low()))
                    + "."));
            parts.add(new Page.Paragraph("That money is already spent. Stopping avoids the next loss: about "
                    + wording.whole(100 * (1 - outlook.value() / cost)) + " of every further " + wording.whole(100)
                    + " spent on " + them + ", if new users pay and cost as these did."));
        }
        return new Page.Callout(
                Page.Status.BAD,
                "Stop " + share(losing) + ". " + (losing.size() == 1 ? "Its" : "Their") + " recent spending loses "
                        + about(outlook) + wording.difference(cost, outlook.value()) + ".",
                parts);
    }

    private String loss(Judged campaign) {
        String period = campaign.period().isEmpty() ? "" : " (" + campaign.period() + ")";
        boolean dormant =
                campaign.verdict().until() < findings.forecast().users().lastDay() - DORMANT_DAYS;
        return (campaign.users().isEmpty()
                        ? "cost " + wording.total(campaign.cost()) + period + " and brought nobody."
                        : "loses " + about(campaign.outlook())
                                + wording.difference(
                                        campaign.cost(), campaign.outlook().value()) + " of the "
                                + wording.total(campaign.cost()) + " spent" + period + ".")
                + (dormant ? " It may have ended since." : "");
    }

    private Page.Part keep() {
        List<Judged> paying = findings.judged(Verdict.Decision.KEEP);
        Outlook outlook = outlook(paying);
        double cost = cost(paying);
        return callout(
                Page.Status.GOOD,
                "Keep " + share(paying) + ". " + (paying.size() == 1 ? "Its" : "Their") + " recent spending gains "
                        + about(outlook) + wording.difference(outlook.value(), cost) + ".",
                balance(paying, outlook) + " The gain is "
                        + range(
                                wording.difference(outlook.interval().low(), cost),
                                wording.difference(outlook.interval().high(), cost))
                        + ".",
                names(paying.stream().map(Judged::name)));
    }

    private Page.Part open() {
        List<Judged> open = findings.judged(Verdict.Decision.WAIT);
        long young = open.stream().filter(Judged::tooYoung).count();
        Outlook outlook = outlook(open);
        return callout(
                Page.Status.OPEN,
                "Too early to tell for " + share(open) + ".",
                (open.size() == 1 ? "Its" : "Their") + " recent spending, " + wording.total(cost(open))
                        + ", should bring back " + about(outlook) + wording.total(outlook.value())
                        + (open.size() == 1 ? ", but it" : ", but each") + " could still gain or lose."
                        + (young == 0
                                ? ""
                                : " The users of " + Wording.count(young, "campaign") + " are too new to judge.")
                        + " Look again in a week or two.",
                names(open.stream().map(Judged::name)));
    }

    /** Says what the campaigns are worth, where none can be judged. */
    private Page.Part worth() {
        Outlook all = Outlook.of(findings.forecast().values());
        List<Page.Part> parts = new ArrayList<>();
        parts.add(new Page.Paragraph("That counts each user's first " + findings.horizon()
                + " days. It is "
                + range(
                        wording.total(all.interval().low()),
                        wording.total(all.interval().high()))
                + ". They have paid " + wording.total(all.revenue()) + " so far."));
        parts.add(new Page.Entries(findings.campaigns().stream()
                .limit(DESCRIBED + 2)
                .map(total -> new Page.Entry(
                        total.campaign(),
                        "is worth about " + wording.total(total.outlook().value()) + ", or "
                                + wording.perUser(
                                        total.outlook().value(), total.outlook().users()) + " a user."))
                .toList()));
        parts.add(new Page.Paragraph(spelling.apply(
                findings.costs().entries().isEmpty()
                        ? "Which to stop depends on what they cost. Give option `costs` a table of campaign and cost,"
                                + " and this page will say."
                        : "None can be judged, because the costs cover no recent users. Check the names and dates in"
                                + " option `costs`, and any option `since`.")));
        return new Page.Callout(
                Page.Status.NEUTRAL,
                "No verdicts yet. The " + Wording.count(all.users(), "user") + " of "
                        + Wording.count(findings.campaigns().size(), "campaign") + (all.users() == 1 ? " is" : " are")
                        + " worth about " + wording.total(all.value()) + ".",
                parts);
    }

    /** Says what some campaigns' recent users cost, when they came, and what they bring. */
    private String balance(List<Judged> campaigns, Outlook outlook) {
        List<Judged> withUsers = campaigns.stream()
                .filter(campaign -> !campaign.users().isEmpty())
                .toList();
        IntSummaryStatistics days = withUsers.stream()
                .flatMapToInt(campaign -> IntStream.of(
                        campaign.verdict().since(), campaign.verdict().until()))
                .summaryStatistics();
        return (withUsers.size() > 1 ? "Together, the " : "The ") + Wording.count(outlook.users(), "recent user")
                + ", who signed up "
                + (days.getMin() == days.getMax() ? "on " : "from ")
                + Wording.period(days.getMin(), days.getMax())
                + ", cost " + wording.total(cost(withUsers)) + (isFinal(outlook) ? " and paid " : " and should pay ")
                + wording.total(outlook.value())
                + " within " + findings.horizon() + " days of signing up."
                + (withUsers.size() == campaigns.size()
                        ? ""
                        : " Another " + wording.difference(cost(campaigns), cost(withUsers)) + " brought nobody.");
    }

    private String share(List<Judged> some) {
        int all = findings.campaigns().size();
        if (some.size() < all) {
            return Wording.number(some.size()) + " of " + Wording.count(all, "campaign");
        }
        return all == 1 ? "the campaign" : all == 2 ? "both campaigns" : "all " + Wording.count(all, "campaign");
    }

    /** Tells whether nothing more is expected, as when the users have reached the horizon. */
    private static boolean isFinal(Outlook outlook) {
        return outlook.interval().high() == outlook.revenue();
    }

    private static String about(Outlook outlook) {
        return isFinal(outlook) ? "" : "about ";
    }

    private static String range(String low, String high) {
        return low.equals(high) ? low : "likely between " + low + " and " + high;
    }

    /** Sums the users, not the campaigns' intervals, whose errors are partly shared and partly cancel. */
    private static Outlook outlook(List<Judged> campaigns) {
        return Outlook.of(campaigns.stream()
                .flatMap(campaign -> campaign.users().stream())
                .toList());
    }

    private static double cost(List<Judged> campaigns) {
        return campaigns.stream().mapToDouble(Judged::cost).sum();
    }

    private static List<Page.Part> names(Stream<String> names) {
        return Wording.firstAndRest(names.map(name -> new Page.Entry(name, "")).toList(), NAMED, Page.Entries::new);
    }

    private static Page.Part callout(Page.Status status, String headline, String text, List<Page.Part> names) {
        return new Page.Callout(
                status,
                headline,
                Stream.concat(names.stream(), Stream.of(new Page.Paragraph(text)))
                        .toList());
    }
}
