package dev.ansatz.revenue;

import dev.ansatz.core.learn.Explainable;
import dev.ansatz.core.learn.VectorClassifier;
import java.util.List;

/**
 * An ordered list of if-then rules, of which the first that matches a row decides. The scores are the classes' shares
 * of the training weight that this rule covered. Only Ansatz implements this interface, and it may gain methods.
 *
 * <p>An explanation gives the rule that fired, and splits the winner's score less the rival's equally among its
 * conditions. For the default rule it goes to the conditions that kept the rival's rules from firing.
 */
public interface RuleSet extends VectorClassifier, Explainable {
    /**
     * Returns each rule in words, such as "if fat > 20 and water &lt;= 60 -> high", and last the one for all other
     * rows.
     */
    List<String> rules();
}
