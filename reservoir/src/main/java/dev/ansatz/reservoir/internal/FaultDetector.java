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
 * The fitted {@link FaultModel}: its parts, its model format, and the monitor that scores a stream.
 *
 * @param featureNames the channels, the known inputs first
 * @param time the name of the column that labels the steps
 * @param scales the channels' means and deviations
 * @param ranges one for each channel that is no known input, or none if the range is not checked
 * @param embedding turns a window into a point of the model space
 * @param windowScore scores that point
 * @param percentiles the percentiles 0 to 100 of its scores of held-out normal windows
 * @param report how it was fitted
 */
public record FaultDetector(
        List<String> featureNames,
        @Nullable String time,
        ChannelScaler scales,
        List<ControlChart> ranges,
        WindowEmbedding embedding,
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
    public double normalScore() {
        return ranges.isEmpty() ? Math.min(0, percentiles[0]) : 0;
    }

    @Override
    public Monitor newMonitor() {
        return new StreamMonitor();
    }

    /**
     * Rescales a window's score to be 1 at its limit, as the control charts' scores are. Without charts it stays as it
     * is.
     */
    double scaled(double score) {
        double unit = windowScore.limit() - Math.min(0, percentiles[0]);
        return ranges.isEmpty() ? score : 1 + (score - windowScore.limit()) / (unit > 0 ? unit : 1);
    }

    private Fields write() {
        Fields fields = Fields.empty().with("features", featureNames);
        return (time == null ? fields : fields.with("time", time))
                .withAll(scales.write())
                .with("ranges", ranges.stream().map(ControlChart::write).toList())
                .withAll(embedding.write())
                .with("percentiles", percentiles)
                .withAll(windowScore.write());
    }

    private static FaultDetector read(Fields fields, FitReport report) {
        List<String> names = fields.names("features");
        WindowEmbedding embedding = WindowEmbedding.read(fields, names.size());
        List<ControlChart> ranges = fields.has("ranges")
                ? fields.children("ranges").stream().map(ControlChart::read).toList()
                : List.of();
        int judged = names.size() - embedding.windowing().inputs();
        if (!ranges.isEmpty() && ranges.size() != judged) {
            throw new IllegalArgumentException("'ranges' should have an entry for each feature that is no input");
        }
        return new FaultDetector(
                names,
                fields.has("time") ? fields.text("time") : null,
                ChannelScaler.read(fields, names.size()),
                ranges,
                embedding,
                WindowScore.read(fields, embedding.dimension()),
                fields.numbers("percentiles", 101),
                report);
    }

    /** Gives a verdict at the end of each window, and at once when a control chart begins an alarm. */
    private final class StreamMonitor implements Monitor {
        private final Windowing.SlidingWindow slidingWindow = embedding.newSlidingWindow();
        private final List<ControlChart.Tracker> trackers =
                ranges.stream().map(range -> range.new Tracker()).toList();

        /** Each channel's largest score of the range check since the last stride ended. */
        private final double[] rangeScores = new double[ranges.size()];

        private @Nullable FaultEvidence latest;

        private boolean inAlarm;

        @Override
        public Optional<Verdict> observe(double... values) {
            if (values.length != featureNames.size() || Arrays.stream(values).anyMatch(Double::isInfinite)) {
                throw new DataException("step " + (slidingWindow.seen() + 1) + " is " + Arrays.toString(values)
                        + "; give a finite number, or NaN for a missing value, for each of "
                        + Messages.list(featureNames));
            }
            Windowing windowing = embedding.windowing();
            double[] step = scales.apply(Matrix.of(values)).values();
            for (int index = 0; index < ranges.size(); index++) {
                int channel = windowing.inputs() + index;
                rangeScores[index] =
                        Math.max(rangeScores[index], trackers.get(index).next(step[channel]));
                // One wild value would otherwise keep every window that holds it in alarm.
                step[channel] = ranges.get(index).clip(step[channel]);
            }
            slidingWindow.advance(step);

            boolean endsStride = windowing.isOnStride(slidingWindow.seen());
            boolean endsWindow = endsStride && slidingWindow.seen() >= windowing.firstEnd();
            Optional<WindowScore.Judged> window =
                    endsWindow ? Optional.of(windowScore.judge(embedding.of(slidingWindow))) : Optional.empty();
            double score = window.map(judged -> scaled(judged.score())).orElse(Double.NEGATIVE_INFINITY);
            for (double rangeScore : rangeScores) {
                score = Math.max(score, rangeScore);
            }
            boolean alarm = score > threshold();
            boolean due = endsWindow || (alarm && (endsStride || !inAlarm));
            if (due) {
                latest = new FaultEvidence(rangeScores.clone(), window);
            }
            if (endsStride) {
                Arrays.fill(rangeScores, 0);
            }
            inAlarm = alarm || (inAlarm && !endsStride);
            return due ? Optional.of(new Verdict(slidingWindow.seen(), score, alarm)) : Optional.empty();
        }

        @Override
        public Explanation explain() {
            if (latest == null) {
                throw new IllegalStateException("there is no verdict to explain yet");
            }
            return latest.explain(FaultDetector.this);
        }
    }
}
