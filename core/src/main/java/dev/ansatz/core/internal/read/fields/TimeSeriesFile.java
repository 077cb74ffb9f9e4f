package dev.ansatz.core.internal.read.fields;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.internal.read.cells.NumberSyntax;
import dev.ansatz.core.internal.read.cells.UnusedOptions;
import dev.ansatz.core.internal.read.text.DecodedText;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Content;
import dev.ansatz.core.toolkit.io.Source;
import java.io.IOException;
import java.io.LineNumberReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads the .ts format of the UCR and UEA archives, sktime and aeon. Each line is a series: commas part its values,
 * and colons its channels and its label. A row holds the channels one after the other, then missing values up to the
 * length of the longest series, which a first pass finds.
 */
public final class TimeSeriesFile implements FieldRows {
    private static final Pattern TAG = Pattern.compile("(?i)@(problemName|timeStamps|missing|univariate|dimensions?"
            + "|equalLength|seriesLength|classLabel|targetLabel)\\s.*");
    private static final String LABEL = "label";

    private final Heading heading;
    private final Pass pass;
    private final int width;

    /** Tells whether the first line that is no comment is one of the format's tags. */
    public static boolean starts(String text) {
        return text.lines()
                .map(String::strip)
                .filter(line -> !isComment(line))
                .limit(1)
                .anyMatch(TAG.asMatchPredicate());
    }

    public TimeSeriesFile(Content content, ReadOptions options) throws IOException {
        String name = content.source().name();
        IOSupplier<Source> passes = Passes.over(content);
        Pass survey = new Pass(passes.get(), options);
        long rows = 0;
        int longest = 0;
        while (survey.next()) {
            longest = Math.max(longest, survey.values.length);
            if (++rows % 64 == 0 && options.get(ReadOptions.WHOLE)) {
                Limits.requireRoom(name, 8.0 * rows * longest, survey.source.shareRead());
            }
        }
        if (rows == 0) {
            throw new DataException(name + " has no series below @data");
        }
        if (options.get(ReadOptions.WHOLE)) {
            Limits.requireRoom(name, 8.0 * rows * longest, 1);
        }
        this.width = longest;
        this.pass = new Pass(passes.get(), options);
        List<String> names = new ArrayList<>(Names.numbered(width));
        if (pass.hasLabel) {
            names.add(LABEL);
        }
        List<String> notices = new ArrayList<>(UnusedOptions.notices(name, options, Set.of()));
        if (survey.channels != 1) {
            notices.add(
                    name + ": each row holds the " + survey.channels + " channels of a series, one after the other");
        }
        this.heading = new Heading(
                name,
                "line",
                names,
                false,
                false,
                notices,
                List.of(),
                pass.hasLabel ? Map.of(LABEL, Heading.Use.LABEL) : Map.of(),
                survey.channels);
    }

    @Override
    public Heading heading() {
        return heading;
    }

    @Override
    public long next(FieldRow row) throws IOException {
        if (!pass.next()) {
            return 0;
        }
        for (int column = 0; column < Math.min(width, pass.values.length); column++) {
            row.set(column, pass.values[column]);
        }
        if (pass.hasLabel && !pass.label.equals("?")) {
            row.set(width, pass.label);
        }
        return pass.lines.getLineNumber();
    }

    @Override
    public double shareRead() {
        return pass.source.shareRead();
    }

    @Override
    public boolean isText(int column) {
        return column == width && pass.hasClasses;
    }

    private static boolean isComment(String line) {
        return line.isEmpty() || line.startsWith("#") || line.startsWith("%");
    }

    /** One pass over the file, with the series that it has reached. */
    private static final class Pass {
        private final Source source;
        private final LineNumberReader lines;
        private final Set<String> classes = new HashSet<>();
        private boolean hasLabel;
        private boolean hasClasses;
        private int channels;
        private double[] values = {};
        private String label = "";

        Pass(Source source, ReadOptions options) throws IOException {
            this.source = source;
            this.lines = new LineNumberReader(DecodedText.of(source, options));
            for (String line = nextLine(); !"@data".equalsIgnoreCase(line); line = nextLine()) {
                if (line == null || !line.startsWith("@")) {
                    throw error("the line @data is missing; put it above the first series");
                }
                readTag(List.of(line.toLowerCase(Locale.ROOT).split("\\s+", Limits.COLUMNS)));
            }
        }

        private void readTag(List<String> words) {
            if (words.size() < 2 || !words.get(1).equals("true")) {
                return;
            }
            String tag = words.get(0);
            if (tag.equals("@timestamps")) {
                throw error("values with time stamps cannot be read; resample them to even steps, and save"
                        + " them with @timeStamps false");
            }
            if (tag.equals("@classlabel")) {
                hasClasses = true;
                classes.addAll(words.subList(2, words.size()));
            }
            hasLabel |= hasClasses || tag.equals("@targetlabel");
        }

        boolean next() throws IOException {
            String line = nextLine();
            if (line == null) {
                return false;
            }
            Limits.requireColumns(
                    where(),
                    1 + line.chars().filter(sign -> sign == ',' || sign == ':').count());
            String[] parts = line.split(":", -1);
            int count = parts.length - (hasLabel ? 1 : 0);
            if (count == 0) {
                throw error("the series has no label; add it after a colon");
            }
            if (channels > 0 && count != channels) {
                throw error("the series has " + Messages.count(count, "channel") + ", but the first has " + channels
                        + "; give all the same");
            }
            channels = count;
            label = hasLabel ? parts[count].strip() : "";
            if (!classes.isEmpty() && !label.equals("?") && !classes.contains(label.toLowerCase(Locale.ROOT))) {
                throw error("the class " + Messages.quote(label)
                        + " is not listed after @classLabel; correct it, or add it there");
            }
            readChannels(parts);
            return true;
        }

        /** Joins the channels, without the steps at the end that are missing in all of them. */
        private void readChannels(String[] parts) {
            double[][] series = new double[channels][];
            int steps = 0;
            for (int channel = 0; channel < channels; channel++) {
                series[channel] = Arrays.stream(parts[channel].split(",", -1))
                        .mapToDouble(this::value)
                        .toArray();
                if (series[channel].length != series[0].length) {
                    throw error("channel " + (channel + 1) + " has " + Messages.count(series[channel].length, "value")
                            + ", but the first has " + series[0].length + "; give the channels of a series one length");
                }
                for (int step = steps; step < series[channel].length; step++) {
                    steps = Double.isNaN(series[channel][step]) ? steps : step + 1;
                }
            }
            int kept = channels == 1 ? series[0].length : Math.max(1, steps);
            values = Arrays.stream(series)
                    .flatMapToDouble(channel -> Arrays.stream(channel, 0, kept))
                    .toArray();
        }

        private double value(String cell) {
            String text = cell.strip();
            double value = NumberSyntax.parseMachineWritten(text);
            if (Double.isNaN(value) && !text.equals("?") && !text.equalsIgnoreCase("NaN")) {
                throw error(Messages.quote(text) + " is not a number; correct it, or write ? for a missing value");
            }
            return value;
        }

        private @Nullable String nextLine() throws IOException {
            long skipped = 0;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (!isComment(line.strip())) {
                    return line.strip();
                }
                Limits.requireFewSkipped(source.name(), skipped++);
            }
            return null;
        }

        private String where() {
            return source.name() + ", line " + lines.getLineNumber();
        }

        private DataException error(String problem) {
            return new DataException(where() + ": " + problem);
        }
    }
}
