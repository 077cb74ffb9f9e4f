package dev.ansatz.revenue.paper;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Split;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.spi.Result;
import dev.ansatz.core.toolkit.text.ReportText;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.RuleSet;
import dev.ansatz.revenue.internal.HeavyPayers;
import dev.ansatz.revenue.internal.log.Users;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** The paper's rules for heavy payers: how few users they flag, and how much of the revenue those bring. */
public final class Rules implements Experiment {
    /** Prints the table. */
    public static void main(String[] arguments) {
        ReportText.print(new Rules());
    }

    @Override
    public String name() {
        return "revenue-rules";
    }

    @Override
    public String module() {
        return "revenue";
    }

    @Override
    public String description() {
        return "Rules that find the heavy payers among unseen users";
    }

    @Override
    public Report run(Effort effort, Run run) {
        Report.Builder report = Report.titled(description())
                .note("In a shop every user pays, so not even hindsight finds 4.6 % of them who bring 90"
                        + " % of the revenue.");
        Trial.all(effort, report, run).forEach(trial -> addRows(report, trial, run));
        return report.build();
    }

    private static void addRows(Report.Builder report, Trial trial, Run run) {
        DoubleStream.Builder flags = DoubleStream.builder();
        DoubleStream.Builder values = DoubleStream.builder();
        List<RuleSet> found = new ArrayList<>();
        for (Split<Profiles> split : trial.splits()) {
            List<String> channels = Users.of(split.train()).usedChannels();
            RuleSet rules =
                    HeavyPayers.fit(Users.of(split.train()), channels, 0, run).orElseThrow();
            Arrays.stream(HeavyPayers.flags(rules, Users.of(split.test()), channels))
                    .forEach(flags);
            Arrays.stream(HeavyPayers.lifetimeValues(Users.of(split.test()))).forEach(values);
            found.add(rules);
        }
        double[] shares =
                HeavyPayers.shares(flags.build().toArray(), values.build().toArray());
        report.result(Result.of(trial.name(), "users flagged, %", trial.data(), 100 * shares[0])
                        .withPaper(4.6))
                .result(Result.of(trial.name(), "their revenue, %", trial.data(), 100 * shares[1])
                        .withPaper(90))
                .table(
                        "The rules of the first fit on " + trial.name() + ":",
                        Table.of(Column.ofText("rule", found.get(0).rules())));
    }
}
