package dev.ansatz.core.internal.read.parquet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.internal.read.cells.UnusedOptions;
import dev.ansatz.core.internal.read.fields.Field;
import dev.ansatz.core.internal.read.fields.FieldRow;
import dev.ansatz.core.internal.read.fields.FieldRows;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Content;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Reads a Parquet file, one row group at a time. If it has lists or maps, a first pass finds their columns. */
public final class ParquetFile implements FieldRows {
    private static final String FORMAT = "Parquet file";
    private static final Pattern UNNAMED_INDEX = Pattern.compile("__index_level_\\d+__|__null_dask_index__");

    private static final List<String> SPARK_VECTOR = List.of("type", "size", "indices", "values");

    /** What the reader of one stored column takes, with its pages, besides their content. */
    private static final int BYTES_PER_LEAF = 4096;

    private final String name;
    private final ParquetFileReader reader;
    private final List<Leaf> leaves = new ArrayList<>();
    private final BitSet textColumns = new BitSet();
    private final Heading heading;
    private final long rows;
    private int nextGroup;
    private int endGroup;
    private long leftInGroup;
    private long done;

    public static FieldRows open(Content content, ReadOptions options) {
        return Limits.guardLibrary(content.source().name(), FORMAT, () -> new ParquetFile(content, options));
    }

    private ParquetFile(Content content, ReadOptions options) throws IOException {
        this.name = content.source().name();
        this.reader = content.closing(ParquetFileReader.open(
                input(content),
                ParquetReadOptions.builder(new PlainParquetConfiguration())
                        .withCodecFactory(new Codecs())
                        .usePageChecksumVerification()
                        .build()));
        this.rows = reader.getRecordCount();
        this.endGroup = reader.getRowGroups().size();
        MessageType schema = reader.getFileMetaData().getSchema();
        List<ColumnDescriptor> stored = schema.getColumns();
        requireReadable(stored);
        Field root = Field.root(name);
        Map<Field, List<Field>> entries = new HashMap<>();
        stored.forEach(column -> leaves.add(new Leaf(schema, column, root, entries)));
        boolean whole = options.get(ReadOptions.WHOLE);
        requireRoom(whole, root);
        findRepeatedFields(root, whole);
        requireRoom(whole, root);

        // pandas stores its index last, where it would pass for the label.
        Set<String> index = pandasIndex();
        List<Field> columns = new ArrayList<>(root.columns());
        columns.sort(Comparator.comparing(field -> !index.contains(field.path())
                && !UNNAMED_INDEX.matcher(field.path()).matches()));
        List<String> notices = new ArrayList<>(UnusedOptions.notices(name, options, Set.of()));
        List<String> names = Field.numberColumns(name, columns, notices);
        leaves.forEach(leaf -> leaf.textFields().forEach(field -> textColumns.set(field.fill())));
        Map<String, Heading.Use> uses = new HashMap<>();
        for (ColumnDescriptor column : stored) {
            String path = column.getPath()[0];
            if (UNNAMED_INDEX.matcher(path).matches() && !ParquetValues.isTime(column.getPrimitiveType())) {
                uses.put(path, Heading.Use.INDEX);
                notices.add(name + ": column " + Messages.quote(path) + " is the index of pandas, and is left out");
            }
        }
        this.heading = new Heading(name, "row", names, true, false, notices, List.of(), uses, 1);
    }

    @Override
    public Heading heading() {
        return heading;
    }

    @Override
    public long next(FieldRow row) {
        return Limits.guardLibrary(name, FORMAT, () -> read(leaves, row)) ? ++done : 0;
    }

    @Override
    public double shareRead() {
        return rows > 0 ? (double) done / rows : 0;
    }

    @Override
    public boolean isText(int column) {
        return textColumns.get(column);
    }

    /** With lists or maps, every reader would have to pass over the whole file to find the columns. */
    @Override
    public List<Long> groupBytes() {
        return leaves.stream().anyMatch(Leaf::isRepeated)
                ? List.of()
                : reader.getRowGroups().stream()
                        .map(BlockMetaData::getCompressedSize)
                        .toList();
    }

    @Override
    public void confineTo(int first, int end) {
        nextGroup = first;
        endGroup = end;
        done = reader.getRowGroups().stream()
                .limit(first)
                .mapToLong(BlockMetaData::getRowCount)
                .sum();
    }

    /** Reads a row of these columns, if there is one. */
    private boolean read(List<Leaf> wanted, @Nullable FieldRow row) throws IOException {
        while (leftInGroup <= 0) {
            if (nextGroup == endGroup) {
                return false;
            }
            leftInGroup = reader.getRowGroups().get(nextGroup++).getRowCount();
            if (leftInGroup > 0) {
                PageReadStore group = reader.readRowGroup(nextGroup - 1);
                wanted.forEach(leaf -> leaf.begin(group));
            }
        }
        leftInGroup--;
        for (Leaf leaf : wanted) {
            leaf.read(row);
        }
        return true;
    }

    private void findRepeatedFields(Field root, boolean whole) throws IOException {
        List<Leaf> repeated = leaves.stream().filter(Leaf::isRepeated).toList();
        int known = root.treeSize();
        while (!repeated.isEmpty() && read(repeated, null)) {
            if (root.treeSize() > 2 * known) {
                known = root.treeSize();
                requireRoom(whole, root);
            }
        }
        nextGroup = 0;
    }

    private void requireRoom(boolean whole, Field root) {
        if (whole) {
            Limits.requireRoom(
                    name + ", with " + Messages.count(rows, "row") + ",",
                    8.0 * rows * (root.columns().size() + 1),
                    1);
        }
    }

    private void requireReadable(List<ColumnDescriptor> stored) {
        if (stored.isEmpty()) {
            throw new DataException(name + " has no columns");
        }
        Limits.requireColumns(name, stored.size());
        if (stored.stream().anyMatch(column -> column.getPath().length > Field.LEVELS)) {
            throw new DataException(
                    name + " is nested deeper than the limit of " + Field.LEVELS + " levels; flatten it");
        }
        // Flattened, a sparse vector would put the values of different features into one column.
        for (Type field : reader.getFileMetaData().getSchema().getFields()) {
            if (!field.isPrimitive()
                    && field.asGroupType().getFields().stream()
                            .map(Type::getName)
                            .toList()
                            .equals(SPARK_VECTOR)) {
                throw new DataException("column " + Messages.quote(field.getName()) + " of " + name
                        + " holds vectors of Spark ML; write it again with vector_to_array");
            }
        }
        for (BlockMetaData group : reader.getRowGroups()) {
            Memory.require(
                    "a row group of " + name,
                    2.0 * group.getCompressedSize() + (double) BYTES_PER_LEAF * stored.size());
            for (ColumnChunkMetaData chunk : group.getColumns()) {
                if (!Codecs.KNOWN.contains(chunk.getCodec())) {
                    throw new DataException(name + " is compressed with " + chunk.getCodec()
                            + ", which cannot be read; save it with snappy, gzip or zstd");
                }
            }
        }
    }

    /** Returns the names of the columns that pandas has stored for its index. */
    private Set<String> pandasIndex() throws IOException {
        Set<String> names = new HashSet<>();
        String description = reader.getFileMetaData().getKeyValueMetaData().getOrDefault("pandas", "");
        try (JsonParser json = new JsonFactory().createParser(description)) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.VALUE_STRING
                        && json.getParsingContext().pathAsPointer().toString().matches("/index_columns/\\d+")) {
                    names.add(json.getText());
                }
            }
        }
        return names;
    }

    /** Returns the file itself, unless it is gzipped or a stream. */
    private static InputFile input(Content content) throws IOException {
        if (content.regularFile().isPresent()) {
            try (InputStream raw = Files.newInputStream(content.regularFile().get())) {
                if (raw.read() == 'P') {
                    return new LocalInputFile(content.regularFile().get());
                }
            }
        }
        if (content.seekableFile().isPresent()) {
            try (InputStream raw = content.seekableFile().get().open(0)) {
                if (raw.read() == 'P') {
                    return new RemoteFile(content.seekableFile().get());
                }
            }
        }
        return new HeldFile(Limits.readAll(content.source()));
    }
}
