package dev.ansatz.core.internal.read.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.io.Source;
import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/**
 * Reads UTF-8, UTF-16 or Windows-1252. The first and the last agree on ASCII, so the choice between them can wait for
 * the first other byte, however late it comes.
 */
public final class TextDecoder extends Reader {
    private static final int BUFFER = 1 << 16;

    private final Source source;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER).flip();
    private final CharBuffer characters = CharBuffer.allocate(BUFFER).flip();
    private CharsetDecoder decoder;
    private boolean mayBeWindows;
    private boolean ended;
    private long position;

    public TextDecoder(Source source) throws IOException {
        this.source = source;
        String start = HexFormat.of().formatHex(source.peek(4));
        Charset charset = UTF_8;
        if (start.startsWith("fffe") || start.matches("..00..00")) {
            charset = StandardCharsets.UTF_16LE;
        } else if (start.startsWith("feff") || start.matches("00..00..")) {
            charset = StandardCharsets.UTF_16BE;
        }
        int markLength = start.startsWith("efbbbf") ? 3 : start.matches("(fffe|feff).*") ? 2 : 0;
        source.bytes().skipNBytes(markLength);
        decoder = charset.newDecoder();
        mayBeWindows = charset.equals(UTF_8) && markLength == 0;
    }

    @Override
    public int read(char[] target, int from, int most) throws IOException {
        while (!characters.hasRemaining()) {
            if (ended && !bytes.hasRemaining()) {
                return -1;
            }
            refill();
        }
        int count = Math.min(most, characters.remaining());
        characters.get(target, from, count);
        return count;
    }

    private void refill() throws IOException {
        bytes.compact();
        int read = source.bytes().readNBytes(bytes.array(), bytes.position(), bytes.remaining());
        ended = read < bytes.remaining();
        bytes.position(bytes.position() + read).flip();

        characters.clear();
        CoderResult result = decoder.decode(bytes, characters, ended);
        characters.flip();
        position += bytes.position();
        // Fewer characters than bytes: there was valid UTF-8 beyond ASCII.
        mayBeWindows &= characters.limit() == bytes.position();
        if (result.isError()) {
            if (!mayBeWindows) {
                throw new DataException(source.name() + " is not text in one encoding (byte " + (position + 1)
                        + " does not fit " + decoder.charset() + "); save it again as UTF-8");
            }
            decoder = Charset.forName("windows-1252").newDecoder();
            mayBeWindows = false;
        }
    }

    @Override
    public void close() {
        // The stream belongs to whoever opened it.
    }
}
