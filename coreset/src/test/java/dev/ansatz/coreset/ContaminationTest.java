package dev.ansatz.coreset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.eval.Roc;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.MedianDistance;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import libsvm.svm;
import libsvm.svm_model;
import libsvm.svm_node;
import libsvm.svm_parameter;
import libsvm.svm_problem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With 2 % of outliers among the training rows, CVDD must rank new rows as well as LIBSVM's one-class SVM. */
class ContaminationTest {
    private static final int COLUMNS = 8;

    @ParameterizedTest
    @CsvSource({"5000, true, 0.05", "5000, false, 0.05", "5000, true, 0.01", "12000, true, 0.02", "12000, false, 0.02"})
    void contaminationCostsLessThanAHundredthOfRocAuc(int size, boolean clumped, double nu) {
        Matrix clean = Samples.normal(size, COLUMNS, 1);
        Matrix outliers = outliers(size / 50, clumped, 2);
        Matrix rows =
                Matrix.of(size, COLUMNS, (row, j) -> row < outliers.rows() ? outliers.get(row, j) : clean.get(row, j));
        OneClassModel ours = Cvdd.defaults().withNu(nu).fit(UnlabeledData.of(rows));
        svm_model theirs = libsvm(rows, MedianDistance.of(rows, Seeds.stream(0, 0)));

        Matrix normal = Samples.normal(1500, COLUMNS, 3);
        Matrix noise = Samples.normal(1500, COLUMNS, 4);
        for (Matrix anomalous :
                List.of(outliers(1500, clumped, 5), Matrix.of(1500, COLUMNS, (row, j) -> 2 * noise.get(row, j)))) {
            assertThat(Roc.area(ours.scores(anomalous), ours.scores(normal)))
                    .isGreaterThan(Roc.area(outlierScores(theirs, anomalous), outlierScores(theirs, normal)) - 0.01);
        }
    }

    private static Matrix outliers(int rows, boolean clumped, long seed) {
        Matrix noise = Samples.normal(rows, COLUMNS, seed);
        return Matrix.of(
                rows,
                COLUMNS,
                (row, j) -> clumped ? 0.5 * noise.get(row, j) + (j == 0 ? 6 : 0) : 4 * noise.get(row, j));
    }

    private static svm_model libsvm(Matrix rows, double sigma) {
        svm_problem problem = new svm_problem();
        problem.l = rows.rows();
        problem.x = Arrays.stream(rows.toArray()).map(ContaminationTest::nodes).toArray(svm_node[][]::new);
        problem.y = new double[problem.l];
        svm_parameter options = new svm_parameter();
        options.svm_type = svm_parameter.ONE_CLASS;
        options.kernel_type = svm_parameter.RBF;
        options.gamma = 0.5 / sigma / sigma;
        options.nu = 0.05;
        options.eps = 1e-3;
        options.cache_size = 100;
        options.shrinking = 1;
        svm.svm_set_print_string_function(text -> {});
        return svm.svm_train(problem, options);
    }

    private static double[] outlierScores(svm_model model, Matrix rows) {
        double[] decision = new double[1];
        return Arrays.stream(rows.toArray())
                .mapToDouble(row -> {
                    svm.svm_predict_values(model, nodes(row), decision);
                    return -decision[0];
                })
                .toArray();
    }

    private static svm_node[] nodes(double[] row) {
        return IntStream.range(0, row.length)
                .mapToObj(j -> {
                    svm_node node = new svm_node();
                    node.index = j + 1;
                    node.value = row[j];
                    return node;
                })
                .toArray(svm_node[]::new);
    }
}
