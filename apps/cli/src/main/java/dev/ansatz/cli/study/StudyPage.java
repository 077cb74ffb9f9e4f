package dev.ansatz.cli.study;

import dev.ansatz.cli.shell.Facts;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.spi.Page;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Puts the page of a study together. */
public final class StudyPage {
    private StudyPage() {}

    /** Returns the page: first what compares the methods, then each method by itself, and last the text for a paper. */
    public static Page of(Study study, Run run) {
        List<Page.Section> sections = new ArrayList<>();
        sections.add(new Page.Section("results", "Results", ResultsSection.of(study)));
        if (study.task() == Task.REGRESSION) {
            sections.add(new Page.Section("predictions", "Predictions", ErrorSection.predictedNumbers(study)));
        } else {
            sections.add(
                    new Page.Section("curves", "ROC and precision-recall curves", new CurveSection(study).parts()));
            sections.add(new Page.Section("calibration", "Calibration", CalibrationSection.of(study)));
            sections.add(new Page.Section("confusion", "Confusion matrix", ErrorSection.confusions(study)));
        }
        for (Contender contender : study.contenders()) {
            String anchor = "-" + (study.contenders().indexOf(contender) + 1);
            String of = " of " + contender.name();
            sections.add(new Page.Section("relevances" + anchor, "Relevances" + of, RelevanceSection.of(contender)));
            sections.add(new Page.Section(
                    "prototypes" + anchor, "Prototypes" + of, PrototypeSection.of(study, contender, run)));
            sections.add(new Page.Section("tuning" + anchor, "Tuning" + of, TuningSection.of(contender)));
        }
        sections.add(new Page.Section("methods", "Methods", new MethodsSection(study).parts()));
        sections.add(new Page.Section("record", "Record", record(study)));
        sections.removeIf(section -> section.parts().isEmpty());
        return new Page(
                study.contenders().stream().map(Contender::name).collect(Collectors.joining(", ")) + " on "
                        + Study.fileOf(study.table()),
                subtitle(study),
                sections);
    }

    private static String subtitle(Study study) {
        String protocol = study.test()
                .map(test -> "tested on " + Messages.count(test.size(), "row") + " of " + Study.fileOf(test))
                .orElse(study.folds() + "-fold cross-validation"
                        + (study.repeats() > 1 ? ", " + study.repeats() + " times" : ""));
        return Messages.count(study.table().size(), "row") + " and "
                + Messages.count(study.table().columns(Role.FEATURE).size(), "feature") + "; the label is "
                + Messages.quote(study.table().columns(Role.LABEL).get(0).name()) + "; " + protocol
                + ". Every score is of rows that the model was not trained on.";
    }

    private static List<Page.Part> record(Study study) {
        List<Page.Part> parts = new ArrayList<>();
        parts.add(new Page.Paragraph("Ansatz " + Release.version() + ", seed "
                + study.contenders().get(0).plan().seed()
                + ". With the same data, the same options give the same page."));
        parts.add(new Page.Entries(study.contenders().stream()
                .map(contender -> new Page.Entry(contender.name(), Facts.assignments(contender.options())))
                .toList()));
        for (String notice : study.notices()) {
            String text = notice.replace(study.table().source(), Study.fileOf(study.table()));
            parts.add(new Page.Paragraph(
                    Page.Tone.ASIDE,
                    "Note: "
                            + study.test()
                                    .map(test -> text.replace(test.source(), Study.fileOf(test)))
                                    .orElse(text) + "."));
        }
        return parts;
    }
}
