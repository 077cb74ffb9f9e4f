package dev.ansatz.cli.grouping;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.oscillators.Couplings;
import dev.ansatz.oscillators.figures.GroupFigures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads evidence about pairs: a square matrix, or a list of links with two items and perhaps a weight in each row. */
final class PairTable {
    private static final Set<String> SOURCES = Set.of("from", "source", "pre");
    private static final Set<String> TARGETS = Set.of("to", "target", "post");

    private final boolean signed;
    private final Consumer<String> notices;

    PairTable(boolean signed, Consumer<String> notices) {
        this.signed = signed;
        this.notices = notices;
    }

    static boolean isHeadedAsLinks(Table table) {
        return find(table, SOURCES).isPresent() && find(table, TARGETS).isPresent();
    }

    Items read(Table table, boolean headerWasSaid) {
        if (isHeadedAsLinks(table)) {
            return links(table, namedColumns(table));
        }
        List<Column> features = table.columns(Role.FEATURE);
        List<Column> numbers =
                features.stream().filter(column -> !column.isText()).toList();
        boolean couldBeLinks = features.size() == 2 || features.size() == 3;
        if (numbers.size() == table.size() && features.size() <= numbers.size() + 1) {
            if (couldBeLinks) {
                notices.accept(
                        table.source() + " is read as a square matrix; if it lists links, head it from,to,weight");
            }
            return matrix(
                    features.get(0).isText() ? table.withRole(features.get(0).name(), Role.ID) : table);
        }
        if (!couldBeLinks) {
            throw new DataException(table.source() + " has " + Messages.count(table.size(), "row") + " and "
                    + Messages.count(numbers.size(), "column")
                    + " of numbers; give a square matrix (--header, --id and --ignore say what is"
                    + " no part of it), or links as from,to,weight");
        }
        if (table.hasHeader() && !headerWasSaid) {
            requireTrueHeader(table, features.subList(0, 2));
        }
        return links(table, features);
    }

    private static Optional<Column> find(Table table, Set<String> names) {
        return table.columns(Role.FEATURE).stream()
                .filter(column -> names.contains(Names.fold(column.name())))
                .findFirst();
    }

    /**
     * Returns the columns of source, target and any weight. Of just three columns, the third is the weight by any name.
     */
    private List<Column> namedColumns(Table table) {
        List<Column> columns = new ArrayList<>(
                List.of(find(table, SOURCES).orElseThrow(), find(table, TARGETS).orElseThrow()));
        List<Column> others = new ArrayList<>(table.columns(Role.FEATURE));
        others.removeAll(columns);
        find(table, Set.of("weight"))
                .or(() -> others.size() == 1 ? Optional.of(others.get(0)) : Optional.empty())
                .ifPresent(columns::add);
        others.removeAll(columns);
        if (!others.isEmpty()) {
            notices.accept("the links do not use "
                    + Messages.list(others.stream().map(Column::name).toList()));
        }
        return columns;
    }

    /** Refuses a header whose names also occur as items, since it is then probably the first link. */
    private void requireTrueHeader(Table table, List<Column> ends) {
        List<String> heads = ends.stream().map(Column::name).toList();
        if (ends.stream().anyMatch(end -> !Collections.disjoint(end.texts(), heads))) {
            throw new DataException("the first row of " + table.source() + ", " + Messages.list(heads)
                    + ", looks like a link; say --header no if it is one");
        }
        notices.accept("the first row, " + Messages.list(heads) + ", is taken as a header and not as a link");
    }

    private Items matrix(Table table) {
        List<Column> columns = inOrderOfRows(table);
        columns.forEach(column -> requireWeights(table, column));
        Matrix pairs = table.withColumns(columns).unlabeled().features();
        if (!pairs.equals(pairs.transposed())) {
            notices.accept("the matrix is not symmetric, so it is averaged with its transpose");
        }
        if (!signed
                && IntStream.range(0, pairs.rows())
                        .allMatch(m -> pairs.get(m, m) == 0
                                && Arrays.stream(pairs.row(m))
                                                .filter(value -> value > 0)
                                                .count()
                                        == pairs.rows() - 1)) {
            notices.accept("only the diagonal is 0, as with distances; an affinity must be large for items that"
                    + " belong together");
        }
        Couplings couplings = signed ? Couplings.signed(pairs) : Couplings.affinity(pairs);
        return Items.ofRows(table, couplings, groups -> List.of(GroupFigures.couplings(couplings, groups)));
    }

    /** Returns the columns in the order of the rows' names, if rows and columns have the same names. */
    private static List<Column> inOrderOfRows(Table table) {
        Map<String, Column> byName =
                table.columns(Role.FEATURE).stream().collect(Collectors.toMap(Column::name, column -> column));
        return table.columns(Role.ID).stream()
                .map(Column::texts)
                .filter(rowNames -> byName.keySet().equals(Set.copyOf(rowNames)))
                .findFirst()
                .map(rowNames -> rowNames.stream()
                        .flatMap(name -> Stream.ofNullable(byName.get(name)))
                        .toList())
                .orElse(table.columns(Role.FEATURE));
    }

    private Items links(Table table, List<Column> columns) {
        columns.forEach(column -> table.requireNoMissing(column, "fill it in, or remove the link"));
        double[] weights = DoubleStream.generate(() -> 1).limit(table.size()).toArray();
        if (columns.size() == 3) {
            requireWeights(table, columns.get(2));
            weights = columns.get(2).numbers();
        }
        Map<String, Integer> numbers = new LinkedHashMap<>();
        int[][] ends = new int[2][table.size()];
        for (int link = 0; link < table.size(); link++) {
            for (int end = 0; end < 2; end++) {
                ends[end][link] = numbers.computeIfAbsent(columns.get(end).text(link), unseen -> numbers.size());
            }
        }
        Couplings couplings = signed
                ? Couplings.signed(numbers.size(), ends[0], ends[1], weights)
                : Couplings.affinity(numbers.size(), ends[0], ends[1], weights);
        return new Items(
                couplings,
                List.of(Column.ofText("item", List.copyOf(numbers.keySet()))),
                Optional.empty(),
                groups -> List.of(GroupFigures.couplings(couplings, groups)));
    }

    private void requireWeights(Table table, Column column) {
        table.requireNumbers(column, "correct it, or leave the column out with --ignore");
        table.requireNoMissing(column, "fill it in, with 0 if nothing is known about the pair");
        for (int row = 0; !signed && row < table.size(); row++) {
            if (column.number(row) < 0) {
                throw new DataException(table.where(row, column) + " holds " + column.text(row)
                        + ", but an affinity is never negative; use --input signed");
            }
        }
    }
}
