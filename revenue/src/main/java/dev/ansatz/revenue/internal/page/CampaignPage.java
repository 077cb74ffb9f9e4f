package dev.ansatz.revenue.internal.page;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.spi.Page;
import dev.ansatz.revenue.BackTest;
import dev.ansatz.revenue.Costs;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.campaign.GroupTotal;
import dev.ansatz.revenue.internal.UserForecast;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Puts the page together: first the decision and what could overturn it, then the evidence, then the details. */
public final class CampaignPage {
    private final Findings findings;
    private final List<String> costNotices;
    private final UnaryOperator<String> spelling;

    /** Takes the totals by campaign. The operator spells the options that the text names. */
    public CampaignPage(
            UserForecast forecast,
            Costs costs,
            List<GroupTotal> totals,
            List<String> costNotices,
            UnaryOperator<String> spelling) {
        this.findings = new Findings(forecast, costs, totals);
        this.costNotices = costNotices;
        this.spelling = spelling;
    }

    /** Returns the page. Its back-test fits the model again at past days. */
    public Page page(boolean withBackTest, Run run) {
        UserProfiles log = findings.forecast().users();
        Optional<TrackRecordSection> trackRecord = withBackTest
                ? BackTest.of(trainer(), log, run).map(test -> new TrackRecordSection(test, findings))
                : Optional.empty();
        Page.Paragraph trust = trackRecord
                .map(TrackRecordSection::summary)
                .orElse(new Page.Paragraph("These forecasts have no track record: "
                        + (withBackTest
                                ? "the log is too short or too small to try them on past days."
                                : "they were not tried on past days.")));
        List<Page.Section> sections = new ArrayList<>();
        sections.add(new DecisionSection(findings, spelling).section(warnings(), trust));
        sections.add(new ValueSection(findings).section());
        new PaybackSection(findings).section().ifPresent(sections::add);
        trackRecord.map(TrackRecordSection::section).ifPresent(sections::add);
        sections.add(AnalystSections.model(findings.forecast(), run));
        sections.add(AnalystSections.definitions(findings, spelling));
        boolean simulated = findings.campaigns().stream()
                .filter(total -> total.outlook().users() > 0)
                .allMatch(total -> total.campaign().startsWith("simulated-"));
        return new Page(
                "Which campaigns pay",
                "As of " + Wording.date(log.lastDay()) + ", from " + Wording.count(log.size(), "user") + "."
                        + (simulated ? " This log is simulated. It says nothing about any real game." : ""),
                sections);
    }

    /** Returns the trainer with the options that the model was fitted with. */
    private LifetimeValue trainer() {
        Map<String, String> given = findings.forecast().model().report().options();
        LifetimeValue trainer = LifetimeValue.defaults();
        for (Option<LifetimeValue> option : trainer.options()) {
            String value = given.get(option.name());
            if (value != null) {
                trainer = option.applyTo(trainer, value);
            }
        }
        return trainer;
    }

    /** Returns doubts about the costs and about drift in full, and all else about the data folded away. */
    private List<Page.Part> warnings() {
        List<Page.Part> parts = new ArrayList<>();
        costNotices.forEach(notice -> parts.add(paragraph(Page.Tone.WARNING, notice)));
        List<String> notes = new ArrayList<>(findings.forecast().notices());
        if (notes.stream().anyMatch(notice -> notice.startsWith("drift:"))) {
            parts.add(new Page.Paragraph(
                    Page.Tone.WARNING,
                    "The newest users behave unlike those that the forecast learned from, so it"
                            + " is less sure than usual."));
        }
        if (findings.costs().entries().stream().anyMatch(entry -> entry.firstDay() == null && !entry.perUser())) {
            parts.add(new Page.Paragraph(
                    Page.Tone.ASIDE,
                    "Costs without a date are spread evenly over a campaign's users, so their recent spending is an"
                            + " estimate."));
        }
        notes.addAll(findings.forecast().users().notices());
        if (!notes.isEmpty()) {
            parts.add(new Page.Folded(
                    Wording.count(notes.size(), "note") + " on the data",
                    notes.stream().map(note -> paragraph(Page.Tone.ASIDE, note)).toList()));
        }
        return parts;
    }

    private Page.Part paragraph(Page.Tone tone, String notice) {
        return new Page.Paragraph(tone, Wording.sentence(spelling.apply(notice)));
    }
}
