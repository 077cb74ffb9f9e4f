package dev.ansatz.core.internal.read.dialect;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.NumberSyntax;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.format.ReadOptions;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the numbers of one file, settling its decimal mark from the first cells that show it. */
public final class Decimals {
    private final char delimiter;
    private @Nullable NumberSyntax syntax;
    private boolean assumed;

    /** What a file has shown of its decimal mark. */
    public enum Mark {
        UNSETTLED,
        POINT,
        /** The point, on the strength of cells such as 1.234 alone. */
        ASSUMED_POINT,
        COMMA
    }

    /** A cell that is evidence for a decimal mark, kept for messages. */
    private record Witness(CellRow line, int cell) {
        @Override
        public String toString() {
            return Messages.quote(line.text(cell)) + " (" + line.where() + ")";
        }
    }

    public Decimals(ReadOptions options, char delimiter) {
        this.delimiter = delimiter;
        this.syntax = options.find(ReadOptions.DECIMAL).map(NumberSyntax::of).orElse(null);
    }

    /** Returns the way to write numbers, once it is settled. */
    Optional<NumberSyntax> syntax() {
        return Optional.ofNullable(syntax);
    }

    Mark mark() {
        if (syntax == null) {
            return Mark.UNSETTLED;
        }
        return syntax == NumberSyntax.COMMA ? Mark.COMMA : assumed ? Mark.ASSUMED_POINT : Mark.POINT;
    }

    /** Takes over what earlier rows have settled. */
    void adopt(NumberSyntax settled) {
        syntax = settled;
    }

    /** Returns the cell's value, or NaN if it is not a number. */
    double parse(CellRow line, int cell) {
        if (syntax != null) {
            return syntax.parse(line, cell);
        }
        double value = NumberSyntax.POINT.parse(line, cell);
        if (Double.compare(value, NumberSyntax.COMMA.parse(line, cell)) == 0) {
            return value;
        }
        settle(List.of(line), new int[] {cell});
        return Objects.requireNonNull(syntax).parse(line, cell);
    }

    /** Settles the mark if these columns show it, and refuses them if they contradict each other or could be either. */
    void settle(List<CellRow> lines, int[] columns) {
        if (syntax != null) {
            return;
        }
        Evidence evidence = new Evidence();
        Arrays.stream(columns).forEach(column -> evidence.gather(lines, column));
        if (evidence.point != null && evidence.comma != null) {
            throw new DataException(evidence.point + " has a decimal point, but " + evidence.comma
                    + " a decimal comma; correct one, or say which is meant with"
                    + " option `decimal=point` or option `decimal=comma`");
        }
        if (evidence.comma != null) {
            syntax = NumberSyntax.COMMA;
        } else if (evidence.point != null || (evidence.likelyPoint && evidence.doubtful == null)) {
            syntax = NumberSyntax.POINT;
            assumed = evidence.point == null;
        } else if (evidence.doubtful != null) {
            throw new DataException(evidence.doubtful
                    + " could have three decimals or be in the thousands;"
                    + " say which mark is the decimal one with option `decimal=point` or option `decimal=comma`");
        }
    }

    /** What the cells say about the mark. */
    private final class Evidence {
        private @Nullable Witness point;
        private @Nullable Witness comma;
        private @Nullable Witness doubtful;
        private boolean likelyPoint;

        void gather(List<CellRow> lines, int column) {
            boolean hasWholeNumbers = false;
            Witness eitherWay = null;
            for (CellRow line : lines) {
                double withPoint = NumberSyntax.POINT.parse(line, column);
                double withComma = NumberSyntax.COMMA.parse(line, column);
                if (Double.compare(withPoint, withComma) == 0) {
                    hasWholeNumbers |= !Double.isNaN(withPoint) && !line.isTyped(column);
                } else if (Double.isNaN(withComma)) {
                    point = point == null ? new Witness(line, column) : point;
                } else if (Double.isNaN(withPoint)) {
                    comma = comma == null ? new Witness(line, column) : comma;
                } else if (eitherWay == null) {
                    eitherWay = new Witness(line, column);
                }
            }
            if (eitherWay != null) {
                weigh(eitherWay, hasWholeNumbers);
            }
        }

        /**
         * Classifies a cell that fits either mark. "1.234" counts as a decimal if the delimiter is a comma, or if it is
         * no semicolon and the column has no whole numbers such as "567". Any other such cell is doubtful.
         */
        private void weigh(Witness eitherWay, boolean besideWholeNumbers) {
            boolean dotted = eitherWay.line().text(eitherWay.cell()).contains(".");
            if (dotted && (delimiter == ',' || (delimiter != ';' && !besideWholeNumbers))) {
                likelyPoint = true;
            } else if (doubtful == null) {
                doubtful = eitherWay;
            }
        }
    }
}
