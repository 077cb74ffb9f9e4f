package consumer;

import dev.ansatz.core.data.DataSet;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.model.Models;
import dev.ansatz.lvq.Gmlvq;
import dev.ansatz.lvq.LvqModel;
import java.nio.file.Path;

/** Trains, saves and loads, and fails unless the loaded model is a good one. */
public final class Main {
    private Main() {}

    /** Takes no arguments. */
    public static void main(String[] arguments) {
        LabeledData data = DataSet.named("tecator").load().labeled();
        Models.save(Gmlvq.defaults().fit(data), Path.of("model.json"));
        LvqModel model = Models.load(Path.of("model.json"), LvqModel.class);
        double accuracy = ConfusionMatrix.of(data.labels(), model.predict(data.features()))
                .accuracy();
        System.out.println(Main.class.getModule() + ": accuracy " + accuracy);
        System.exit(accuracy > 0.95 ? 0 : 1);
    }
}
