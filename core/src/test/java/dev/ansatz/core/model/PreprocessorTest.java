package dev.ansatz.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.testing.Samples;
import org.junit.jupiter.api.Test;

class PreprocessorTest {
    @Test
    void imputesCodesAndScalesWithoutAModelAndKeepsRowsWithoutALabel() {
        Table table = Samples.csv("x,colour,class\n1,red,a\n,blue,\n3,red,b\n2,blue,b\n")
                .withLabel("class");
        Preprocessing steps = Preprocessor.of(Input.UNLABELED).fit(table, Run.defaults());
        UnlabeledData rows = steps.apply(Samples.csv("colour,x\nblue,\nred,3\n"), Run.defaults());
        assertThat(rows.space().names()).containsExactly("x", "colour=blue", "colour=red");
        // By hand: x is 1, 2, 3, 2 after imputation, with the mean 2 and the deviation √½. Each colour is half the
        // rows.
        assertThat(rows.features().row(0)).containsExactly(new double[] {0, 1, -1}, within(1e-12));
        assertThat(rows.features().row(1)).containsExactly(new double[] {Math.sqrt(2), -1, 1}, within(1e-12));
    }
}
