package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.transfer.Alignment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The one implementation of {@link Alignment}.
 *
 * @param featureNames the target's features
 * @param targetMap the map into the shared space
 * @param sourceRows the source rows that mapped rows are matched with
 * @param relativeMismatch see {@link Alignment#relativeMismatch()}
 * @param report how the fit went
 */
record AlignmentModel(
        List<String> featureNames,
        TargetMap targetMap,
        SourceMatcher sourceRows,
        double relativeMismatch,
        FitReport report)
        implements Alignment {
    private static final int MATCHES = 3;

    @Override
    public Matrix source() {
        return sourceRows.source();
    }

    @Override
    public Matrix map(Matrix targetRows) {
        return map(targetRows, Run.defaults());
    }

    @Override
    public List<List<Match>> matches(Matrix targetRows, int count) {
        return sourceRows.of(map(targetRows), Require.atLeast("count", 1, count), Run.defaults()).stream()
                .map(SourceMatcher.Matched::best)
                .toList();
    }

    @Override
    public Matrix toTarget(Matrix points) {
        if (targetMap.correction().isPresent()) {
            throw new UnsupportedOperationException("the kernel form has no inverse");
        }
        Matrices.requireUsable(points, axisNames());
        Matrix centred = points.times(Algebra.pseudoInverse(targetMap.linear()));
        return Matrix.of(
                centred.rows(), centred.columns(), (row, j) -> targetMap.mean()[j] + centred.get(row, j));
    }

    @Override
    public Table outputs(Matrix rows, Run run) {
        Matrix points = map(rows, run);
        List<SourceMatcher.Matched> found = sourceRows.of(points, MATCHES, run);
        List<Column> columns = new ArrayList<>();
        if (!sourceRows.classes().isEmpty()) {
            columns.add(Column.ofText(
                    "prediction",
                    found.stream()
                            .mapToInt(SourceMatcher.Matched::winner)
                            .mapToObj(sourceRows.classes()::get)
                            .toList()));
            columns.add(Column.ofNumbers(
                    "confidence",
                    found.stream()
                            .mapToDouble(SourceMatcher.Matched::confidence)
                            .toArray()));
        }
        for (int rank = 0; rank < Math.min(MATCHES, source().rows()); rank++) {
            int place = rank;
            List<Match> matches =
                    found.stream().map(one -> one.best().get(place)).toList();
            String name = "match_" + (rank + 1);
            columns.add(
                    sourceRows.names().isEmpty()
                            ? Column.ofNumbers(
                                    name,
                                    matches.stream()
                                            .mapToDouble(match -> match.row() + 1)
                                            .toArray())
                            : Column.ofText(
                                    name,
                                    matches.stream()
                                            .map(match -> sourceRows.names().get(match.row()))
                                            .toList()));
            columns.add(Column.ofNumbers(
                    "weight_" + (rank + 1),
                    matches.stream().mapToDouble(Match::weight).toArray()));
        }
        IntStream.range(0, points.columns())
                .forEach(j -> columns.add(Column.ofNumbers("z" + (j + 1), points.column(j))));
        return Table.of(columns);
    }

    /** Returns the names of the shared space's axes: z1, z2 and so on. */
    List<String> axisNames() {
        return IntStream.rangeClosed(1, source().columns())
                .mapToObj(axis -> "z" + axis)
                .toList();
    }

    @Override
    public String toString() {
        return "A " + (targetMap.correction().isPresent() ? "nonlinear" : "linear") + " map of "
                + Messages.count(featureNames.size(), "feature") + " onto "
                + Messages.count(source().rows(), "source row")
                + " in " + Messages.count(source().columns(), "dimension");
    }

    private Matrix map(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        return targetMap.apply(rows, run);
    }
}
