package dev.ansatz.core.internal.read.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Parses a sheet's XML into its cells that hold a value or a formula, in order, and then its merged ranges. */
final class SheetCells {
    /** The size of a sheet in Excel. */
    static final int ROWS = 1 << 20;

    private static final int COLUMNS = 1 << 14;
    /** How a text holds a character that XML cannot. */
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private final XMLStreamReader xml;
    private final List<String> sharedTexts;
    private final List<Range> merged = new ArrayList<>();
    private int row;
    private int column;

    /** What a cell stores. */
    enum Kind {
        NUMBER,
        TEXT,
        ISO_DATE,
        /** A formula without its result. */
        UNCALCULATED
    }

    /**
     * One cell.
     *
     * @param row its row, from 1
     * @param column its column, from 0
     * @param kind what it stores
     * @param value that value, as text
     * @param style the number of its style, or ""
     * @param formula whether the value is the result of a formula
     */
    record Cell(int row, int column, Kind kind, String value, String style, boolean formula) {}

    SheetCells(XMLStreamReader xml, List<String> sharedTexts) {
        this.xml = xml;
        this.sharedTexts = sharedTexts;
    }

    /** Tells whether a sheet has a cell with any content. */
    static boolean hasAny(XMLStreamReader xml) throws XMLStreamException {
        String element = Parts.nextElement(xml);
        while (!Set.of("", "v", "is", "f").contains(element)) {
            element = Parts.nextElement(xml);
        }
        return !element.isEmpty();
    }

    /** Consumes the current element, and returns its text: all rich-text runs, without phonetic guides. */
    static String richText(XMLStreamReader xml) throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        boolean phonetic = false;
        for (int depth = 1; depth > 0; ) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT && xml.getLocalName().equals("t") && !phonetic) {
                text.append(xml.getElementText());
            } else if (event == XMLStreamConstants.START_ELEMENT || event == XMLStreamConstants.END_ELEMENT) {
                depth += event == XMLStreamConstants.START_ELEMENT ? 1 : -1;
                phonetic ^= xml.getLocalName().equals("rPh");
            }
        }
        return text.indexOf("_x") < 0
                ? text.toString()
                : ESCAPE.matcher(text)
                        .replaceAll(code ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    /** Returns the next cell, or null at the end. A row or cell that gives no place follows the one before it. */
    @Nullable
    Cell next() throws XMLStreamException {
        for (String element = Parts.nextElement(xml); !element.isEmpty(); element = Parts.nextElement(xml)) {
            if (element.equals("c")) {
                String place = Parts.attribute(xml, "r");
                column = following(column, place.isEmpty() ? column + 1 : Range.column(place), COLUMNS - 1);
                Cell cell = cell();
                if (cell.kind() == Kind.UNCALCULATED || !cell.value().isBlank()) {
                    return cell;
                }
            } else if (element.equals("row")) {
                String place = Parts.attribute(xml, "r");
                row = following(row, place.isEmpty() ? row + 1 : Integer.parseInt(place), ROWS);
                column = -1;
            } else if (element.equals("mergeCell")) {
                merged.add(Range.of(Parts.attribute(xml, "ref")));
            } else if (element.equals("extLst") || element.equals("AlternateContent")) {
                // Extensions have elements of the same names, such as the row at which a button is anchored.
                richText(xml);
            }
        }
        return null;
    }

    /** Returns the merged ranges, once all cells have been read. */
    List<Range> merged() {
        return merged;
    }

    private Cell cell() throws XMLStreamException {
        String type = Parts.attribute(xml, "t");
        String style = Parts.attribute(xml, "s");
        String stored = null;
        boolean formula = false;
        while (xml.nextTag() == XMLStreamConstants.START_ELEMENT) {
            switch (xml.getLocalName()) {
                case "v" -> stored = xml.getElementText();
                case "is" -> stored = richText(xml);
                default -> {
                    formula |= xml.getLocalName().equals("f");
                    richText(xml);
                }
            }
        }
        if (stored == null || stored.isEmpty()) {
            // The empty text is a result like any other.
            boolean uncalculated = formula && (stored == null || !type.equals("str"));
            return new Cell(row, column, uncalculated ? Kind.UNCALCULATED : Kind.TEXT, "", style, formula);
        }
        String value = switch (type) {
            case "s" -> sharedTexts.get(Integer.parseInt(stored.strip()));
            case "b" -> Boolean.toString(Workbook.isTrue(stored));
            default -> stored;
        };
        Kind kind = switch (type) {
            case "", "n" -> Kind.NUMBER;
            case "d" -> Kind.ISO_DATE;
            default -> Kind.TEXT;
        };
        return new Cell(row, column, kind, value, style, formula);
    }

    private static int following(int previous, int next, int last) throws XMLStreamException {
        if (next <= previous || next > last) {
            throw new XMLStreamException("a row or cell is out of order, or outside the sheet");
        }
        return next;
    }
}
