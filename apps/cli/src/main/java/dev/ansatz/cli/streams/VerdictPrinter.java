package dev.ansatz.cli.streams;

import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.learn.OutlierDetector;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.reservoir.FaultModel;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Feeds the records of a stream to a fault monitor, and prints each verdict as a line of CSV as soon as it is due. */
final class VerdictPrinter {
    private static final List<String> COLUMNS = List.of("step", "score", "prediction");

    private VerdictPrinter() {}

    /**
     * Prints the header, and then the verdicts until the records end, perhaps each with its explanation. A picture is
     * given every step.
     */
    static void follow(
            FaultModel model, Records records, boolean explained, Optional<FaultPicture> picture, Terminal terminal) {
        terminal.notices(records.heading().notices());
        int[] columns = model.featureNames().stream()
                .mapToInt(name -> columnOf(name, records.heading()))
                .toArray();
        records.settleDecimals(columns);
        FaultModel.Monitor monitor = model.newMonitor();
        OptionalInt time = model.timeColumn().stream()
                .mapToInt(Names.matcher(records.heading().names()))
                .filter(column -> column >= 0)
                .findFirst();
        List<String> header = Stream.concat(COLUMNS.stream(), explained ? explanationHeader(model) : Stream.empty())
                .toList();
        String timeName = model.timeColumn()
                .map(name -> header.contains(name) ? name + "_id" : name)
                .orElse("");
        print(Stream.concat(time.stream().mapToObj(column -> timeName), header.stream()), terminal);
        boolean judged = false;
        TimeGaps gaps = new TimeGaps();
        while (records.next()) {
            time.ifPresent(column -> gaps.add(records.text(column)));
            double[] step = Arrays.stream(columns)
                    .mapToDouble(column -> records.isMissing(column) ? Double.NaN : records.amount(column))
                    .toArray();
            Optional<FaultModel.Verdict> verdict = monitor.observe(step);
            picture.ifPresent(drawn ->
                    drawn.add(step, () -> time.isPresent() ? records.text(time.getAsInt()) : "", verdict, monitor));
            verdict.ifPresent(found -> print(
                    Stream.of(
                                    time.stream().mapToObj(records::text),
                                    cells(found),
                                    explained ? cells(monitor.explain()) : Stream.<String>empty())
                            .flatMap(some -> some),
                    terminal));
            verdict.flatMap(found -> gaps.noticeFor(found.alarm())).ifPresent(terminal::notice);
            judged |= verdict.isPresent();
        }
        if (!judged) {
            terminal.notice(
                    "the stream ended without an alarm before its first window, so its dynamics were not judged");
        }
    }

    private static Stream<String> cells(FaultModel.Verdict verdict) {
        return Stream.of(
                Long.toString(verdict.step()),
                NumberText.shortest(verdict.score()),
                verdict.alarm() ? OutlierDetector.OUTLIER : OutlierDetector.INLIER);
    }

    private static Stream<String> explanationHeader(FaultModel model) {
        return Stream.concat(Stream.of("channel"), model.featureNames().stream().map(name -> "contribution_" + name));
    }

    private static Stream<String> cells(FaultModel.Explanation why) {
        return Stream.concat(
                Stream.of(why.channel()), why.contributions().stream().map(NumberText::shortest));
    }

    /** Prints one line of CSV at once. */
    private static void print(Stream<String> line, Terminal terminal) {
        List<String> cells = line.toList();
        Table row = Table.of(IntStream.range(0, cells.size())
                .mapToObj(index -> Column.ofText("cell " + index, List.of(cells.get(index))))
                .toList());
        terminal.write(out -> Tables.write(row, out, false));
    }

    private static int columnOf(String name, Heading heading) {
        int column = Names.matcher(heading.names()).applyAsInt(name);
        if (column < 0) {
            throw new DataException(heading.source() + " has no column " + Messages.quote(name)
                    + ", which the model needs; it has " + Messages.list(heading.names()));
        }
        return column;
    }
}
