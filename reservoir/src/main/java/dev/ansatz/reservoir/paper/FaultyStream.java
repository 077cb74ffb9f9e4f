package dev.ansatz.reservoir.paper;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.reservoir.FaultDetection;
import dev.ansatz.reservoir.FaultModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A stream of segments, of which the first three are normal: one to learn from, one for the threshold and one to test
 * on.
 *
 * @param segments the steps of each, by name
 * @param inputs the number of known inputs among the columns
 * @param window the steps of a window
 * @param stride the steps between windows
 */
public record FaultyStream(Map<String, Matrix> segments, int inputs, int window, int stride) {
    private static final int DISCARDED = 200;
    private static final int SETTLING = 50;

    /**
     * Returns the input and output of a NARMA system whose order and feedback change. Every segment is standardised, so
     * that its mean and variance do not reveal the fault.
     */
    public static FaultyStream narma(long seed) {
        SplittableRandom random = Seeds.stream(seed, 0);
        Matrix normal = narma(15_000, 10, 0.3, random);
        Map<String, Matrix> segments = thirds(normal, 5000, 10_000);
        segments.put("order 12", narma(3000, 12, 0.3, random));
        segments.put("order 20", narma(3000, 20, 0.3, random));
        segments.put("feedback 0.5", narma(3000, 10, 0.5, random));
        return new FaultyStream(segments, 1, 200, 10);
    }

    /**
     * Returns a stream of power demand: the days of one season in random order, and as the fault those of the other.
     */
    static FaultyStream power(List<LabeledData> files, long seed) {
        Function<String, Matrix> season = label -> {
            List<double[]> days = files.stream()
                    .flatMap(file -> IntStream.range(0, file.size())
                            .filter(row -> file.labels().get(row).equals(label))
                            .mapToObj(file.features()::row))
                    .toList();
            return Matrix.of(Arrays.stream(Seeds.permutation(days.size(), Seeds.stream(seed, 0)))
                            .mapToObj(days::get)
                            .flatMapToDouble(Arrays::stream)
                            .toArray())
                    .transposed();
        };
        Map<String, Matrix> segments = thirds(season.apply("1"), 200 * 24, 375 * 24);
        segments.put("other season", season.apply("2"));
        return new FaultyStream(segments, 0, 96, 24);
    }

    /** Fits to the first two segments. */
    public FaultModel fit(FaultDetection detection, Run run) {
        Iterator<Matrix> parts = segments.values().iterator();
        return detection
                .withInputs(inputs)
                .withWindow(window, stride)
                .fit(UnlabeledData.of(parts.next()), UnlabeledData.of(parts.next()), run);
    }

    /**
     * Follows all further segments without a break, and returns the verdicts on the windows that lie well inside each.
     */
    public Map<String, List<FaultModel.Verdict>> watch(FaultModel model) {
        FaultModel.Monitor monitor = model.newMonitor();
        Map<String, List<FaultModel.Verdict>> verdicts = new LinkedHashMap<>();
        segments.entrySet().stream().skip(2).forEach(segment -> {
            List<FaultModel.Verdict> inside = new ArrayList<>();
            for (int step = 0; step < segment.getValue().rows(); step++) {
                boolean settled = step >= window + SETTLING;
                monitor.observe(segment.getValue().row(step))
                        .filter(verdict -> settled)
                        .ifPresent(inside::add);
            }
            verdicts.put(segment.getKey(), inside);
        });
        return verdicts;
    }

    private static Map<String, Matrix> thirds(Matrix normal, int second, int third) {
        Map<String, Matrix> segments = new LinkedHashMap<>();
        segments.put("training", normal.selectRows(IntStream.range(0, second).toArray()));
        segments.put(
                "threshold", normal.selectRows(IntStream.range(second, third).toArray()));
        segments.put(
                "normal",
                normal.selectRows(IntStream.range(third, normal.rows()).toArray()));
        return segments;
    }

    /**
     * Simulates the NARMA system of order m and feedback a, y(t + 1) = tanh(a y(t) + 0.05 y(t) Σ y(t − i) + 1.5 u(t − m
     * + 1) u(t) + 0.1), for a uniform input u. The output is standardised, and gets Gaussian noise of 0.1. A row is
     * u(t), y(t + 1).
     */
    private static Matrix narma(int steps, int order, double feedback, SplittableRandom random) {
        double[] input = random.doubles(steps + DISCARDED, 0, 0.5).toArray();
        double[] output = new double[input.length];
        for (int t = order - 1; t + 1 < output.length; t++) {
            double recent = Arithmetic.scalar().sum(output, t - order + 1, order);
            output[t + 1] = Math.tanh(
                    feedback * output[t] + 0.05 * output[t] * recent + 1.5 * input[t - order + 1] * input[t] + 0.1);
        }
        Frame frame = Frame.of(Matrix.of(steps, 1, (step, only) -> output[DISCARDED + step]));
        return Matrix.of(
                steps,
                2,
                (step, column) -> column == 0
                        ? input[DISCARDED + step - 1]
                        : (output[DISCARDED + step] - frame.origin()[0]) / frame.unit() + 0.1 * random.nextGaussian());
    }
}
