package dev.ansatz.revenue;

import dev.ansatz.core.learn.VectorClassifier;
import java.util.List;

/**
 * An ordered list of if-then rules, of which the first that matches a row decides. The scores are the classes' shares
 * of the training weight that this rule covered. Only Ansatz implements this interface, and it may gain methods.
 */
public interface RuleSet extends VectorClassifier {
    /**
     * Returns each rule in words, such as "if fat > 20 and water &lt;= 60 -> high", and last the one for all other
     * rows.
     */
    List<String> rules();
}
