package dev.ansatz.revenue.internal.rules;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.NumberText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A test of one feature.
 *
 * @param feature the feature
 * @param above whether its value must be above the threshold, or at most that
 * @param threshold the threshold
 */
record Condition(int feature, boolean above, double threshold) {
    /** Tells whether a row meets all conditions of a rule. */
    static boolean allHold(List<Condition> rule, Matrix rows, int row) {
        for (Condition condition : rule) {
            if ((rows.get(row, condition.feature) > condition.threshold) != condition.above) {
                return false;
            }
        }
        return true;
    }

    /** Returns the rule without the conditions that a later one of the same feature and direction narrows. */
    static List<Condition> tidied(List<Condition> rule) {
        Map<List<Object>, Condition> tightest = new LinkedHashMap<>();
        rule.forEach(condition -> tightest.put(List.of(condition.feature, condition.above), condition));
        return List.copyOf(tightest.values());
    }

    String inWords(FeatureSpace space) {
        return space.names().get(feature)
                + (above ? " > " : " <= ")
                + NumberText.rounded(space.toOriginal(feature, threshold), 9);
    }
}
