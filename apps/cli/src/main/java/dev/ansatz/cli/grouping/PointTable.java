package dev.ansatz.cli.grouping;

import dev.ansatz.cli.flags.ReadingFlags;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.Preprocessing;
import dev.ansatz.core.model.Preprocessor;
import dev.ansatz.core.model.ScreenedTable;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.oscillators.Couplings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * Reads a table whose rows are the items, preprocesses it, and derives the couplings from the distances of its rows.
 */
final class PointTable {
    /** A column dominates the distances if its standard deviation is this many times the next largest. */
    private static final double DOMINANT_SPREAD = 10;

    /** The values of {@code --scale}. All but the first name a {@link Scaling}. */
    enum Scale {
        AUTO,
        STANDARD,
        ROBUST,
        NONE
    }

    private final Table table;
    private final UnlabeledData rows;
    private final Terminal terminal;
    private final Run run;

    /** Imputes and scales the rows. With {@link Scale#AUTO} any scaling is left to the couplings. */
    PointTable(Table table, Scale scale, Terminal terminal, Run run) {
        Preprocessor preprocessor = Preprocessor.of(Input.UNLABELED)
                .withScaling(scale == Scale.AUTO ? Scaling.NONE : Scaling.valueOf(scale.name()));
        ScreenedTable screened = withoutCategories(preprocessor.screen(table));
        Preprocessing preprocessing = preprocessor.fit(screened, run);
        terminal.notices(preprocessing.notices());
        this.table = table;
        this.rows = preprocessing.apply(screened.table(), run);
        this.terminal = terminal;
        this.run = run;
    }

    /** Couples the rows in a way that chooses its own scale. */
    Items coupledBy(BiFunction<Matrix, Run, Couplings> coupling) {
        return Items.ofPoints(table, rows, coupling.apply(rows.features(), run));
    }

    /** Couples the rows at a fixed scale, with a notice if one column dominates their distances. */
    Items coupledAtFixedScale(BiFunction<Matrix, Run, Couplings> coupling) {
        noticeDominantColumn();
        return coupledBy(coupling);
    }

    /**
     * Learns the couplings from labelled examples, and matches and preprocesses the data's columns as it did theirs.
     */
    static Items learned(String examples, String data, ReadingFlags reading, Terminal terminal, Run run) {
        Table known = reading.read(examples, reading.reader(), terminal);
        if (known.columns(Role.LABEL).isEmpty()) {
            throw new UsageException(
                    "--examples needs --label, to name the column of " + known.source() + " that holds the groups");
        }
        Preprocessing preparation =
                Preprocessor.of(Input.LABELED).withScaling(Scaling.NONE).fit(known, run);
        terminal.notices(preparation.notices());
        List<Table> whole = new ArrayList<>();
        reading.forEachBatch(List.of(data), preparation.configure(reading.reader()), true, terminal, whole::add);
        UnlabeledData rows = preparation.apply(whole.get(0), run);
        Couplings couplings =
                Couplings.learned(preparation.apply(known, run).withLabels(known.labels()), rows.features(), run);
        return Items.ofPoints(whole.get(0), rows, couplings);
    }

    /** Sets text columns aside if there are numeric ones. Rows of different categories would never be neighbours. */
    private static ScreenedTable withoutCategories(ScreenedTable given) {
        Table screened = given.table();
        List<Column> features = screened.columns(Role.FEATURE);
        List<String> categories = features.stream()
                .filter(column -> column.isText() && !column.isKept())
                .map(Column::name)
                .toList();
        if (categories.isEmpty() || features.stream().allMatch(Column::isText)) {
            return given;
        }
        screened = screened.withNotice("the text in " + Messages.list(categories)
                + " is set aside, since its values would simply become the groups (--keep uses a column)");
        for (String name : categories) {
            screened = screened.withRole(name, Role.IGNORED);
        }
        return given.changedTo(screened);
    }

    private void noticeDominantColumn() {
        double[] spreads = IntStream.range(0, rows.features().columns())
                .mapToDouble(j ->
                        Statistics.standardDeviation(rows.features().column(j)).orElse(0))
                .toArray();
        int widest = IntStream.range(0, spreads.length)
                .boxed()
                .max(Comparator.comparingDouble(j -> spreads[j]))
                .orElseThrow();
        double second = IntStream.range(0, spreads.length)
                .filter(j -> j != widest)
                .mapToDouble(j -> spreads[j])
                .max()
                .orElse(0);
        if (second > 0 && spreads[widest] > DOMINANT_SPREAD * second) {
            terminal.notice("column " + Messages.quote(rows.space().names().get(widest))
                    + " varies far more than the others and decides the groups; consider --scale"
                    + " standard, or --id if it names the rows");
        }
    }
}
