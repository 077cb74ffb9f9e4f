package dev.ansatz.core.data;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns a column into class labels. */
final class Labels {
    /** More different numbers than this are classes only if they are whole and each is shared by several rows. */
    private static final int FEW_CLASSES = 20;

    private Labels() {}

    static double[] numbers(Table table, Column label) {
        for (int row = 0; row < table.size(); row++) {
            if (!Double.isFinite(label.number(row))) {
                throw new DataException(table.where(row, label) + ": " + Messages.quote(label.text(row))
                        + " is not a number, and this method predicts one; correct it, name another"
                        + " column with option `label`, or use a classifier");
            }
        }
        return label.numbers();
    }

    static List<String> of(Table table, Column column) {
        Map<String, String> classOfText = new HashMap<>();
        Set<Double> values = new HashSet<>();
        List<String> labels = new ArrayList<>(column.size());
        boolean allNumbers = !column.isText();
        for (int row = 0; row < column.size(); row++) {
            if (column.isMissing(row)) {
                throw new DataException(table.where(row, column) + " has no label; give it one, or remove the row");
            }
            double number = column.number(row);
            if (Double.isNaN(number)) {
                labels.add(column.text(row));
                allNumbers = false;
            } else {
                labels.add(classOfText.computeIfAbsent(column.text(row), text -> {
                    values.add(number + 0.0);
                    return spelling(number, text);
                }));
            }
        }
        if (allNumbers && areMeasurements(values, labels.size())) {
            throw new DataException("column " + Messages.quote(column.name()) + " of " + table.source() + " holds "
                    + values.size()
                    + " different numbers: measurements, not classes;"
                    + " name the column of classes with option `label`, or insist with option `text`");
        }
        return List.copyOf(labels);
    }

    /** Returns a number's class: its text, but 1 for 1.0. So 007, 3.10 and a code of many digits stay as they are. */
    private static String spelling(double number, String text) {
        if (text.matches("\\d+([.,]0*)?") && Double.parseDouble(text.replace(',', '.')) == number) {
            return text.replaceFirst("[.,]0*$", "");
        }
        return number == Math.rint(number) && text.matches("[-+\\d.,eE]+") ? NumberText.shortest(number + 0.0) : text;
    }

    private static boolean areMeasurements(Set<Double> values, int rows) {
        boolean fractions = values.stream().anyMatch(value -> value != Math.rint(value));
        boolean mostlyUnique = 2 * values.size() > rows && values.size() > 2;
        return values.size() > FEW_CLASSES ? fractions || mostlyUnique : fractions && mostlyUnique;
    }
}
