package dev.ansatz.core.toolkit.read;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.Cells;
import dev.ansatz.core.internal.read.cells.RowBatch;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.internal.read.dialect.CellTable;
import dev.ansatz.core.internal.read.fields.FieldTable;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.io.Source;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where {@link Records} get their rows. */
interface Feed {
    Heading heading();

    /** Returns the next row, or null at the end. */
    @Nullable
    CellRow next();

    /** Returns the first rows, from which the decimal mark is settled. */
    default List<CellRow> preview() {
        return List.of();
    }

    /** Returns the lines above the table. */
    default List<CellRow> title() {
        return List.of();
    }

    /** Returns the number of empty cells before the first column. */
    default int leftMargin() {
        return 0;
    }

    double shareRead();

    /** The rows of a delimited text or a spreadsheet. */
    record OfFile(Source source, CellTable table) implements Feed {
        @Override
        public Heading heading() {
            return table.heading();
        }

        @Override
        public @Nullable CellRow next() {
            try {
                return table.nextLine();
            } catch (IOException failure) {
                throw Records.unreadable(source.name(), failure);
            }
        }

        @Override
        public List<CellRow> preview() {
            return table.layout().body();
        }

        @Override
        public List<CellRow> title() {
            return table.layout().title();
        }

        @Override
        public int leftMargin() {
            return table.layout().leftMargin();
        }

        @Override
        public double shareRead() {
            return source.shareRead();
        }
    }

    /** The rows of a file that types its own values. */
    record OfFields(FieldTable table) implements Feed {
        @Override
        public Heading heading() {
            return table.heading();
        }

        @Override
        public @Nullable CellRow next() {
            try {
                return table.nextLine();
            } catch (IOException failure) {
                throw Records.unreadable(heading().source(), failure);
            }
        }

        @Override
        public double shareRead() {
            return table.shareRead();
        }
    }

    /** The rows of a format that delivers whole columns. */
    final class OfBatches implements Feed {
        private static final int BATCH_CELLS = 1 << 16;

        private final Source source;
        private final RowBatches batches;
        private final Heading heading;
        private final CellRow line;
        private @Nullable RowBatch batch;
        private int row;

        OfBatches(Source source, RowBatches batches) throws IOException {
            this.source = source;
            this.batches = batches;
            this.batch = batches.next(BATCH_CELLS);
            if (batch == null) {
                throw new DataException(source.name() + " has a header but no rows");
            }
            this.heading = batch.heading();
            this.line = new CellRow(source.name() + ", " + heading.rowWord());
        }

        @Override
        public Heading heading() {
            return heading;
        }

        @Override
        public @Nullable CellRow next() {
            if (batch != null && row == batch.lines().size()) {
                try {
                    batch = batches.next(BATCH_CELLS);
                } catch (IOException failure) {
                    throw Records.unreadable(source.name(), failure);
                }
                row = 0;
            }
            if (batch == null) {
                return null;
            }
            line.begin((long) batch.lines().get(row));
            for (Cells cells : batch.columns()) {
                if (cells.texts().length > 0) {
                    line.add(cells.text(row));
                } else {
                    line.addNumber(cells.numbers().get(row));
                }
            }
            row++;
            return line;
        }

        @Override
        public double shareRead() {
            return source.shareRead();
        }
    }

    /** The rows of a file in a folder, with further columns of one value each, and the folder's notices. */
    record Widened(Feed own, Map<String, String> added, List<String> notices) implements Feed {
        @Override
        public Heading heading() {
            Heading heading = own.heading();
            return new Heading(
                    heading.source(),
                    heading.rowWord(),
                    Stream.concat(heading.names().stream(), added.keySet().stream())
                            .toList(),
                    heading.named(),
                    heading.hasIndex(),
                    Stream.concat(notices.stream(), heading.notices().stream()).toList());
        }

        @Override
        public @Nullable CellRow next() {
            CellRow line = own.next();
            return line == null ? null : widened(line);
        }

        @Override
        public List<CellRow> preview() {
            return own.preview().stream().map(this::widened).toList();
        }

        @Override
        public List<CellRow> title() {
            return own.title();
        }

        @Override
        public int leftMargin() {
            return own.leftMargin();
        }

        @Override
        public double shareRead() {
            return own.shareRead();
        }

        private CellRow widened(CellRow line) {
            if (added.isEmpty()) {
                return line;
            }
            CellRow wide = line.only(0);
            for (int cell = 1; cell < own.leftMargin() + own.heading().names().size(); cell++) {
                wide.add(line, cell);
            }
            added.values().forEach(wide::add);
            return wide;
        }
    }

    /** Rows that another program has already cut into cells. */
    record OfCells(Heading heading, Iterator<List<String>> rows, CellRow line) implements Feed {
        @Override
        public @Nullable CellRow next() {
            if (!rows.hasNext()) {
                return null;
            }
            line.begin(line.number() + 1L);
            rows.next().forEach(line::add);
            return line;
        }

        @Override
        public double shareRead() {
            return 0;
        }
    }
}
