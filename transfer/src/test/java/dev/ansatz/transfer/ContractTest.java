package dev.ansatz.transfer;

import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.testing.TrainerContract;
import java.util.Map;
import java.util.stream.IntStream;

class ContractTest extends TrainerContract<Clouds> {
    @Override
    protected Aligner trainer() {
        return Aligner.defaults().withRestarts(1).withDimensions(2).withKernelForm(true);
    }

    @Override
    protected Clouds data(LabeledData rows) {
        return Clouds.of(
                rows.selectRows(IntStream.range(0, rows.size())
                        .filter(row -> row % 3 != 1 || row % 2 == 0)
                        .toArray()),
                rows.unlabeled());
    }

    /** A cloud without any variance has no shape to align. */
    @Override
    protected Map<HardCase, String> refusals() {
        return Map.of(HardCase.ONE_ROW, "no principal components", HardCase.EQUAL_ROWS, "no principal components");
    }
}
