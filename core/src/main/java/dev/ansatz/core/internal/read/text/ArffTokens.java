package dev.ansatz.core.internal.read.text;

/** Splits one ARFF line into words. Commas and spaces separate them, quotes protect them, and % starts a comment. */
final class ArffTokens {
    private static final String ENDS_A_WORD = ",{}%";

    private final String line;
    private final TextLines lines;
    private int at;
    private boolean quoted;

    ArffTokens(String line, TextLines lines) {
        this.line = line;
        this.lines = lines;
    }

    boolean isAtEnd() {
        while (at < line.length() && Character.isWhitespace(line.charAt(at))) {
            at++;
        }
        return at == line.length() || line.charAt(at) == '%';
    }

    /** Consumes a comma or brace if it comes next. */
    boolean take(char sign) {
        boolean there = !isAtEnd() && line.charAt(at) == sign;
        at += there ? 1 : 0;
        return there;
    }

    /** Returns the next word without its quotes. */
    String word() {
        if (isAtEnd() || ENDS_A_WORD.indexOf(line.charAt(at)) >= 0) {
            throw lines.error("a value is missing at character " + (at + 1)
                    + "; write ? for a missing value, and close every brace");
        }
        quoted = line.charAt(at) == '\'' || line.charAt(at) == '"';
        if (quoted) {
            return quotedWord();
        }
        int from = at;
        while (at < line.length()
                && !Character.isWhitespace(line.charAt(at))
                && ENDS_A_WORD.indexOf(line.charAt(at)) < 0) {
            at++;
        }
        return line.substring(from, at);
    }

    /** Returns the next word, or "" if it is the sign for a missing value. */
    String value() {
        String word = word();
        return !quoted && word.equals("?") ? "" : word;
    }

    private String quotedWord() {
        char quote = line.charAt(at++);
        StringBuilder word = new StringBuilder();
        while (at < line.length()) {
            char next = line.charAt(at++);
            if (next == quote) {
                return word.toString();
            }
            if (next == '\\' && at < line.length()) {
                next = line.charAt(at++);
                int escape = "ntr".indexOf(next);
                next = escape < 0 ? next : "\n\t\r".charAt(escape);
            }
            word.append(next);
        }
        throw lines.error("a quote is never closed");
    }
}
