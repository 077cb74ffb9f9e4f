package dev.ansatz.revenue.paper;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.spi.Result;
import dev.ansatz.core.toolkit.text.ReportText;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.RevenueScore;
import dev.ansatz.revenue.SimulatedGame;
import dev.ansatz.revenue.internal.ShopLog;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** How the error falls as users grow older. */
public final class Ages implements Experiment {
    /** Prints the table. */
    public static void main(String[] arguments) {
        ReportText.print(new Ages());
    }

    @Override
    public String name() {
        return "revenue-ages";
    }

    @Override
    public String module() {
        return "revenue";
    }

    @Override
    public String description() {
        return "The error of the model for each age";
    }

    @Override
    public Report run(Effort effort, Run run) {
        boolean quick = effort == Effort.QUICK;
        Report.Builder report = Report.titled(description());
        int users = quick ? 6_000 : 192_000;
        report.note("The simulated game has " + users
                + " users to learn from and as many to test on, and confirms nothing about the"
                + " paper. CDNOW has five folds.");
        addCurves(
                report,
                "simulated",
                Result.Provenance.SIMULATED,
                quick ? new int[] {3, 7} : new int[] {3, 5, 7, 14},
                age -> {
                    SimulatedGame game = SimulatedGame.defaults()
                            .withUsers(users)
                            .withDays(1, Trial.HORIZON)
                            .withWatchedDays(age);
                    return RevenueScore.onTest(
                            LifetimeValue.defaults(),
                            game.profiles(Trial.HORIZON),
                            game.withSeed(1).profiles(Trial.HORIZON),
                            run);
                });
        ShopLog shop = ShopLog.CDNOW;
        if (shop.dataSet().isAvailable()) {
            addCurves(
                    report,
                    "cdnow",
                    Result.Provenance.STAND_IN,
                    quick ? new int[] {3, 30} : new int[] {3, 7, 14, 30, 60},
                    age -> RevenueScore.overFolds(
                            LifetimeValue.defaults(),
                            shop.reader().withWindows(age, Trial.HORIZON).read(shop.file()),
                            5,
                            run));
        } else {
            report.note("Skipped cdnow. Get the data with: ansatz data fetch cdnow");
        }
        return report.build();
    }

    private static void addCurves(
            Report.Builder report, String name, Result.Provenance data, int[] ages, IntFunction<RevenueScore> scoring) {
        List<RevenueScore> scores = Arrays.stream(ages).mapToObj(scoring).toList();
        for (int row = 0; row < ages.length; row++) {
            String id = name + ", " + ages[row] + " days";
            report.result(Result.of(id, "MSE", data, scores.get(row).mse()))
                    .result(Result.of(
                            id, "base line's MSE", data, scores.get(row).baselineMse()));
        }
        double[] days = Arrays.stream(ages).asDoubleStream().toArray();
        report.figure(new Figure.Plot(
                name,
                "days observed",
                "mean squared error",
                List.of(
                        new Figure.Series(
                                "default",
                                Figure.Style.LINE,
                                0,
                                days,
                                scores.stream().mapToDouble(RevenueScore::mse).toArray()),
                        new Figure.Series(
                                "base line",
                                Figure.Style.LINE,
                                1,
                                days,
                                scores.stream()
                                        .mapToDouble(RevenueScore::baselineMse)
                                        .toArray()))));
    }
}
