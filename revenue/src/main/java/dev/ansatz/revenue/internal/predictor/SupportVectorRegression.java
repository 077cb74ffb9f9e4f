package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Distances;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.revenue.internal.DoubleArrays;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import libsvm.svm;
import libsvm.svm_model;
import libsvm.svm_node;
import libsvm.svm_parameter;
import libsvm.svm_problem;

/**
 * LIBSVM's ε-SVR of the residual r − b, with an RBF kernel. Its loss aims near the median, which is 0 for most users,
 * so its totals can be far too low.
 *
 * @param baseline the improved baseline b
 * @param scaler scales the inputs
 * @param vectors the support vectors
 * @param weights their dual coefficients and, last, the offset, all in units of money
 */
record SupportVectorRegression(LinearPredictor baseline, LogScaler scaler, Matrix vectors, double[] weights)
        implements Predictor {
    static final String TYPE = "svm";

    private static final int MAX_USERS = 3000;
    private static final int BLOCK_ROWS = 256;

    static Predictor fit(Cohort users, long seed) {
        LinearPredictor baseline = LinearPredictor.improved(users);
        Matrix raw = users.inputs(baseline, true);
        LogScaler scaler = LogScaler.fit(raw, LogScaler.DEFAULT_LIMIT);
        double[] residuals = users.residuals(baseline);
        double unit = Frame.of(Matrix.of(residuals).transposed()).unit();
        int[] sample = Seeds.sample(users.size(), MAX_USERS, Seeds.stream(seed, 0));
        Matrix inputs = scaler.apply(raw.selectRows(sample));
        svm_model model = train(inputs, DoubleArrays.of(sample.length, i -> residuals[sample[i]] / unit));
        // A model without support vectors is a constant; a vector of weight 0 keeps the matrix from being empty.
        int[] rows = model.l == 0
                ? new int[] {0}
                : Arrays.stream(model.sv_indices).map(number -> number - 1).toArray();
        double[] weights = DoubleStream.concat(
                        Arrays.stream(Arrays.copyOf(model.sv_coef[0], rows.length)), DoubleStream.of(-model.rho[0]))
                .map(weight -> unit * weight)
                .toArray();
        return new SupportVectorRegression(baseline, scaler, inputs.selectRows(rows), weights);
    }

    static Predictor read(Fields fields, int features) {
        Matrix vectors = fields.matrix("vectors", features + 1);
        return new SupportVectorRegression(
                LinearPredictor.read(fields),
                LogScaler.read(fields, features + 1),
                vectors,
                fields.numbers("weights", vectors.rows() + 1));
    }

    @Override
    public double[] predict(Cohort users, Run run) {
        Block inputs = scaler.apply(users.inputs(baseline, true)).view();
        Arithmetic arithmetic = Arithmetic.forJob(2.0 * inputs.rows() * inputs.columns() * vectors.rows());
        Distances distances = new Distances(arithmetic, vectors.view());
        double[] predicted = new double[users.size()];
        Parallel.forEach(run, (predicted.length + BLOCK_ROWS - 1) / BLOCK_ROWS, block -> {
            Block kernel = distances.of(inputs.rowsFrom(block * BLOCK_ROWS, BLOCK_ROWS));
            arithmetic.exp(-1.0 / inputs.columns(), kernel.values(), 0, kernel.values().length);
            for (int row = 0; row < kernel.rows(); row++) {
                int user = block * BLOCK_ROWS + row;
                predicted[user] = Math.max(
                        0,
                        baseline.of(users.early()[user])
                                + weights[vectors.rows()]
                                + arithmetic.dot(kernel.values(), kernel.start(row), weights, 0, vectors.rows()));
            }
        });
        return predicted;
    }

    @Override
    public int keptUsers() {
        return vectors.rows();
    }

    @Override
    public Fields write() {
        return Predictors.typed(TYPE)
                .withAll(baseline.numbers())
                .withAll(scaler.write())
                .with("vectors", vectors)
                .with("weights", weights);
    }

    private static svm_model train(Matrix inputs, double[] targets) {
        svm_problem problem = new svm_problem();
        problem.l = targets.length;
        problem.y = targets;
        problem.x = new svm_node[targets.length][inputs.columns()];
        for (int row = 0; row < targets.length; row++) {
            for (int j = 0; j < inputs.columns(); j++) {
                svm_node node = new svm_node();
                node.index = j + 1;
                node.value = inputs.get(row, j);
                problem.x[row][j] = node;
            }
        }
        svm_parameter options = new svm_parameter();
        options.svm_type = svm_parameter.EPSILON_SVR;
        options.kernel_type = svm_parameter.RBF;
        options.gamma = 1.0 / inputs.columns();
        options.C = 1;
        options.p = 0.1;
        options.eps = 1e-3;
        options.cache_size = 64;
        options.shrinking = 1;
        svm.svm_set_print_string_function(progress -> {});
        return svm.svm_train(problem, options);
    }
}
