package dev.ansatz.core.toolkit.read;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.Formats;
import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.internal.read.dialect.CellTable;
import dev.ansatz.core.internal.read.dialect.Stretch;
import dev.ansatz.core.internal.read.fields.FieldTable;
import dev.ansatz.core.internal.read.text.DecodedText;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Content;
import dev.ansatz.core.toolkit.io.SeekableFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;

/**
 * Cuts long files into splits: Parquet between its row groups, and delimited text at line breaks. The workers count the
 * lines, so that every row keeps its number.
 */
final class Splitter {
    private static final int BUFFER = 1 << 16;

    private Splitter() {}

    /**
     * What the top of a file shows.
     *
     * @param encoding that of a text which can be cut at line breaks, or else ""
     * @param columns the table's width
     * @param sampledLines the last line that the dialect rests on
     * @param groupBytes the length of each row group, if the file can be cut between them
     */
    private record Probe(String encoding, int columns, long sampledLines, List<Long> groupBytes)
            implements Serializable {
        static final Probe WHOLE = new Probe("", 0, 0, List.of());
    }

    private record Range(SeekableFile file, long from, long to) implements Serializable {}

    /** How many lines end in a range, and the offset after the last of them. */
    private record Breaks(long count, long end) implements Serializable {}

    /** Returns the extents of each file's splits. One that is short, gzipped or of another format has a single one. */
    static List<List<FileSplit.Extent>> cut(
            List<SeekableFile> files, ReadOptions options, long splitBytes, Workers workers) {
        Iterator<Probe> probed = workers.map(
                        files.stream()
                                .filter(file -> file.length() > splitBytes)
                                .toList(),
                        file -> probe(file, options))
                .iterator();
        List<Probe> probes = new ArrayList<>();
        List<List<Range>> ranges = new ArrayList<>();
        for (SeekableFile file : files) {
            Probe probe = file.length() > splitBytes ? probed.next() : Probe.WHOLE;
            probes.add(probe);
            ranges.add(probe.encoding().isEmpty() ? List.of() : rangesOf(file, splitBytes));
        }
        List<Breaks> counts = workers.map(ranges.stream().flatMap(List::stream).toList(), Splitter::breaksIn);
        List<List<FileSplit.Extent>> extents = new ArrayList<>();
        int next = 0;
        for (int i = 0; i < files.size(); i++) {
            List<Breaks> own = counts.subList(next, next + ranges.get(i).size());
            next += own.size();
            extents.add(
                    probes.get(i).groupBytes().isEmpty()
                            ? atLines(files.get(i), probes.get(i), own)
                            : atGroups(probes.get(i).groupBytes(), splitBytes));
        }
        return extents;
    }

    private static List<Range> rangesOf(SeekableFile file, long bytes) {
        return LongStream.iterate(0, from -> from < file.length(), from -> from + bytes)
                .mapToObj(from -> new Range(file, from, Math.min(file.length(), from + bytes)))
                .toList();
    }

    private static List<FileSplit.Extent> atLines(SeekableFile file, Probe probe, List<Breaks> ranges) {
        List<FileSplit.Extent> extents = new ArrayList<>();
        LongFunction<FileSplit.Extent> upTo = FileSplit.Top::new;
        long lines = 0;
        for (Breaks range : ranges) {
            lines += range.count();
            if (lines >= Integer.MAX_VALUE) {
                throw new DataException(
                        file.name() + " has more than the limit of 2.1 billion lines; save it as several files");
            }
            if (range.count() > 0 && lines >= probe.sampledLines()) {
                extents.add(upTo.apply(lines));
                long first = lines + 1;
                upTo = last -> new FileSplit.Lines(
                        range.end(), first, last, probe.encoding(), Stretch.Progress.at(first, probe.columns()));
            }
        }
        extents.add(upTo.apply(Stretch.END));
        return extents;
    }

    private static List<FileSplit.Extent> atGroups(List<Long> groupBytes, long splitBytes) {
        List<FileSplit.Extent> extents = new ArrayList<>();
        int first = 0;
        long bytes = 0;
        for (int group = 0; group < groupBytes.size(); group++) {
            bytes += groupBytes.get(group);
            if (group == groupBytes.size() - 1 || bytes + groupBytes.get(group + 1) > splitBytes) {
                extents.add(new FileSplit.Groups(first, group + 1));
                first = group + 1;
                bytes = 0;
            }
        }
        return extents;
    }

    private static Probe probe(SeekableFile file, ReadOptions options) {
        try (Content content = Content.of(file);
                Content again = Content.of(file);
                InputStream raw = file.open(0)) {
            boolean gzipped = !Arrays.equals(content.source().peek(2), raw.readNBytes(2));
            if (gzipped) {
                return Probe.WHOLE;
            }
            RowBatches rows = Formats.open(content, options);
            if (rows instanceof FieldTable table) {
                return new Probe("", 0, 0, table.rows().groupBytes());
            }
            if (!(rows instanceof CellTable table)
                    || !table.isSplittable()
                    || table.layout().body().isEmpty()) {
                return Probe.WHOLE;
            }
            Charset encoding = DecodedText.of(again.source(), options).encoding();
            List<CellRow> sample = table.layout().body();
            return hasPlainLineBreaks(encoding)
                    ? new Probe(
                            encoding.name(),
                            table.heading().names().size(),
                            sample.get(sample.size() - 1).number(),
                            List.of())
                    : Probe.WHOLE;
        } catch (IOException failure) {
            throw Records.unreadable(file.name(), failure);
        }
    }

    /** Tells whether line breaks are the bytes of ASCII, after which decoding can begin afresh. */
    private static boolean hasPlainLineBreaks(Charset encoding) {
        return new String(new byte[] {'\r', '\n'}, encoding).equals("\r\n")
                && !encoding.name().contains("2022");
    }

    private static Breaks breaksIn(Range range) {
        try (InputStream bytes = range.file().open(range.from())) {
            byte[] buffer = new byte[BUFFER];
            long count = 0;
            long end = 0;
            byte previous = 0;
            // A carriage return ends a line by itself only if no line feed follows, so one more byte is looked at.
            for (long at = range.from(); at <= range.to(); at += BUFFER) {
                int read = bytes.readNBytes(buffer, 0, (int) Math.min(BUFFER, range.to() + 1 - at));
                for (int i = 0; i < read; i++) {
                    if (previous == '\n' || (previous == '\r' && buffer[i] != '\n')) {
                        count++;
                        end = at + i;
                    }
                    previous = buffer[i];
                }
            }
            return new Breaks(count, end);
        } catch (IOException failure) {
            throw Records.unreadable(range.file().name(), failure);
        }
    }
}
