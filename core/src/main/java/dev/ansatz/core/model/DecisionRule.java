package dev.ansatz.core.model;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.math.Block;
import java.util.List;
import java.util.function.ToIntFunction;

/** How a calibrated classifier gets from the classes' probabilities to its answer. Instances are immutable. */
public sealed interface DecisionRule {
    /** The default. */
    DecisionRule MOST_PROBABLE = new Reject(0);

    /**
     * Returns the rule for some classes: a function from their probabilities to the index of the answer, or to −1 for
     * no answer.
     *
     * @throws DataException if the rule does not suit the classes
     */
    ToIntFunction<double[]> among(List<String> classes);

    /** Says what the rule does for some classes, as a clause. */
    String inWords(List<String> classes);

    /**
     * Answers with one class whenever it is probable enough, and otherwise with the most probable of the others.
     *
     * @param label the class, or "" for the {@linkplain PositiveClass positive one} of two
     * @param probability its least probability, between 0 and 1
     */
    record Threshold(String label, double probability) implements DecisionRule {
        /** Checks the probability. */
        public Threshold {
            if (!(probability > 0 && probability < 1)) {
                throw new IllegalArgumentException(
                        "a classifier's threshold is a probability between 0 and 1, such as 0.2, not "
                                + NumberText.shortest(probability));
            }
        }

        /** Reads P or CLASS=P. */
        public static Threshold parse(String text) {
            int sign = text.lastIndexOf('=');
            return new Threshold(text.substring(0, Math.max(0, sign)), NumberText.parseReal(text.substring(sign + 1)));
        }

        /** Returns the index of the class that the threshold is for. */
        public int indexIn(List<String> classes) {
            if (label.isEmpty() && classes.size() > 2) {
                throw new DataException("option `threshold` needs a class, since there are more than two: give CLASS="
                        + NumberText.shortest(probability) + " with one of " + Messages.list(classes));
            }
            return classes.indexOf(label.isEmpty() ? PositiveClass.of(classes) : PositiveClass.named(label, classes));
        }

        @Override
        public ToIntFunction<double[]> among(List<String> classes) {
            int chosen = indexIn(classes);
            return probabilities -> {
                double[] others = probabilities.clone();
                others[chosen] = -1;
                return probabilities[chosen] >= probability ? chosen : largest(others);
            };
        }

        @Override
        public String inWords(List<String> classes) {
            return "the answer is " + Messages.quote(classes.get(indexIn(classes))) + " if its probability is at least "
                    + NumberText.shortest(probability);
        }
    }

    /**
     * Answers with the most probable class, and gives no answer if even that is too doubtful (Chow, 1970).
     *
     * @param below the least probability of an answer, from 0 and under 1
     */
    record Reject(double below) implements DecisionRule {
        /** Checks the probability. */
        public Reject {
            if (!(below >= 0 && below < 1)) {
                throw new IllegalArgumentException("the least probability of an answer lies between 0 and 1, such as"
                        + " 0.9, not " + NumberText.shortest(below));
            }
        }

        @Override
        public ToIntFunction<double[]> among(List<String> classes) {
            return probabilities -> probabilities[largest(probabilities)] >= below ? largest(probabilities) : -1;
        }

        @Override
        public String inWords(List<String> classes) {
            return "the answer is the most probable class"
                    + (below == 0
                            ? ""
                            : ", and there is none if its probability is under " + NumberText.shortest(below));
        }
    }

    private static int largest(double[] values) {
        return Block.of(values, 0, 1, values.length).largestIn(0);
    }
}
