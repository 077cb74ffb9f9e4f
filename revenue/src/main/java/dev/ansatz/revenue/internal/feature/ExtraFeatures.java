package dev.ansatz.revenue.internal.feature;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.revenue.internal.log.LogOptions;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The features of properties and attributes that a model uses. Instances are immutable. */
public final class ExtraFeatures {
    /** Those of a log without properties or attributes. */
    public static final ExtraFeatures NONE = new ExtraFeatures(List.of());

    private final List<Feature> features;

    /**
     * One feature of a group.
     *
     * @param fill what stands in for no value: the median of the training users who have one
     */
    record Feature(FeatureGroup group, int index, double fill) {}

    ExtraFeatures(List<Feature> features) {
        this.features = List.copyOf(features);
    }

    /** Returns the names. */
    public List<String> names() {
        return features.stream()
                .map(feature -> feature.group.names().get(feature.index))
                .toList();
    }

    /** Returns the number of features. */
    public int size() {
        return features.size();
    }

    /** Returns the features of the users' channels, followed by these, from the days before an age alone. */
    public Matrix appendTo(Matrix ofChannels, UserProfiles users, int age) {
        if (features.isEmpty()) {
            return ofChannels;
        }
        int first = ofChannels.columns();
        Block rows = Block.zeros(users.size(), first + size());
        ofChannels.view().copyTo(rows.columnsFrom(0, first));
        IntStream.range(0, size())
                .boxed()
                .collect(Collectors.groupingBy(j -> features.get(j).group))
                .forEach((group, members) -> {
                    Block values = group.of(users, age);
                    for (int j : members) {
                        Feature feature = features.get(j);
                        for (int user = 0; user < users.size(); user++) {
                            double value = values.get(user, feature.index);
                            rows.set(user, first + j, Double.isNaN(value) ? feature.fill : value);
                        }
                    }
                });
        return Matrix.wrap(rows);
    }

    /** Returns the options with just the properties and attributes that these features need. */
    public LogOptions narrow(LogOptions options) {
        return options.with(LogOptions.PROPERTIES, columns(PropertyFeatures.class))
                .with(LogOptions.ATTRIBUTES, columns(AttributeFeatures.class));
    }

    /** Returns the properties and attributes that these features need, and that a log was read without. */
    public List<String> lackedBy(LogOptions options) {
        return Stream.concat(
                        columns(PropertyFeatures.class).stream()
                                .filter(name ->
                                        !options.get(LogOptions.PROPERTIES).contains(name)),
                        columns(AttributeFeatures.class).stream()
                                .filter(name -> !options.attributes().contains(name)))
                .toList();
    }

    /** Returns the fields of each feature. */
    public List<Fields> write() {
        return features.stream()
                .map(feature ->
                        feature.group.write().with("index", feature.index).with("fill", feature.fill))
                .toList();
    }

    /** Reads what {@link #write} gave. */
    public static ExtraFeatures read(List<Fields> written) {
        return new ExtraFeatures(written.stream()
                .map(fields -> {
                    FeatureGroup group = FeatureGroup.read(fields);
                    int index = fields.integer("index");
                    if (index < 0 || index >= group.names().size() || !Double.isFinite(fields.number("fill"))) {
                        throw new IllegalArgumentException("a feature's 'index' or 'fill' is out of range");
                    }
                    return new Feature(group, index, fields.number("fill"));
                })
                .toList());
    }

    private List<String> columns(Class<? extends FeatureGroup> kind) {
        return features.stream()
                .map(Feature::group)
                .filter(kind::isInstance)
                .map(FeatureGroup::column)
                .distinct()
                .toList();
    }
}
