package dev.ansatz.revenue.internal.feature;

import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.util.List;

/** Features that come from one column, and are computed together. */
interface FeatureGroup {
    /** Returns the name of the property or attribute. */
    String column();

    List<String> names();

    /** Returns a row for each user, from the days before an age alone. NaN stands for no value. */
    Block of(UserProfiles users, int age);

    Fields write();

    static FeatureGroup read(Fields fields) {
        return fields.has("property") ? PropertyFeatures.read(fields) : AttributeFeatures.read(fields);
    }
}
