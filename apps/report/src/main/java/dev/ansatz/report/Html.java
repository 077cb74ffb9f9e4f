package dev.ansatz.report;

/** The pieces of markup that all pages share. */
final class Html {
    /** The start of a page, up to its style. */
    static final String START = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            """;

    private Html() {}

    /** Returns an element that holds text. The attributes are markup, with a space before each. */
    static String element(String tag, String attributes, String text) {
        return "<" + tag + attributes + ">" + escape(text) + "</" + tag + ">\n";
    }

    /** Returns a user's name, isolated so that its direction of writing does not reorder the text around it. */
    static String name(String text) {
        return "<bdi>" + escape(text) + "</bdi>";
    }

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
