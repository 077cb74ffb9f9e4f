package dev.ansatz.cli.revenue;

import dev.ansatz.cli.flags.LearnerFlags;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.internal.TrainingUsers;
import picocli.CommandLine;

/** What {@code revenue fit} and {@code revenue evaluate} share. */
abstract class RevenueLearningCommand extends RevenueLogCommand {
    @CommandLine.Mixin
    LearnerFlags learner = new LearnerFlags();

    @CommandLine.Option(names = "--json", order = 35, description = "Print one JSON object.")
    boolean json;

    final Profiles profiles(Run run, Terminal terminal) {
        Profiles profiles = Logs.read(logs, learner.applyTo(reader()), run, terminal);
        int learned = TrainingUsers.of(profiles).size();
        if (learned < profiles.size()) {
            terminal.notice("not learned from: " + Messages.count(profiles.size() - learned, "user")
                    + " younger than the horizon" + (learner.burnIn == null ? "" : " or within the burn-in"));
        }
        return profiles;
    }
}
