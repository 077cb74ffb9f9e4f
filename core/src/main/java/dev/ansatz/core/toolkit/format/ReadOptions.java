package dev.ansatz.core.toolkit.format;

import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;

/**
 * What the user has said about a file. Whatever is unset is found out from the file.
 *
 * @param settings the values of the settings that this class declares
 */
public record ReadOptions(Settings settings) implements Serializable {
    /** Nothing has been said. */
    public static final ReadOptions NONE = new ReadOptions(Settings.NONE);

    /** Whether the first row names the columns. */
    public static final Setting<Boolean> HEADER = Setting.withoutFlag("header");

    /** The character between values. */
    public static final Setting<Character> DELIMITER = Setting.<Character>withoutFlag("delimiter")
            .checkedBy(sign -> {
                if ("\"\r\n".indexOf(sign) >= 0) {
                    throw new IllegalArgumentException("the delimiter cannot be a quote or a line break");
                }
            });

    /** The decimal mark. */
    public static final Setting<Character> DECIMAL = Setting.<Character>withoutFlag("decimal")
            .checkedBy(mark -> {
                if (mark != '.' && mark != ',') {
                    throw new IllegalArgumentException("the decimal mark must be '.' or ',', but is '" + mark + "'");
                }
            });

    /** The name of the encoding of text that has no byte-order mark. */
    public static final Setting<String> ENCODING =
            Setting.<String>withoutFlag("encoding").withDefault("UTF-8");

    /** How many lines of a text, or rows of a sheet, to pass over at the top. */
    public static final Setting<Integer> SKIP =
            Setting.integer("skip", 0, "Lines to pass over at the top.").withDefault(0);

    /** The texts that mean "missing" in every column, in place of the usual ones. An empty cell always does. */
    public static final Setting<List<String>> MISSING_MARKERS = Setting.withoutFlag("missing-markers");

    /** The sheet of an Excel file. */
    public static final Setting<String> SHEET = Setting.withoutFlag("sheet");

    /** Whether each sample is a column of the file. */
    public static final Setting<Boolean> TRANSPOSE = off("transpose");

    /** Whether rows may differ in length. */
    public static final Setting<Boolean> UNEQUAL_ROWS = off("unequal-rows");

    /** Whether the input is a live stream, of which only the first few rows may be read ahead. */
    public static final Setting<Boolean> LIVE = off("live");

    /** Whether all rows will be held at once, so that too many can be refused before they are read. */
    public static final Setting<Boolean> WHOLE = off("whole");

    /** Whether a batch of a wide and sparse file may leave out its zeros, which then do not count as its cells. */
    public static final Setting<Boolean> SPARSE_BATCHES = off("sparse-batches");

    /** Whether an option that the file's format has no use for is an error, and not just a notice. */
    public static final Setting<Boolean> UNUSED_OPTIONS_REFUSED = off("unused-options-refused");

    /** The variables to take from a MATLAB or .npz file. */
    public static final Setting<List<String>> VARIABLES = none("variables");

    /** The columns to read as text. */
    public static final Setting<List<String>> TEXT_COLUMNS = none("text");

    /** The columns that a model needs. */
    public static final Setting<List<String>> EXPECTED_NAMES = none("expected-names");

    /** Returns a copy with one setting changed. */
    public <V> ReadOptions with(Setting<V> setting, V value) {
        return new ReadOptions(settings.with(setting, value));
    }

    /** Returns a setting's value, unless it is unset. */
    public <V> Optional<V> find(Setting<V> setting) {
        return settings.find(setting);
    }

    /** Returns the value of a setting that has a default. */
    public <V> V get(Setting<V> setting) {
        return settings.get(setting);
    }

    /** Returns a copy whose decimal mark is the point, unless it is set. */
    public ReadOptions orDecimalPoint() {
        return with(DECIMAL, find(DECIMAL).orElse('.'));
    }

    private static Setting<Boolean> off(String name) {
        return Setting.<Boolean>withoutFlag(name).withDefault(false);
    }

    private static Setting<List<String>> none(String name) {
        return Setting.<List<String>>withoutFlag(name).withDefault(List.of());
    }
}
