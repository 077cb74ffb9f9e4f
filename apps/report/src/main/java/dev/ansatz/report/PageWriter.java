package dev.ansatz.report;

import dev.ansatz.core.spi.Chart;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Page;
import dev.ansatz.core.toolkit.EnumNames;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** Writes a {@link Page} as HTML. */
final class PageWriter {
    private static final String STYLE = """
            body { font: 16px/1.5 system-ui, sans-serif; color: #1a1a1a; background: #fff; overflow-wrap: anywhere;
                   max-width: 66rem; margin: 1.2rem auto 3rem; padding: 0 1rem; print-color-adjust: exact; }
            h1 { font-size: 1.5rem; line-height: 1.2; margin: 0; }
            h2 { font-size: 1.25rem; margin: 2.5rem 0 0.5rem; border-top: 1px solid #ccc; padding-top: 1rem; }
            section:first-of-type > h2 { margin-top: 0.8rem; border: 0; padding: 0; }
            p, ul { box-sizing: border-box; max-width: 50rem; margin: 0.5rem 0; }
            .aside { font-size: 14px; color: #555; }
            .warning { max-width: none; background: #fff3d6; border-left: 4px solid #e69f00; padding: 0.5rem 0.8rem; }
            .good { --colour: #00694c; --tint: #eef8f4; }
            .bad { --colour: #b23c00; --tint: #fdf1ea; }
            .open { --colour: #595959; --tint: #f4f4f4; }
            .neutral { --colour: #0065a0; --tint: #eef5fa; }
            .callout { border-left: 6px solid var(--colour); background: var(--tint);
                       padding: 0.6rem 0.9rem; margin: 0.8rem 0; }
            .callout h3 { font-size: 1.2rem; line-height: 1.3; margin: 0.2rem 0; color: var(--colour); }
            ul { padding-left: 1.1rem; }
            li { margin: 0.3rem 0; }
            li bdi { font-weight: 600; }
            .names { display: flex; flex-wrap: wrap; gap: 0.3rem; padding: 0; list-style: none; max-width: none; }
            .names li { margin: 0; padding: 0 0.4rem; font-size: 14px;
                        background: #fff; border: 1px solid #ccc; border-radius: 4px; }
            details { margin: 0.5rem 0; }
            summary { cursor: pointer; color: #0065a0; padding: 0.25rem 0; }
            .scroll { overflow-x: auto; margin-bottom: 1rem; }
            table { border-collapse: collapse; font-size: 14px; overflow-wrap: normal; }
            th, td { padding: 0.2rem 0.55rem; text-align: left; background: #fff; }
            td { white-space: nowrap; }
            thead th { border-bottom: 1px solid #444; vertical-align: bottom; }
            tbody th { font-weight: 400; }
            tbody th bdi { display: block; width: max-content; max-width: min(14rem, 42vw); overflow-wrap: anywhere; }
            tr > :first-child { position: sticky; left: 0; }
            tbody tr:nth-child(even) > * { background: #f4f4f4; }
            .number { text-align: right; font-variant-numeric: tabular-nums; }
            @media print {
              body { font-size: 10pt; max-width: none; margin: 0; padding: 0; }
              details::details-content { content-visibility: visible; }
              .scroll { overflow: visible; }
              table { font-size: 8pt; }
              td { white-space: normal; }
              tr > :first-child { position: static; }
            }
            """;

    private final Writer out;
    private final boolean withFigures;

    PageWriter(Writer out, boolean withFigures) {
        this.out = out;
        this.withFigures = withFigures;
    }

    void write(Page page) throws IOException {
        out.write(Html.START + "<style>\n" + STYLE + HtmlCharts.STYLE + HtmlFigures.STYLE + "</style>\n");
        out.write(Html.element("title", "", page.title()) + "</head>\n<body>\n");
        out.write(Html.element("h1", "", page.title()) + Html.element("p", " class=\"aside\"", page.subtitle()));
        for (Page.Section section : page.sections()) {
            enclose(
                    "section",
                    " id=\"" + Html.escape(section.anchor()) + "\"",
                    Html.element("h2", "", section.title()),
                    section.parts());
        }
        if (!withFigures) {
            out.write(Html.element("p", " class=\"aside\"", "Some pictures are left out: " + Drawing.NO_FONTS + "."));
        }
        out.write("</body>\n</html>\n");
    }

    private void enclose(String tag, String attributes, String heading, List<Page.Part> parts) throws IOException {
        out.write("<" + tag + attributes + ">\n" + heading);
        // Illustrations that follow each other share rows.
        List<Figure> figures = new ArrayList<>();
        for (Page.Part part : parts) {
            if (!(part instanceof Page.Illustration illustration)) {
                HtmlFigures.write(figures, out);
                figures.clear();
                write(part);
            } else if (withFigures) {
                figures.add(illustration.figure());
            }
        }
        HtmlFigures.write(figures, out);
        out.write("</" + tag + ">\n");
    }

    private void write(Page.Part part) throws IOException {
        if (part instanceof Page.Paragraph paragraph) {
            out.write(Html.element("p", " class=\"" + EnumNames.of(paragraph.tone()) + "\"", paragraph.text()));
        } else if (part instanceof Page.Callout callout) {
            enclose(
                    "div",
                    " class=\"callout " + EnumNames.of(callout.status()) + "\"",
                    Html.element("h3", "", callout.headline()),
                    callout.parts());
        } else if (part instanceof Page.Folded folded) {
            enclose("details", "", Html.element("summary", "", folded.summary()), folded.parts());
        } else if (part instanceof Page.Entries list) {
            entries(list.entries());
        } else if (part instanceof Page.Grid grid) {
            table(grid);
        } else {
            out.write(HtmlCharts.of((Chart) part));
        }
    }

    private void entries(List<Page.Entry> entries) throws IOException {
        out.write(entries.stream().allMatch(entry -> entry.text().isEmpty()) ? "<ul class=\"names\">\n" : "<ul>\n");
        for (Page.Entry entry : entries) {
            out.write("<li>" + Html.name(entry.name()) + " " + Html.escape(entry.text()) + "</li>\n");
        }
        out.write("</ul>\n");
    }

    private void table(Page.Grid grid) throws IOException {
        List<Page.Cells> columns = grid.columns();
        out.write(Html.element("p", "", grid.caption()));
        out.write("<div class=\"scroll\" tabindex=\"0\"><table>\n<thead><tr>");
        for (Page.Cells column : columns) {
            out.write(Html.element("th", alignment(column), column.heading()));
        }
        out.write("</tr></thead>\n<tbody>\n");
        List<String> names = columns.get(0).cells();
        for (int row = 0; row < names.size(); row++) {
            out.write("<tr><th scope=\"row\">" + Html.name(names.get(row)) + "</th>");
            for (Page.Cells column : columns.subList(1, columns.size())) {
                out.write(Html.element("td", alignment(column), column.cells().get(row)));
            }
            out.write("</tr>\n");
        }
        out.write("</tbody>\n</table></div>\n");
    }

    private static String alignment(Page.Cells column) {
        return column.numeric() ? " class=\"number\"" : "";
    }
}
