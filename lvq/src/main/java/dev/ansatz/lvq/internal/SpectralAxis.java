package dev.ansatz.lvq.internal;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The numbers in the names of features that form a spectrum, such as 850, 852 and so on.
 *
 * @param values the number of each feature
 * @param label what to write at the axis
 */
record SpectralAxis(double[] values, String label) {
    private static final Pattern NUMBER_IN_NAME = Pattern.compile("\\D*(\\d+(?:[.,]\\d+)?)\\D*");
    private static final int SHORTEST_SPECTRUM = 10;

    /** Returns the axis if the names hold many numbers that rise or fall throughout. */
    static Optional<SpectralAxis> of(List<String> names) {
        double[] axis = names.stream()
                .map(NUMBER_IN_NAME::matcher)
                .filter(Matcher::matches)
                .mapToDouble(match -> Double.parseDouble(match.group(1).replace(',', '.')))
                .toArray();
        boolean ordered =
                IntStream.range(2, axis.length).allMatch(j -> (axis[j] - axis[j - 1]) * (axis[1] - axis[0]) > 0);
        return axis.length == names.size() && axis.length >= SHORTEST_SPECTRUM && ordered
                ? Optional.of(
                        new SpectralAxis(axis, "feature (" + names.get(0) + " to " + names.get(names.size() - 1) + ")"))
                : Optional.empty();
    }
}
