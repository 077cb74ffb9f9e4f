package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.reservoir.FaultModel;
import dev.ansatz.reservoir.FaultModel.Verdict;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The one implementation of {@link FaultModel}.
 *
 * @param featureNames the channels, the known inputs first
 * @param time the name of the column that labels the steps
 * @param scales the channels' means and deviations
 * @param ranges one for each channel that is no known input, or none if the range is not checked
 * @param points turns a window into a point
 * @param windowScore scores that point
 * @param percentiles its scores of held-out normal windows at each percent
 * @param report how it was fitted
 */
public record FaultDetector(
        List<String> featureNames,
        @Nullable String time,
        ChannelScaler scales,
        List<ControlChart> ranges,
        WindowEmbedding points,
        WindowScore windowScore,
        double[] percentiles,
        FitReport report)
        implements FaultModel {
    static final ModelFormat<FaultDetector> FORMAT =
            ModelFormat.of("faults", 2, FaultDetector.class, FaultDetector::write, FaultDetector::read);

    @Override
    public Optional<String> timeColumn() {
        return Optional.ofNullable(time);
    }

    @Override
    public double threshold() {
        return ranges.isEmpty() ? windowScore.limit() : 1;
    }

    @Override
    public Monitor newMonitor() {
        return new StreamMonitor();
    }

    /** Beside a range check, a window's score is put on the same scale: 1 at its limit. */
    double scaled(double score) {
        double unit = windowScore.limit() - Math.min(0, percentiles[0]);
        return ranges.isEmpty() ? score : 1 + (score - windowScore.limit()) / (unit > 0 ? unit : 1);
    }

    private Fields write() {
        Fields fields = Fields.empty().with("features", featureNames);
        return (time == null ? fields : fields.with("time", time))
                .withAll(scales.write())
                .with("ranges", ranges.stream().map(ControlChart::write).toList())
                .withAll(points.write())
                .with("percentiles", percentiles)
                .withAll(windowScore.write());
    }

    private static FaultDetector read(Fields fields, FitReport report) {
        List<String> names = fields.names("features");
        WindowEmbedding points = WindowEmbedding.read(fields, names.size());
        List<ControlChart> ranges = fields.has("ranges")
                ? fields.children("ranges").stream().map(ControlChart::read).toList()
                : List.of();
        if (!ranges.isEmpty()
                && ranges.size() != names.size() - points.windowing().inputs()) {
            throw new IllegalArgumentException("'ranges' should have an entry for each feature that is no input");
        }
        return new FaultDetector(
                names,
                fields.has("time") ? fields.text("time") : null,
                ChannelScaler.read(fields, names.size()),
                ranges,
                points,
                WindowScore.read(fields, points.dimension()),
                fields.numbers("percentiles", 101),
                report);
    }

    private final class StreamMonitor implements Monitor {
        private final Windowing.Slider slider = points.newSlider();
        private final List<ControlChart.Follower> followers =
                ranges.stream().map(range -> range.new Follower()).toList();

        /** The largest score of the range check since the last stride ended. */
        private double rangeScore = Double.NEGATIVE_INFINITY;

        private boolean inAlarm;

        @Override
        public Optional<Verdict> observe(double... values) {
            if (values.length != featureNames.size() || Arrays.stream(values).anyMatch(Double::isInfinite)) {
                throw new DataException("step " + (slider.seen() + 1) + " is " + Arrays.toString(values)
                        + "; give a finite number, or NaN for a missing value, for each of "
                        + Messages.list(featureNames));
            }
            Windowing windowing = points.windowing();
            double[] step = scales.apply(Matrix.of(values)).values();
            for (int index = 0; index < ranges.size(); index++) {
                int channel = windowing.inputs() + index;
                rangeScore = Math.max(rangeScore, followers.get(index).next(step[channel]));
                // One wild value would otherwise keep every window that holds it in alarm.
                step[channel] = ranges.get(index).clip(step[channel]);
            }
            slider.advance(step);

            boolean endsStride = windowing.isOnStride(slider.seen());
            boolean endsWindow = endsStride && slider.seen() >= windowing.firstEnd();
            double score = endsWindow ? Math.max(rangeScore, scaled(windowScore.of(points.of(slider)))) : rangeScore;
            boolean alarm = score > threshold();
            if (endsStride) {
                rangeScore = Double.NEGATIVE_INFINITY;
            }
            boolean due = endsWindow || (alarm && (endsStride || !inAlarm));
            inAlarm = alarm || (inAlarm && !endsStride);
            return due ? Optional.of(new Verdict(slider.seen(), score, alarm)) : Optional.empty();
        }
    }
}
