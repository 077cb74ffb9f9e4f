package dev.ansatz.core.internal.read.text;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Source;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** The characters of a file. Reading fails with the line's number at bytes that are no text, or an endless line. */
public final class DecodedText extends FilterReader {
    /** No table holds this character, so it can stand for the bytes that do not fit the encoding. */
    private static final char NOT_TEXT = '\0';

    private final String source;
    private final Charset encoding;
    private long line = 1;
    private long lineLength;
    private boolean afterReturn;

    private DecodedText(Source source, InputStream bytes, Charset encoding) {
        super(new InputStreamReader(
                bytes,
                encoding.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(NOT_TEXT))));
        this.source = source.name();
        this.encoding = encoding;
    }

    /** Decodes as a byte-order mark says, and without one as the options say. */
    public static DecodedText of(Source source, ReadOptions options) throws IOException {
        BOMInputStream bytes = BOMInputStream.builder()
                .setInputStream(source.bytes())
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        String encoding = Objects.requireNonNullElse(bytes.getBOMCharsetName(), options.get(ReadOptions.ENCODING));
        return new DecodedText(source, bytes, Charset.forName(encoding));
    }

    /** Returns the encoding, which a byte-order mark may have chosen. */
    public Charset encoding() {
        return encoding;
    }

    /** Decodes later bytes of a file, which begin with this line. */
    public static DecodedText from(Source later, Charset encoding, long firstLine) {
        DecodedText text = new DecodedText(later, later.bytes(), encoding);
        text.line = firstLine;
        return text;
    }

    @Override
    public int read(char[] target, int from, int most) throws IOException {
        int count = in.read(target, from, most);
        int lineStart = from;
        for (int i = from; i < from + count; i++) {
            if (target[i] > '\r') {
                continue;
            }
            if (target[i] == NOT_TEXT) {
                throw new DataException(source + ", line " + line + " is not " + encoding + " text; name the file's"
                        + " encoding with option `encoding`, such as windows-1252 or UTF-16LE,"
                        + " or save it as CSV in UTF-8");
            }
            if (target[i] == '\r' || target[i] == '\n') {
                boolean endsPair = target[i] == '\n' && afterReturn && i == lineStart && lineLength == 0;
                line += endsPair ? 0 : 1;
                afterReturn = target[i] == '\r';
                lineStart = i + 1;
                lineLength = 0;
            }
        }
        lineLength += Math.max(0, from + count - lineStart);
        if (lineLength > Limits.LINE_CHARACTERS) {
            throw Limits.lineTooLong(source + ", line " + line);
        }
        return count;
    }
}
