package dev.ansatz.core.internal.read.sheet;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.CellRows;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.internal.read.cells.UnusedOptions;
import dev.ansatz.core.internal.read.dialect.CellTable;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** An Excel file in the Office Open XML format (ECMA-376): its sheets, and what they share. */
public final class Workbook {
    static final String FORMAT = "Excel workbook";

    private final String name;
    private final Parts parts;
    private final List<Parts.Relationship> relationships;
    private final List<Sheet> sheets = new ArrayList<>();
    private boolean countsFrom1904;
    private boolean awaitsCalculation;

    private record Sheet(String name, boolean visible, Parts.Relationship part) {
        boolean hasCells() {
            return part.type().equals("worksheet");
        }
    }

    private Workbook(String name, byte[] bytes) throws IOException, XMLStreamException {
        this.name = name;
        this.parts = new Parts(name, bytes);
        if (!parts.has("[Content_Types].xml")) {
            throw new DataException(name
                    + (parts.has("content.xml") && parts.has("mimetype")
                            ? " is an OpenDocument file; save it as .xlsx or CSV"
                            : " is a zip archive, but no Excel workbook; unpack it, and name a table in it"));
        }
        parts.requireModestExpansion(bytes.length);
        String main = target(parts.relationships(""), "officeDocument").orElseThrow();
        if (main.endsWith(".bin")) {
            throw new DataException(name + " is a binary Excel workbook (.xlsb); save it as .xlsx or CSV");
        }
        XMLStreamReader xml = Parts.xml(parts.open(main));
        if (!Parts.nextElement(xml).equals("workbook")) {
            throw new DataException(
                    name + " is an Office document, but no Excel workbook; save its table as .xlsx or CSV");
        }
        this.relationships = parts.relationships(main);
        readSheetsAndProperties(xml);
    }

    /** Starts to read the table on one sheet. */
    public static RowBatches open(Source source, ReadOptions options) throws IOException {
        byte[] bytes = Limits.readAll(source);
        return Limits.guardLibrary(source.name(), FORMAT, () -> new Workbook(source.name(), bytes).table(options));
    }

    private void readSheetsAndProperties(XMLStreamReader xml) throws XMLStreamException {
        Map<String, Parts.Relationship> byId = new HashMap<>();
        relationships.forEach(link -> byId.put(link.id(), link));
        for (String element = Parts.nextElement(xml); !element.isEmpty(); element = Parts.nextElement(xml)) {
            countsFrom1904 |= element.equals("workbookPr") && isTrue(Parts.attribute(xml, "date1904"));
            awaitsCalculation |= element.equals("calcPr") && isTrue(Parts.attribute(xml, "fullCalcOnLoad"));
            Parts.Relationship part = element.equals("sheet") ? byId.get(Parts.attribute(xml, "id")) : null;
            if (part != null) {
                boolean visible = Set.of("", "visible").contains(Parts.attribute(xml, "state"));
                sheets.add(new Sheet(Parts.attribute(xml, "name"), visible, part));
            }
        }
    }

    private RowBatches table(ReadOptions options) throws IOException, XMLStreamException {
        List<String> notices =
                new ArrayList<>(UnusedOptions.notices(name, options, Set.of(ReadOptions.SKIP, ReadOptions.SHEET)));
        String path = choose(options, notices).part().target();
        List<String> texts = sharedTexts();
        Optional<String> styles = target(relationships, "styles").filter(parts::has);
        DateStyles dates = new DateStyles(countsFrom1904);
        if (styles.isPresent()) {
            dates.read(Parts.xml(parts.open(styles.get())));
        }
        SheetOutline outline =
                new SheetOutline(new SheetCells(Parts.xml(parts.open(path)), texts), options.get(ReadOptions.SKIP));
        outline.requireCalculated(name, awaitsCalculation);
        Source sheet = parts.open(path);
        CellRows rows = new SheetRows(name, new SheetCells(Parts.xml(sheet), texts), outline, dates, notices::add);
        // Numeric cells need no decimal mark. For numbers stored as text, the delimiter ';' makes 1.234 ambiguous.
        return CellTable.open(
                sheet, GroupHeadings.joined(rows, name, outline, options, notices::add), "row", ';', options, notices);
    }

    private List<String> sharedTexts() throws IOException, XMLStreamException {
        List<String> texts = new ArrayList<>();
        Optional<String> path = target(relationships, "sharedStrings").filter(parts::has);
        if (path.isPresent()) {
            XMLStreamReader xml = Parts.xml(parts.open(path.get()));
            for (String element = Parts.nextElement(xml); !element.isEmpty(); element = Parts.nextElement(xml)) {
                if (element.equals("si")) {
                    texts.add(SheetCells.richText(xml));
                }
            }
        }
        return texts;
    }

    private Sheet choose(ReadOptions options, List<String> notices) throws IOException, XMLStreamException {
        List<String> names = sheets.stream().map(Sheet::name).toList();
        if (options.find(ReadOptions.SHEET).isPresent()) {
            String wanted = options.get(ReadOptions.SHEET);
            int index = Names.find(wanted, names);
            if (index < 0) {
                throw new DataException(
                        name + " has no sheet " + Messages.quote(wanted) + "; " + Messages.suggest(wanted, names));
            }
            if (!sheets.get(index).hasCells()) {
                throw new DataException(name + ": the sheet " + Messages.quote(names.get(index))
                        + " is a chart or a dialog, without cells; name another of " + Messages.list(names));
            }
            return sheets.get(index);
        }
        for (Sheet sheet : sheets.stream()
                .sorted(Comparator.comparing(one -> !one.visible()))
                .toList()) {
            if (sheet.hasCells()
                    && SheetCells.hasAny(Parts.xml(parts.open(sheet.part().target())))) {
                if (sheets.size() > 1) {
                    notices.add(name + ": read the sheet " + Messages.quote(sheet.name()) + " of "
                            + Messages.list(names) + " (option `sheet` names another)");
                }
                return sheet;
            }
        }
        throw new DataException(name + " is empty: no sheet has a value");
    }

    private static Optional<String> target(List<Parts.Relationship> links, String type) {
        return links.stream()
                .filter(link -> link.type().equals(type))
                .map(Parts.Relationship::target)
                .findFirst();
    }

    static boolean isTrue(String value) {
        return value.equals("1") || value.equals("true");
    }
}
