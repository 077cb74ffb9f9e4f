package dev.ansatz.revenue.distributed;

import dev.ansatz.core.data.Table;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.internal.log.ProfileColumns;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.io.Serializable;

/** The columns that some users need in the table of profiles. The sum over all batches gives those of a log. */
public final class ProfileLayout implements Serializable {
    private final ProfileColumns columns;

    /** Finds the columns of a batch. */
    public ProfileLayout(Profiles batch) {
        this.columns = new ProfileColumns(UserProfiles.of(batch));
    }

    /** Adds other users' columns to these, and returns this. */
    public ProfileLayout plus(ProfileLayout other) {
        columns.plus(other.columns);
        return this;
    }

    /** Like {@link Profiles#toTable}, with these columns. */
    public Table table(Profiles batch) {
        return columns.table(UserProfiles.of(batch));
    }
}
