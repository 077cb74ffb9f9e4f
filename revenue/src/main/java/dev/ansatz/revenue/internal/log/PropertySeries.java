package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Statistics;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/**
 * The values of a numeric property on the events of one type.
 *
 * @param property the property's column
 * @param channel the name of the type's channel, which is "rows" in a log without types
 */
public record PropertySeries(String property, String channel) {
    /** The features of each series. The median and the trend are those of the daily means. */
    private static final List<String> SUMMARIES =
            List.of("count", "sum", "minimum", "maximum", "mean", "median", "trend");

    private static final double[] WITHOUT_VALUES = {0, 0, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN};

    /** Returns the names of the features. */
    public List<String> names() {
        String series = channel.equals(Channels.PLAIN) ? property : property + " of " + channel;
        return SUMMARIES.stream().map(summary -> series + ": " + summary).toList();
    }

    /** Returns a row of features for each user, from the days before an age alone. NaN stands for no value. */
    public Block features(UserProfiles users, int age) {
        int propertyNumber = users.options().get(LogOptions.PROPERTIES).indexOf(property);
        int channelNumber = users.channels().names().indexOf(channel);
        Block rows = Block.zeros(users.size(), SUMMARIES.size());
        for (int user = 0; user < users.size(); user++) {
            UserHistory history = users.histories().get(user);
            PropertySums sums = history.properties();
            rows.setRow(
                    user,
                    sums == null || channelNumber < 0
                            ? WITHOUT_VALUES
                            : summarise(
                                    sums, age, day -> sums.find(history.start() + day, channelNumber, propertyNumber)));
        }
        return rows;
    }

    private static double[] summarise(PropertySums sums, int age, IntUnaryOperator cellOfDay) {
        double count = 0;
        double sum = 0;
        double minimum = Double.POSITIVE_INFINITY;
        double maximum = Double.NEGATIVE_INFINITY;
        double[] means = new double[age];
        SimpleRegression line = new SimpleRegression();
        for (int day = 0; day < age; day++) {
            int cell = cellOfDay.applyAsInt(day);
            if (cell >= 0) {
                count += sums.get(cell, PropertySums.COUNT);
                sum += sums.sum(cell);
                minimum = Math.min(minimum, sums.get(cell, PropertySums.MINIMUM));
                maximum = Math.max(maximum, sums.get(cell, PropertySums.MAXIMUM));
                double mean = sums.sum(cell) / sums.get(cell, PropertySums.COUNT);
                means[(int) line.getN()] = mean;
                line.addData(day, mean);
            }
        }
        if (count == 0) {
            return WITHOUT_VALUES;
        }
        double median = Statistics.median(Arrays.copyOf(means, (int) line.getN()));
        return new double[] {count, sum, minimum, maximum, sum / count, median, line.getSlope()};
    }
}
