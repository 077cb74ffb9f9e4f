package dev.ansatz.core.internal.read.sheet;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.io.Source;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.FilenameUtils;

/** The files in the zip archive of an Office document, and the relationships that lead from one to another. */
final class Parts {
    private static final long EXPANSION_ALWAYS_ALLOWED = 32L << 20;
    private static final int LARGEST_EXPANSION = 100;
    private static final byte[] GZIP_MAGIC = {0x1f, (byte) 0x8b};

    private final String name;
    private final ZipFile zip;
    private final Map<String, ZipArchiveEntry> entries = new HashMap<>();

    /**
     * A link from one part to another.
     *
     * @param id what the first part calls it
     * @param type the last word of its type, such as "worksheet"
     * @param target the path of the other part
     */
    record Relationship(String id, String type, String target) {}

    /** Opens an archive in memory, which needs no closing. */
    Parts(String name, byte[] bytes) throws IOException {
        this.name = name;
        this.zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                .get();
        Collections.list(zip.getEntries()).forEach(entry -> entries.put(key(entry.getName()), entry));
    }

    boolean has(String path) {
        return entries.containsKey(key(path));
    }

    /** Returns a part's content, under the name of the whole file. */
    Source open(String path) throws IOException {
        ZipArchiveEntry entry = entries.get(key(path));
        if (entry == null) {
            throw new FileNotFoundException(path);
        }
        try (InputStream start = zip.getInputStream(entry)) {
            // A source would unpack it once more, past the limit on expansion.
            if (Arrays.equals(start.readNBytes(GZIP_MAGIC.length), GZIP_MAGIC)) {
                throw new DataException(name + " is damaged: its part " + Messages.quote(path)
                        + " is gzipped; save it again from a spreadsheet program");
            }
        }
        return new Source(name, zip.getInputStream(entry), entry.getSize());
    }

    /** Starts to parse a part. It cannot define entities, or refer to other files. */
    static XMLStreamReader xml(Source part) throws XMLStreamException {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        return factory.createXMLStreamReader(part.bytes());
    }

    /** Moves to the start of the next element, and returns its name; or "" at the end. */
    static String nextElement(XMLStreamReader xml) throws XMLStreamException {
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                return xml.getLocalName();
            }
        }
        return "";
    }

    /** Returns an attribute of the present element in whichever namespace, or "". */
    static String attribute(XMLStreamReader xml, String attribute) {
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            if (xml.getAttributeLocalName(i).equals(attribute)) {
                return xml.getAttributeValue(i);
            }
        }
        return "";
    }

    /** Returns the relationships of a part, or for "" those of the whole document. */
    List<Relationship> relationships(String path) throws IOException, XMLStreamException {
        String folder = FilenameUtils.getPath(path);
        XMLStreamReader xml = xml(open(folder + "_rels/" + FilenameUtils.getName(path) + ".rels"));
        List<Relationship> found = new ArrayList<>();
        for (String element = nextElement(xml); !element.isEmpty(); element = nextElement(xml)) {
            if (element.equals("Relationship")) {
                String target = attribute(xml, "Target");
                String whole = target.startsWith("/") ? target.substring(1) : folder + target;
                found.add(new Relationship(
                        attribute(xml, "Id"),
                        FilenameUtils.getName(attribute(xml, "Type")),
                        Objects.requireNonNullElse(FilenameUtils.normalize(whole, true), whole)));
            }
        }
        return found;
    }

    /** Refuses an archive that unpacks too far. The sizes that it states can be false, so everything is counted. */
    void requireModestExpansion(int packedBytes) throws IOException {
        long room = EXPANSION_ALWAYS_ALLOWED + (long) LARGEST_EXPANSION * packedBytes;
        byte[] buffer = new byte[1 << 16];
        for (ZipArchiveEntry entry : entries.values()) {
            try (InputStream in = zip.getInputStream(entry)) {
                for (int read = in.read(buffer); read >= 0 && room >= 0; read = in.read(buffer)) {
                    room -= read;
                }
            }
        }
        if (room < 0) {
            throw new DataException(name + " unpacks to more than " + LARGEST_EXPANSION + " times its size,"
                    + " which is the limit; if it is sound, save it as CSV");
        }
    }

    private static String key(String path) {
        return path.toLowerCase(Locale.ROOT);
    }
}
