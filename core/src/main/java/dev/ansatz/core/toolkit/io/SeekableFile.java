package dev.ansatz.core.toolkit.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;

/** A file that any worker can open, at any byte. */
public interface SeekableFile extends Serializable {
    /** Returns the name for messages. */
    String name();

    /** Returns the length in bytes. */
    long length();

    /** Returns the bytes from an offset to the end. The caller closes the stream. */
    InputStream open(long offset) throws IOException;
}
