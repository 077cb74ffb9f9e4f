package dev.ansatz.spark.internal.submit;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.spark.internal.Failures;
import dev.ansatz.spark.internal.Slot;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StringType;

/** Reads and writes the Parquet and CSV files that a command names. */
final class DataFiles {
    private static final int PREVIEW_ROWS = 1000;
    private static final Object[] MISSING_MARKERS = {"", "?", "na", "n/a", "#n/a", "nan", "null", "<na>"};

    /** What a spreadsheet would take for a formula: as on one machine, it gets an apostrophe. */
    private static final String FORMULA = "^(?![-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?$)(?=\\s*[-=+@].)";

    private DataFiles() {}

    /** Reads files, folders or patterns. The columns of CSV are strings, and a row of another width is an error. */
    static Dataset<Row> read(List<String> paths, ReadOptions format) {
        if (format.find(ReadOptions.SHEET).isPresent()) {
            throw new UsageException("--sheet: Spark reads Parquet and CSV; save the sheet as CSV");
        }
        String[] all = paths.toArray(String[]::new);
        paths.forEach(DataFiles::firstFile);
        if (isParquet(paths.get(0))) {
            Dataset<Row> frame = Job.spark().read().parquet(all);
            // Spark goes by one file's columns, and would read a renamed one as nulls in the others.
            if (Job.spark().read().option("mergeSchema", true).parquet(all).columns().length
                    != frame.columns().length) {
                throw new DataException("the Parquet files differ in their columns; give them all the same");
            }
            return frame;
        }
        // Spark notices a short row only if it cuts all the cells.
        Job.spark().conf().set("spark.sql.csv.parser.columnPruning.enabled", false);
        boolean header = format.find(ReadOptions.HEADER).orElse(true);
        Dataset<Row> frame = Job.spark()
                .read()
                .option("header", header)
                .option("sep", String.valueOf(format.find(ReadOptions.DELIMITER).orElse(',')))
                .option("encoding", format.get(ReadOptions.ENCODING))
                .option("escape", "\"")
                .option("enforceSchema", !header)
                .option("mode", "FAILFAST")
                .csv(all);
        return header
                ? frame
                : frame.toDF(Names.numbered(frame.columns().length).toArray(String[]::new));
    }

    /** Like {@link #read}, but a column of CSV whose first values are mostly numbers must hold numbers throughout. */
    static Dataset<Row> readTyped(String path, ReadOptions format, BiPredicate<String, Integer> staysText) {
        Dataset<Row> frame = read(List.of(path), format);
        if (isParquet(path)) {
            return frame;
        }
        String[] names = frame.columns();
        boolean comma = format.find(ReadOptions.DECIMAL).orElse('.') == ',';
        Dataset<Row> texts = frame.select(
                Stream.of(names).map(name -> withoutMissing(name).as(name)).toArray(Column[]::new));
        List<Row> preview = Failures.unwrapped(() -> texts.takeAsList(PREVIEW_ROWS));
        return texts.select(IntStream.range(0, names.length)
                .mapToObj(i -> staysText.test(names[i], i + 1) || !isNumeric(preview, i, comma)
                        ? Slot.column(names[i])
                        : asNumber(names[i], comma))
                .toArray(Column[]::new));
    }

    /** Refuses an output that exists, before the work. */
    static void requireNew(String path) {
        if (!matches(path).isEmpty()) {
            throw new DataException(path + " exists already; remove it, or choose another name");
        }
    }

    /** Writes a folder of Parquet files if the name ends in .parquet, and else of CSV files. */
    static void write(Dataset<Row> frame, String path) {
        if (path.endsWith(".parquet")) {
            frame.write().parquet(path);
            return;
        }
        frame.select(Stream.of(frame.schema().fields())
                        .map(field -> field.dataType() instanceof StringType
                                ? functions
                                        .regexp_replace(Slot.column(field.name()), FORMULA, "'")
                                        .as(field.name())
                                : Slot.column(field.name()))
                        .toArray(Column[]::new))
                .write()
                .option("header", true)
                .option("escape", "\"")
                .csv(path);
    }

    private static Column withoutMissing(String name) {
        Column text = functions.trim(Slot.column(name));
        return functions.when(functions.not(functions.lower(text).isin(MISSING_MARKERS)), text);
    }

    private static boolean isNumeric(List<Row> preview, int column, boolean comma) {
        List<String> texts = preview.stream()
                .map(row -> row.getString(column))
                .filter(Objects::nonNull)
                .toList();
        Pattern number = Pattern.compile("[-+]?(\\d+M?\\d*|M\\d+)([eE][-+]?\\d+)?".replace("M", comma ? "," : "\\."));
        return 2 * texts.stream().filter(number.asMatchPredicate()).count() >= texts.size();
    }

    private static Column asNumber(String name, boolean comma) {
        Column text = Slot.column(name);
        // Under a decimal comma a point is not passed over, since it may as well separate thousands.
        Column number = (comma ? functions.translate(text, ",.", ".,") : text).try_cast(DataTypes.DoubleType);
        Column complaint = functions.concat(
                functions.lit("column " + Messages.quote(name) + ": '"),
                text,
                functions.lit("' is not a number like the others; correct it, or use --ignore, --text or --decimal"));
        return functions
                .when(text.isNotNull().and(number.isNull()), functions.raise_error(complaint))
                .otherwise(number)
                .as(name);
    }

    private static boolean isParquet(String path) {
        return path.endsWith(".parquet") || firstFile(path).endsWith(".parquet");
    }

    private static String firstFile(String path) {
        for (FileStatus match : matches(path)) {
            String name = match.getPath().getName();
            if (match.isFile() && !name.startsWith("_") && !name.startsWith(".")) {
                return name;
            }
            if (match.isDirectory() && !matches(match.getPath() + "/[^_.]*").isEmpty()) {
                return firstFile(match.getPath() + "/[^_.]*");
            }
        }
        throw new DataException("cannot read " + path + ": there is no such file, or the folder is empty");
    }

    private static List<FileStatus> matches(String pattern) {
        org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(pattern);
        try {
            FileStatus[] found = path.getFileSystem(Job.spark().sparkContext().hadoopConfiguration())
                    .globStatus(path);
            return found == null ? List.of() : List.of(found);
        } catch (IOException failure) {
            throw new DataException("cannot read " + pattern + ": " + Messages.reason(failure), failure);
        }
    }
}
