package dev.ansatz.core.learn;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.linalg.Matrix;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Why some rows got their answers.
 *
 * <p>A classifier explains its <i>margin</i>: how far the class with the largest score leads the <i>rival</i>, which
 * has the second largest. An outlier detector explains by how much a row's score exceeds that of a normal row.
 *
 * @param contributions for each row, each feature's part; the parts add up to what is explained
 * @param references for each row, the point that it is compared with, at which every contribution is 0; through these
 *     a pipeline traces contributions back from derived features, such as principal components
 * @param details further columns with a value for each row, such as the rule that fired
 */
public record Explanations(Matrix contributions, Optional<Matrix> references, List<Column> details) {
    /** The detail that names the rival. A model gives it if it can tell apart classes whose scores are equal. */
    public static final String RIVAL = "rival";

    /** The detail that gives the rule that fired. */
    public static final String RULE = "rule";

    /** The detail that names the prototype of the winning class. */
    public static final String PROTOTYPE = "prototype";

    /** The detail that names the prototype of the rival class. */
    public static final String RIVAL_PROTOTYPE = "rival_prototype";

    /** Returns a detail that gives each row one of some names, by its index. */
    public static Column detail(String name, List<String> names, int[] chosen) {
        String[] texts = new String[chosen.length];
        Arrays.setAll(texts, row -> names.get(chosen[row]));
        return Column.ofText(name, Arrays.asList(texts));
    }
}
