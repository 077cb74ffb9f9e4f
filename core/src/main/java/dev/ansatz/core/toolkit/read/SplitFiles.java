package dev.ansatz.core.toolkit.read;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.dialect.Stretch;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Files that many workers read at once, with the result of one reader that goes through them from top to bottom.
 *
 * <p>A split depends on the rows before it in three ways: it may begin inside a quoted value, an earlier row may have
 * settled the decimal mark, and a row of totals sums up earlier ones. So all splits are first read on the guess that
 * none of this is so. Those for which the guess proves wrong are read again, until every split agrees with the one
 * before it. Most files need one round.
 */
public final class SplitFiles {
    private final FileSet files;
    private final List<Survey> surveys;
    private final List<FileSplit> splits = new ArrayList<>();

    private SplitFiles(
            FileSet files, List<FileSplit> all, Partitions.Mapper<FileSplit, Survey> survey, Workers workers) {
        this.files = files;
        this.surveys = new ArrayList<>(workers.map(all, survey));
        for (Map<Integer, FileSplit> wrong = misread(); !wrong.isEmpty(); wrong = misread()) {
            Iterator<Survey> again =
                    workers.map(List.copyOf(wrong.values()), survey).iterator();
            wrong.keySet().forEach(index -> surveys.set(index, again.next()));
        }
    }

    /**
     * Cuts the files of a table into splits of about so many bytes, and reads them to find what each column holds.
     *
     * @throws DataException with the first fault that a reader of the whole files would meet
     */
    public static SplitFiles ofTable(FileSet files, ReadOptions options, long splitBytes, Workers workers) {
        return new SplitFiles(files, cut(files, options, options, splitBytes, workers), Survey::ofCells, workers);
    }

    /** Like {@link #ofTable}, for files that will be read as {@link Records}. */
    public static SplitFiles ofRecords(FileSet files, ReadOptions options, long splitBytes, Workers workers) {
        SplitFiles read = new SplitFiles(
                files, cut(files, options, options.orDecimalPoint(), splitBytes, workers), Survey::ofLines, workers);
        if (!files.isSingle() && read.surveys.stream().allMatch(survey -> survey.heading() != null)) {
            Set<String> seen = new LinkedHashSet<>();
            for (Survey survey : read.surveys) {
                seen.addAll(Objects.requireNonNull(survey.heading()).names());
                seen.addAll(survey.split().member().partitionValues().keySet());
            }
            Records.requireExpected(files.name(), seen, options);
        }
        return read;
    }

    /** Returns the splits, in the order of their rows. */
    public List<FileSplit> splits() {
        return List.copyOf(splits);
    }

    /**
     * Returns the columns of a table, with what each holds.
     *
     * @throws DataException if there are no rows, or the files differ in their columns
     */
    public TableColumns columns() {
        return new TableColumns(files, surveys, notices());
    }

    /** Returns what was assumed or passed over. What several splits or files share is said for the first of them. */
    public List<String> notices() {
        List<String> notices = new ArrayList<>(files.notices());
        Set<String> said = new HashSet<>();
        Set<String> kindsInFile = new HashSet<>();
        for (Survey survey : surveys) {
            boolean later = survey.split().extent() instanceof FileSplit.Lines;
            if (!later) {
                kindsInFile.clear();
            }
            for (String notice : survey.notices()) {
                // A notice about some line also stands for all later such lines.
                boolean newInFile = kindsInFile.add(notice.replaceAll("\\d+", "")) || !later;
                if (newInFile
                        && said.add(
                                notice.replace(survey.split().member().file().name(), ""))) {
                    notices.add(notice);
                }
            }
        }
        return notices;
    }

    private static List<FileSplit> cut(
            FileSet files, ReadOptions options, ReadOptions opening, long splitBytes, Workers workers) {
        List<FileSet.Member> members = files.members().stream()
                .filter(member -> files.isSingle() || member.file().length() > 0)
                .toList();
        List<List<FileSplit.Extent>> extents =
                Splitter.cut(members.stream().map(FileSet.Member::file).toList(), opening, splitBytes, workers);
        return IntStream.range(0, members.size())
                .boxed()
                .flatMap(i -> extents.get(i).stream().map(extent -> new FileSplit(members.get(i), options, extent)))
                .toList();
    }

    /** Goes through the surveys in their order, and returns the splits to read again, by their index. */
    private Map<Integer, FileSplit> misread() {
        Map<Integer, FileSplit> wrong = new LinkedHashMap<>();
        List<Survey> needed = new ArrayList<>();
        splits.clear();
        Stretch.Progress progress = null;
        for (int index = 0; index < surveys.size(); index++) {
            Survey survey = surveys.get(index);
            Stretch.Outcome outcome = survey.outcome();
            FileSplit split = survey.split();
            if (!(split.extent() instanceof FileSplit.Lines lines)) {
                progress = outcome == null ? null : Stretch.Progress.after(outcome);
            } else if (progress == null) {
                // An earlier split has failed on a wrong guess, and must be read again first.
                continue;
            } else if (progress.line() > lines.lastLine() || progress.line() == Stretch.END) {
                // All its lines are inside a value that began earlier, or below the table.
                continue;
            } else {
                split = split.with(lines.with(progress));
                if (!survey.holdsFor(lines.progress(), progress)) {
                    wrong.put(index, split);
                }
                progress = outcome == null ? null : progress.plus(outcome);
            }
            if (wrong.isEmpty() && !survey.error().isEmpty()) {
                throw new DataException(survey.error());
            }
            needed.add(survey);
            splits.add(split);
        }
        if (wrong.isEmpty()) {
            surveys.clear();
            surveys.addAll(needed);
        }
        return wrong;
    }
}
