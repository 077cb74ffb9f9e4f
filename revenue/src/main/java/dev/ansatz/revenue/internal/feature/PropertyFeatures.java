package dev.ansatz.revenue.internal.feature;

import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.revenue.internal.log.PropertySeries;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.util.List;

/** The summaries of a property on the events of one type. */
record PropertyFeatures(PropertySeries series) implements FeatureGroup {
    static FeatureGroup read(Fields fields) {
        return new PropertyFeatures(new PropertySeries(fields.text("property"), fields.text("channel")));
    }

    @Override
    public String column() {
        return series.property();
    }

    @Override
    public List<String> names() {
        return series.names();
    }

    @Override
    public Block of(UserProfiles users, int age) {
        return series.features(users, age);
    }

    @Override
    public Fields write() {
        return Fields.empty().with("property", series.property()).with("channel", series.channel());
    }
}
