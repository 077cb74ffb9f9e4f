package dev.ansatz.core.internal.read;

import dev.ansatz.core.DataException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A well-known file format that cannot be read as a table, recognised by its magic bytes.
 *
 * @param start what its first bytes look like, as ISO 8859-1 text
 * @param name what it is called
 * @param advice how to get a table out of it
 */
record UnreadableKind(Pattern start, String name, String advice) {
    /** How many leading bytes suffice to recognise every kind. */
    static final int TELLING_BYTES = 520;

    private static final String PICTURES = "give a folder of pictures, with a subfolder for each class";
    private static final String UNPACK = "unpack it first, or pack the table with gzip";
    private static final String EXPORT = "export the table as CSV";
    private static final String RESAVE = "save it again with the option -v7";

    private static final List<UnreadableKind> ALL = List.of(
            of("\\x89PNG\r\n", "a PNG picture", PICTURES),
            of("\\xff\\xd8\\xff", "a JPEG picture", PICTURES),
            of("GIF8[79]a", "a GIF picture", PICTURES),
            of("BM.{4}\\x00{4}.{4}[\\x0c-\\x7c]\\x00{3}", "a BMP picture", PICTURES),
            of("II[*+]\\x00[^\t\n\r ,;0-9]|MM\\x00[*+]", "a TIFF picture", PICTURES),
            of("RIFF.{4}WEBP", "a WebP picture", "convert it to PNG, and " + PICTURES),
            of(
                    "P[2356]\n(#[^\n]*\n){0,4}\\d+ \\d+\n\\d+\n",
                    "a PGM or PPM picture",
                    "convert it to PNG, and " + PICTURES),
            of("RIFF.{4}WAVE", "a WAV recording", "save its samples as CSV or .npy"),
            of("BZh[1-9]1AY&SY", "packed with bzip2", UNPACK),
            of("\\xfd7zXZ\\x00", "packed with xz", UNPACK),
            of("\\x28\\xb5\\x2f\\xfd", "packed with zstd", UNPACK),
            of("\\x04\\x22\\x4d\\x18", "packed with LZ4", UNPACK),
            of("\\x1f\\x9d", "packed with compress (.Z)", UNPACK),
            of("\\x1f\\x8b", "packed with gzip twice", "unpack it once"),
            of("7z\\xbc\\xaf\\x27\\x1c", "a 7-Zip archive", UNPACK),
            of("Rar!\\x1a\\x07", "a RAR archive", UNPACK),
            of(".{257}ustar(\\x00|  \\x00)", "a tar archive", "unpack it, and name a table in it"),
            of("MATLAB 7\\.3 MAT", "a MATLAB 7.3 file, which is HDF5 inside", RESAVE),
            // The type, the rows and columns, whether it is complex, the name's length and the name, in either byte
            // order.
            of(
                    "[\\x00-\\x34]\\x00{3}.{8}[\\x00\\x01]\\x00{3}[\\x02-\\x40]\\x00{3}[A-Za-z]"
                            + "|\\x00\\x00[\\x03\\x04].{9}\\x00{3}[\\x00\\x01]\\x00{3}[\\x02-\\x40][A-Za-z]",
                    "a MATLAB 4 file", RESAVE + " (in SciPy: format='5')"),
            of("(.{512})?\\x89HDF\r\n", "an HDF5 file", "save the array as .npy, or " + EXPORT),
            of("CDF[\\x01\\x02\\x05]", "a NetCDF file", "save the array as .npy, or " + EXPORT),
            of("\\xd0\\xcf\\x11\\xe0", "an old or encrypted Excel file", "save it as .xlsx or CSV"),
            of("%PDF-\\d", "a PDF document", "get the table in it as CSV or .xlsx"),
            of("SQLite format 3\\x00", "an SQLite database", EXPORT),
            of(".{8}DUCK.\\x00{3}", "a DuckDB database", EXPORT),
            of("ARROW1\\x00", "an Arrow or Feather file", EXPORT),
            of("Obj\\x01", "an Avro file", EXPORT),
            of("\\x80[\\x02-\\x05]", "a Python pickle", "save the array as .npy, or " + EXPORT),
            of("RD[AX][23]\n|X\n\\x00{3}[\\x02\\x03]", "an R data file", EXPORT),
            of("\\$FL[23]@", "an SPSS file", EXPORT),
            of("<stata_dta>|[\\x71-\\x73][\\x01\\x02]\\x01\\x00", "a Stata file", EXPORT),
            of("\\x00{12}\\xc2\\xea\\x81\\x60|HEADER RECORD\\*{7}LIB", "a SAS file", EXPORT),
            of(
                    "(?i)(\\xef\\xbb\\xbf)?\\s*<(!doctype html|html[ >])",
                    "a web page",
                    "if it was downloaded, get the raw file that the page shows"),
            of("(\\xef\\xbb\\xbf)?<\\?xml ", "an XML document", EXPORT),
            of("version https://git-lfs", "only a Git LFS pointer", "get its content with git lfs pull"));

    private static UnreadableKind of(String start, String name, String advice) {
        return new UnreadableKind(Pattern.compile(start, Pattern.DOTALL), name, advice);
    }

    /** Refuses a file that starts like one of these kinds. */
    static void refuse(String source, byte[] firstBytes) {
        String text = new String(firstBytes, StandardCharsets.ISO_8859_1);
        for (UnreadableKind kind : ALL) {
            if (kind.start.matcher(text).lookingAt()) {
                throw new DataException(source + " is " + kind.name + "; " + kind.advice);
            }
        }
    }
}
