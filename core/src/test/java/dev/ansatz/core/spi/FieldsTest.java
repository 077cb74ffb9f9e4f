package dev.ansatz.core.spi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.linalg.Matrix;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FieldsTest {
    @Test
    void noArrayOrListIsSharedWithTheCaller() {
        int[] indices = {1, 2};
        List<double[]> rows = new ArrayList<>(List.of(new double[] {3}));
        Fields fields = Fields.of(Map.of("rows", rows)).with("indices", indices);
        indices[0] = 9;
        rows.get(0)[0] = 9;
        rows.add(new double[] {9});
        ((int[]) fields.entries().get("indices"))[1] = 9;
        assertThat(fields.numbers("indices")).containsExactly(1, 2);
        assertThat(fields.matrix("rows")).isEqualTo(Matrix.of(new double[] {3}));
    }
}
