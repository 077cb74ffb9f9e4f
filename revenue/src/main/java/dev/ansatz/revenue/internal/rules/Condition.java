package dev.ansatz.revenue.internal.rules;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * A test of one feature.
 *
 * @param feature the feature
 * @param above whether its value must be above the threshold, or at most that
 * @param threshold the threshold
 */
record Condition(int feature, boolean above, double threshold) {
    boolean holds(Matrix rows, int row) {
        return (rows.get(row, feature) > threshold) == above;
    }

    /** Tells whether a row meets all conditions of a rule. */
    static boolean allHold(List<Condition> rule, Matrix rows, int row) {
        for (Condition condition : rule) {
            if (!condition.holds(rows, row)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the rule without the conditions that a later one of the same feature and direction makes redundant. */
    static List<Condition> simplified(List<Condition> rule) {
        Map<List<Object>, Condition> tightest = new LinkedHashMap<>();
        rule.forEach(condition -> tightest.put(List.of(condition.feature, condition.above), condition));
        return List.copyOf(tightest.values());
    }

    /** Returns a rule's conditions as text, in the user's units. */
    static String inWords(List<Condition> rule, FeatureSpace space) {
        StringJoiner words = new StringJoiner(" and ", "if ", "").setEmptyValue("otherwise");
        for (Condition test : rule) {
            String value = NumberText.rounded(space.toOriginal(test.feature, test.threshold), 9);
            words.add(space.names().get(test.feature) + (test.above ? " > " : " <= ") + value);
        }
        return words.toString();
    }

    Fields write(List<String> features) {
        return Fields.empty()
                .with("feature", features.get(feature))
                .with("above", above)
                .with("threshold", threshold);
    }

    static Condition read(Fields fields, List<String> features) {
        int feature = Require.atLeast("the index of a rule's feature", 0, features.indexOf(fields.text("feature")));
        return new Condition(feature, fields.flag("above"), fields.number("threshold"));
    }
}
