package dev.ansatz.occupancy.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.io.Source;
import dev.ansatz.occupancy.CarmenLog;
import dev.ansatz.occupancy.Laser;
import dev.ansatz.occupancy.Scan;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Parses a CARMEN log in one pass. A damaged line is skipped and counted, since one scan of thousands does not matter.
 */
public final class CarmenReader {
    private static final String FRONT_LASER = "FLASER";
    private static final String ROBOT_LASER = "ROBOTLASER1";
    private static final Set<String> SCANS = Set.of(FRONT_LASER, ROBOT_LASER, "RLASER", "ROBOTLASER2");
    private static final String MAX_RANGE = "robot_front_laser_max";

    /** The period is the median of this many first intervals between scans. */
    private static final int INTERVALS = 1000;

    /** A time that lies more seconds than this from those of both its neighbours is taken for a mistake. */
    private static final double LONE = 60;

    private final List<Double> intervals = new ArrayList<>();
    private final ScanLines scanLines = new ScanLines();
    private final Map<String, Integer> passedOver = new TreeMap<>();
    private final NoReturnFilter noReturnFilter;
    private final DoubleSummaryStatistics times = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics plausibleTimes = new DoubleSummaryStatistics();
    /** A log may hold each scan in both forms, so only the form of its first scan counts. */
    private Set<String> keywords = Set.of(FRONT_LASER, ROBOT_LASER);

    private double lastTime = Double.NEGATIVE_INFINITY;
    private int scansAtLastTime;
    private Optional<Scan> first = Optional.empty();
    private int damaged;
    private long firstDamaged;
    private int stepsBack;
    private long invalidRanges;

    /** Starts a pass. Without a longest range, it is found from the log. */
    public CarmenReader(OptionalDouble longestRange, Consumer<Scan> consumer) {
        this.noReturnFilter = new NoReturnFilter(longestRange, consumer);
    }

    /** Passes every scan to the consumer, and returns the summary. */
    public CarmenLog read(Source source, Run run) throws IOException {
        BOMInputStream bytes = BOMInputStream.builder()
                .setInputStream(source.bytes())
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        // Bytes that are no text spoil only their own line, which is then skipped as damaged.
        BufferedReader lines = new BufferedReader(
                new InputStreamReader(bytes, Objects.requireNonNullElse(bytes.getBOMCharsetName(), "UTF-8")));
        long number = 0;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            number++;
            StringTokenizer words = new StringTokenizer(line);
            String keyword = words.hasMoreTokens() ? words.nextToken() : "";
            if (keyword.equals("PARAM") && words.countTokens() >= 2) {
                declare(words.nextToken(), numberOf(words.nextToken()));
            } else if (keywords.contains(keyword)) {
                run.report("mapping", Math.round(1000 * source.shareRead()), 1000);
                boolean whole = addScan(keyword, words);
                firstDamaged = !whole && damaged++ == 0 ? number : firstDamaged;
            } else if (SCANS.contains(keyword)) {
                passedOver.merge(keyword, 1, Integer::sum);
            }
        }
        noReturnFilter.finish();
        if (times.getCount() == 0) {
            throw new DataException(source.name()
                    + (damaged == 0
                            ? " has no " + FRONT_LASER + " or " + ROBOT_LASER + " line"
                            : " has no whole scan, from line " + firstDamaged + " on")
                    + "; give a CARMEN log with lines of the form FLASER n r1 .. rn x y theta"
                    + " odom_x odom_y odom_theta time host logger_time");
        }
        DoubleSummaryStatistics span = plausibleTimes.getCount() > 0 ? plausibleTimes : times;
        return new CarmenLog((int) times.getCount(), span.getMax() - span.getMin(), laser(), notices());
    }

    private Laser laser() {
        Scan scan = first.orElseThrow();
        double period = intervals.stream()
                .sorted()
                .skip(intervals.size() / 2)
                .findFirst()
                .orElse(0.0);
        return new Laser(scan.beams(), Math.abs(scan.angle(1) - scan.angle(0)), noReturnFilter.limit(), period);
    }

    private void declare(String parameter, double value) {
        if (parameter.equals(MAX_RANGE)) {
            noReturnFilter.declare(value);
        }
        scanLines.declare(parameter, value);
    }

    /** Passes on the scan of a line, and tells whether it had a whole one. */
    private boolean addScan(String keyword, StringTokenizer words) {
        double[] values = new double[words.countTokens()];
        Arrays.setAll(values, i -> numberOf(words.nextToken()));
        Optional<ScanLines.Line> whole =
                keyword.equals(FRONT_LASER) ? scanLines.frontLaser(values) : scanLines.robotLaser(values);
        whole.ifPresent(line -> {
            keywords = Set.of(keyword);
            invalidRanges += line.invalidRanges();
            count(line.scan().time());
            first = first.or(() -> Optional.of(line.scan()));
            noReturnFilter.declare(line.maxRange());
            noReturnFilter.add(line.scan());
        });
        return whole.isPresent();
    }

    private void count(double time) {
        stepsBack += time < lastTime ? 1 : 0;
        if (time > lastTime && Double.isFinite(time - lastTime) && intervals.size() < INTERVALS) {
            // Scans whose times are rounded to the same value share the interval that follows.
            intervals.add((time - lastTime) / scansAtLastTime);
        }
        if (Math.abs(time - lastTime) <= LONE) {
            plausibleTimes.accept(lastTime);
            plausibleTimes.accept(time);
        }
        scansAtLastTime = time == lastTime ? scansAtLastTime + 1 : 1;
        lastTime = time;
        times.accept(time);
    }

    private List<String> notices() {
        List<String> notices = new ArrayList<>(noReturnFilter.notices());
        notices.addAll(scanLines.notices());
        passedOver.forEach((keyword, count) -> notices.add("passed over " + Messages.count(count, keyword + " line")
                + "; the scans are the " + String.join("", keywords) + " lines"));
        if (damaged > 0) {
            notices.add("skipped " + Messages.count(damaged, "scan") + " cut short or damaged, the first on line "
                    + firstDamaged);
        }
        if (invalidRanges > 0) {
            notices.add("passed over " + Messages.count(invalidRanges, "range") + " not above 0");
        }
        if (stepsBack > 0) {
            notices.add("the time steps back " + Messages.count(stepsBack, "time")
                    + "; the scans are taken in the order of the file");
        }
        if (times.getCount() < CellWindow.STEPS) {
            notices.add("cells are judged by " + CellWindow.STEPS + " scans, and there are only " + times.getCount());
        }
        return notices;
    }

    private static double numberOf(String word) {
        try {
            return Double.parseDouble(word);
        } catch (NumberFormatException notOne) {
            // C and Python write infinity so.
            return word.equalsIgnoreCase("inf") ? Double.POSITIVE_INFINITY : Double.NaN;
        }
    }
}
