package dev.ansatz.revenue.paper;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Split;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.spi.Result;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.text.ReportText;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.internal.HeavyPayers;
import dev.ansatz.revenue.internal.Ranking;
import dev.ansatz.revenue.internal.log.Users;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** How often the 90 % interval holds the true total of a cohort. The paper gives no intervals. */
public final class Intervals implements Experiment {
    private static final String COVERED = "totals inside the 90 % interval, %";

    /** Prints the table. */
    public static void main(String[] arguments) {
        ReportText.print(new Intervals());
    }

    @Override
    public String name() {
        return "revenue-intervals";
    }

    @Override
    public String module() {
        return "revenue";
    }

    @Override
    public String description() {
        return "The coverage of the intervals, for random cohorts of unseen users";
    }

    @Override
    public Report run(Effort effort, Run run) {
        int cohorts = effort == Effort.QUICK ? 100 : 2000;
        Report.Builder report = Report.titled(description()).note("Each figure is of " + cohorts + " random cohorts.");
        Trial.all(effort, report, run).forEach(trial -> addRows(report, trial, cohorts, run));
        return report.build();
    }

    private static void addRows(Report.Builder report, Trial trial, int cohorts, Run run) {
        List<Split<Profiles>> splits = trial.splits();
        LifetimeValue trainer = LifetimeValue.defaults().withAges(trial.observedDays());
        List<Forecast> forecasts = splits.stream()
                .map(split -> trainer.fit(split.train(), run).predict(split.test(), run))
                .toList();
        List<double[]> truths = splits.stream()
                .map(split -> HeavyPayers.lifetimeValues(Users.of(split.test())))
                .toList();
        // A cohort must be a small part of the users that it is drawn from, or all cohorts are alike.
        int[] sizes = IntStream.of(1000, 200, 50)
                .filter(size -> 5 * size <= truths.get(0).length)
                .limit(2)
                .sorted()
                .toArray();
        for (int size : sizes) {
            List<Boolean> inside = Parallel.map(run, cohorts, cohort -> {
                double[] truth = truths.get(cohort % truths.size());
                int[] members = Seeds.sample(truth.length, size, Seeds.stream(size, cohort));
                return holds(
                        forecasts.get(cohort % truths.size()).interval(members),
                        Ranking.sum(Ranking.pick(truth, members)));
            });
            report.result(Result.of(
                    trial.name() + ", " + size + " users",
                    COVERED,
                    trial.data(),
                    100.0 * Collections.frequency(inside, true) / cohorts));
        }
    }

    private static boolean holds(Forecast.Interval interval, double total) {
        return interval.low() <= total && total <= interval.high();
    }
}
