package dev.ansatz.core.internal.read;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where {@link Records} get their rows. */
interface Feed {
    Heading heading();

    /** Returns the next row, or null at the end. */
    @Nullable
    Line next();

    /** Returns the first rows, from which the decimal mark is settled. */
    List<Line> preview();

    /** Returns the number of empty cells before the first column. */
    int leftMargin();

    double shareRead();

    /** The rows of a file. */
    record OfFile(Source source, LineTable table) implements Feed {
        @Override
        public Heading heading() {
            return table.heading();
        }

        @Override
        public @Nullable Line next() {
            try {
                return table.nextLine();
            } catch (IOException failure) {
                throw Records.unreadable(source.name(), failure);
            }
        }

        @Override
        public List<Line> preview() {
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
    record OfCells(Heading heading, Iterator<List<String>> rows, Line line) implements Feed {
        @Override
        public @Nullable Line next() {
            if (!rows.hasNext()) {
                return null;
            }
            line.begin(line.number() + 1L);
            rows.next().forEach(line::add);
            return line;
        }

        @Override
        public List<Line> preview() {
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
