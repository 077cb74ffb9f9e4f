package dev.ansatz.spiking.paper;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Picture;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.spi.Result;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Groups;
import dev.ansatz.core.toolkit.method.NamedExperiment;
import dev.ansatz.core.toolkit.text.ReportText;
import dev.ansatz.spiking.Segmentation;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Segments a drawn picture and a photograph by synchrony. */
public final class ImageSegmentation extends NamedExperiment {
    private static final int SIDE = 64;
    private static final int SEEDS = 5;
    private static final int SMALLEST_COIN = 50;

    /** Prints the table. */
    public static void main(String[] arguments) {
        ReportText.print(new ImageSegmentation());
    }

    /** For the service loader. */
    public ImageSegmentation() {
        super("spiking-segmentation", "The regions of a picture fire together");
    }

    @Override
    public Report run(Effort effort, Run run) {
        Report.Builder report = Report.titled(description())
                .note("A disc and two rectangles on a ramp, with Gaussian noise; and a photograph of 24"
                        + " coins in uneven light. The paper names this experiment and gives no"
                        + " figures; the design is ours.");
        int[] truth = IntStream.range(0, SIDE * SIDE)
                .map(pixel -> shapeAt(pixel / SIDE, pixel % SIDE))
                .toArray();
        for (int noise : new int[] {0, 5, 10}) {
            List<Picture> pictures = IntStream.range(0, SEEDS)
                    .mapToObj(seed -> drawn(noise, Seeds.stream(seed, 0)))
                    .toList();
            List<int[]> times = Parallel.fits(
                    run,
                    name(),
                    SEEDS,
                    (seed, inner) ->
                            Segmentation.of(pictures.get(seed), 15, inner).times());
            report.result(Result.of(
                    "noise " + noise,
                    "pixel accuracy",
                    Result.Provenance.SIMULATED,
                    times.stream()
                            .mapToDouble(found -> Groups.agreement(found, truth))
                            .toArray()));
            if (noise == 10) {
                report.figure(new Figure.Photo("Shapes with a noise of 10", pictures.get(0)))
                        .figure(new Figure.Regions("Pixels that fire together", SIDE, Groups.renumbered(times.get(0))));
            }
        }
        Picture coins = Picture.named("coins").blockMeans(3);
        int[] pieces = foreground(Segmentation.of(coins, 6, run.silent()).times(), coins.width());
        return report.result(Result.of(
                        "coins", "pieces of at least " + SMALLEST_COIN + " pixels", Result.Provenance.STAND_IN, (double)
                                Arrays.stream(pieces)
                                        .filter(piece -> piece >= 0)
                                        .distinct()
                                        .count()))
                .figure(new Figure.Photo("Coins", coins))
                .figure(new Figure.Regions("What the largest synchronous group leaves", coins.width(), pieces))
                .build();
    }

    /** Returns the large pieces outside the largest group, and −1 for all other pixels. */
    private static int[] foreground(int[] times, int width) {
        int[] groupSizes = Groups.sizes(times);
        int background = IntStream.range(0, groupSizes.length)
                .boxed()
                .max(Comparator.comparingInt(time -> groupSizes[time]))
                .orElseThrow();
        int[] pieces = Groups.pieces(
                Arrays.stream(times).map(time -> time == background ? 0 : 1).toArray(), width);
        int[] sizes = Groups.sizes(pieces);
        return IntStream.range(0, times.length)
                .map(pixel -> times[pixel] != background && sizes[pieces[pixel]] >= SMALLEST_COIN ? pieces[pixel] : -1)
                .toArray();
    }

    private static Picture drawn(double noise, SplittableRandom random) {
        return Picture.of(Matrix.of(SIDE, SIDE, (row, column) -> {
            double grey = 30 + 60 * shapeAt(row, column) + 40.0 * column / (SIDE - 1) + noise * random.nextGaussian();
            return Math.max(0, Math.min(255, Math.rint(grey)));
        }));
    }

    private static int shapeAt(int row, int column) {
        if (Math.hypot(row - 18, column - 18) <= 12) {
            return 1;
        }
        if (row >= 8 && row <= 27 && column >= 38 && column <= 57) {
            return 2;
        }
        return row >= 40 && row <= 55 && column >= 10 && column <= 53 ? 3 : 0;
    }
}
