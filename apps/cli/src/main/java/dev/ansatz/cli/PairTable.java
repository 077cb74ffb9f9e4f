package dev.ansatz.cli;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.oscillators.Couplings;
import dev.ansatz.oscillators.internal.GroupPictures;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;

/** Reads evidence about pairs: a square matrix, or a list of links with two items and perhaps a weight in each row. */
final class PairTable {
    private static final Set<String> LINK_HEADS = Set.of("from", "source", "pre");

    private PairTable() {}

    static Items read(Table table, boolean signed) {
        List<Column> features = table.columns(Role.FEATURE);
        List<Column> numbers =
                features.stream().filter(column -> !column.isText()).toList();
        boolean headedAsLinks = !features.isEmpty()
                && LINK_HEADS.contains(Words.fold(features.get(0).name()));
        boolean square = numbers.size() == table.size() && features.size() <= numbers.size() + 1;
        if (square && !headedAsLinks) {
            return matrix(
                    features.get(0).isText() ? table.withRole(features.get(0).name(), Role.ID) : table, signed);
        }
        if (features.size() == 2 || features.size() == 3) {
            return links(table, features, signed);
        }
        throw new DataException(table.source() + " has " + Words.count(table.size(), "row") + " and "
                + Words.count(numbers.size(), "column")
                + " of numbers; give a square matrix (--header, --id and --ignore say what is no"
                + " part of it), or links as from,to,weight");
    }

    private static Items matrix(Table table, boolean signed) {
        table.columns(Role.FEATURE).forEach(column -> requireWeights(table, column, signed));
        Matrix pairs = table.unlabeled().features();
        Couplings couplings = signed ? Couplings.signed(pairs) : Couplings.affinity(pairs);
        return Items.ofRows(table, couplings, groups -> List.of(GroupPictures.couplings(couplings, groups)));
    }

    private static Items links(Table table, List<Column> columns, boolean signed) {
        columns.forEach(table::requireNoGaps);
        double[] weights = DoubleStream.generate(() -> 1).limit(table.size()).toArray();
        if (columns.size() == 3) {
            requireWeights(table, columns.get(2), signed);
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
                groups -> List.of(GroupPictures.couplings(couplings, groups)));
    }

    private static void requireWeights(Table table, Column column, boolean signed) {
        table.requireNumbers(column);
        table.requireNoGaps(column);
        for (int row = 0; !signed && row < table.size(); row++) {
            if (column.number(row) < 0) {
                throw new DataException(table.where(row, column) + " holds " + column.text(row)
                        + ", but an affinity is never negative; use --input signed");
            }
        }
    }
}
