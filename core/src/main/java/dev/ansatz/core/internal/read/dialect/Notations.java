package dev.ansatz.core.internal.read.dialect;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.Cells;
import dev.ansatz.core.toolkit.Messages;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Refuses files whose numbers cannot stand in one table, because of their decimal marks or their unit signs. */
public final class Notations {
    private final Set<String> settled = new HashSet<>();
    private final Map<Decimals.Mark, String> firstWithMark = new EnumMap<>(Decimals.Mark.class);
    private final Map<String, Sign> signs = new HashMap<>();

    private record Sign(String text, String file) {}

    /** Returns the currency or percent sign of each column, or "" where there is none. */
    public static List<String> signsOf(List<Cells> columns) {
        return columns.stream().map(UnitSigns::signOf).toList();
    }

    /** Notes a file's mark. Marks may differ, unless a point was only assumed and another file has the comma. */
    public void addMark(String file, Decimals.Mark mark) {
        if (mark == Decimals.Mark.UNSETTLED || !settled.add(file)) {
            return;
        }
        firstWithMark.putIfAbsent(mark, file);
        String comma = firstWithMark.get(Decimals.Mark.COMMA);
        String doubtful = firstWithMark.get(Decimals.Mark.ASSUMED_POINT);
        if (comma != null && doubtful != null) {
            throw new DataException(comma + " has a decimal comma, so the points in " + doubtful
                    + " could set off thousands; if they do, say so with option `decimal=comma`,"
                    + " and else save all files with one mark");
        }
    }

    /** Notes the sign, or "", that each of these columns has in a file. Within one file, the reader compares them. */
    public void addSigns(String file, List<String> columns, List<String> found) {
        for (int column = 0; column < found.size(); column++) {
            Sign sign = new Sign(found.get(column), file);
            Sign earlier = sign.text().isEmpty() ? null : signs.putIfAbsent(columns.get(column), sign);
            if (earlier != null
                    && !earlier.file().equals(file)
                    && !earlier.text().equals(sign.text())) {
                throw new DataException("column " + Messages.quote(columns.get(column)) + " is in " + earlier.text()
                        + " in " + earlier.file() + ", but in " + sign.text() + " in " + file
                        + "; convert the values to one unit, or read them as text with option `text`");
            }
        }
    }
}
