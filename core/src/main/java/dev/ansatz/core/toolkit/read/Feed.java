package dev.ansatz.core.toolkit.read;

import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.dialect.CellTable;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.io.Source;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where {@link Records} get their rows. */
interface Feed {
    Heading heading();

    /** Returns the next row, or null at the end. */
    @Nullable
    CellRow next();

    /** Returns the first rows, from which the decimal mark is settled. */
    List<CellRow> preview();

    /** Returns the number of empty cells before the first column. */
    int leftMargin();

    double shareRead();

    /** The rows of a file. */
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
        public int leftMargin() {
            return table.layout().leftMargin();
        }

        @Override
        public double shareRead() {
            return source.shareRead();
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
        public List<CellRow> preview() {
            return List.of();
        }

        @Override
        public int leftMargin() {
            return 0;
        }

        @Override
        public double shareRead() {
            return 0;
        }
    }
}
