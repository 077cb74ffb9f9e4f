package dev.ansatz.occupancy.internal;

import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.text.JsonReader;
import dev.ansatz.occupancy.CellClassifier;
import dev.ansatz.occupancy.CellTrainer.Recipe;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;

/** The file format of a {@link CellClassifier}, in which the pretrained one ships too. */
public final class CellFormat {
    static final ModelFormat<CellModel> FORMAT =
            ModelFormat.of("cell-classifier", 1, CellModel.class, CellFormat::write, CellFormat::read);

    private CellFormat() {}

    /** Returns the default trainer's fit to 100 scenes of the moving robot on the generated plan, with all seeds 0. */
    public static CellModel pretrained() {
        try (InputStream in = Objects.requireNonNull(CellFormat.class.getResourceAsStream("counts-network.json"))) {
            return read(JsonReader.read(in), FitReport.notFitted());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Fields write(CellModel model) {
        CellFeatures features = model.features();
        Fields fields = Fields.empty()
                .with("recipe", EnumNames.of(features.recipe()))
                .with("neighbours", features.neighbours())
                .withAll(
                        features.hmms().models().isEmpty()
                                ? Fields.empty()
                                : features.hmms().write());
        return model.network()
                .map(fitted -> fields.with("weights", fitted.weights()))
                .orElse(fields);
    }

    private static CellModel read(Fields fields, FitReport report) {
        Recipe recipe = EnumNames.parse(Recipe.class, fields.text("recipe"));
        CellFeatures features = new CellFeatures(
                recipe,
                fields.flag("neighbours"),
                recipe == Recipe.COUNTS_NETWORK ? ClassHmms.NONE : ClassHmms.read(fields));
        // Only the hand rule, which no fit made, may come without weights.
        boolean hasNetwork = recipe != Recipe.LIKELIHOOD && (fields.has("weights") || fields.has("report"));
        return new CellModel(
                features,
                hasNetwork ? Optional.of(CellNetwork.read(fields, features.size())) : Optional.empty(),
                report);
    }
}
