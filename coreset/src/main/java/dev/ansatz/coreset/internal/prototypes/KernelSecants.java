package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Extremes;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Splits the log-odds of kernel prototypes among the features by the chain rule, with the slope of each nonlinear step
 * taken on its secant from a reference to the row, as in DeepLIFT's rescale rule.
 *
 * <p>Between a reference r and a row x, with the midpoint m, each kernel value with a basis row b is a function of (x −
 * r)·(b − βm). Here β is 1 for the RBF kernel, 0 for a function of x·b, and follows from the norms for {@code elm}.
 */
final class KernelSecants {
    private static final int BISECTIONS = 30;
    private static final int TRIED_ROWS = 32;

    /** The share of its terms below which a secant's run is mostly rounding error. */
    private static final double UNRELIABLE = 1e-10;

    private final KernelToBasisMap.ByKernel map;
    private final KernelPrototypes learned;
    private final Arithmetic arithmetic;
    private final boolean radial;
    private final boolean normalised;

    /** What is subtracted from all points. It keeps the digits under the RBF kernel, which does not notice. */
    private final double[] origin;

    private final Factor toBasis;
    private final Factor fromBasis;
    private final Map<List<Integer>, Reference> references = new ConcurrentHashMap<>();

    /** A point with its kernel values, its products with the basis after both are centred, and its classification. */
    private record Reference(
            double[] point, double[] values, double[] products, KernelExplanations.Decision decision) {}

    /** Prepares for this many rows in all. */
    KernelSecants(KernelToBasisMap.ByKernel map, KernelPrototypes learned, int rows) {
        this.map = map;
        this.learned = learned;
        this.radial = map.kernel().toString().startsWith("rbf");
        this.normalised = map.kernel().toString().equals("elm");
        Block basis = map.basis().view();
        this.origin = radial ? Matrices.meanRow(basis) : new double[basis.columns()];
        this.arithmetic = Arithmetic.forJob(4.0 * rows * basis.rows() * basis.columns());
        Block centred = Matrices.centred(basis, origin, 1);
        this.toBasis = arithmetic.factor(centred.transposed());
        this.fromBasis = arithmetic.factor(centred);
    }

    /** Fills blocks of zeros with the contributions and the references of some rows. */
    void split(Block rows, Block values, List<KernelExplanations.Decision> decisions, Block parts, Block points) {
        Block centred = Matrices.centred(rows, origin, 1);
        Block slopes = toBasis.product(centred, values.columns());
        double[] towardsMidpoint = new double[rows.rows()];
        for (int row = 0; row < rows.rows(); row++) {
            KernelExplanations.Decision decision = decisions.get(row);
            Reference reference = references.computeIfAbsent(
                    List.of(decision.winner(), decision.rival()), pair -> boundaryPoint(pair.get(0), pair.get(1)));
            points.setRow(row, reference.point());
            towardsMidpoint[row] = toSlopes(
                    slopes, row, rows.row(row), values, byKernelValue(decision, reference.decision()), reference);
        }
        fromBasis.addProduct(slopes, parts);
        for (int row = 0; row < rows.rows(); row++) {
            for (int j = 0; j < rows.columns(); j++) {
                double change = rows.get(row, j) - points.get(row, j);
                double midpoint = centred.get(row, j) - change / 2;
                parts.set(row, j, change * (parts.get(row, j) - towardsMidpoint[row] * midpoint));
            }
        }
    }

    /** Turns a row's products with the basis into the log-odds' slopes by (x − r)·(b − βm), and returns Σ slope · β. */
    private double toSlopes(Block products, int row, double[] x, Block values, double[] byValue, Reference reference) {
        double own = arithmetic.squaredDistance(x, 0, origin, 0, x.length);
        double other = arithmetic.squaredDistance(reference.point(), 0, origin, 0, x.length);
        double alongMidpoint = (own - other) / 2;
        double perProduct = normalised ? 2 / Math.pow(Math.sqrt(1 + own) + Math.sqrt(1 + other), 2) : 0;
        double constant = radial ? 1 : 2 * perProduct;
        double least = UNRELIABLE * (own + other);
        double sum = 0;
        for (int l = 0; l < byValue.length; l++) {
            double product = products.get(row, l);
            double beta = constant + perProduct * (product + reference.products()[l]);
            double run = product - reference.products()[l] - beta * alongMidpoint;
            double slope = Math.abs(run) > least
                    ? byValue[l] * (values.get(row, l) - reference.values()[l]) / run
                    : 0;
            products.set(row, l, slope);
            sum += slope * beta;
        }
        return sum;
    }

    /** Returns the log-odds' slope by each kernel value. */
    private double[] byKernelValue(KernelExplanations.Decision at, KernelExplanations.Decision from) {
        Block coefficients = learned.weights().view();
        Block slopes = Block.zeros(1, coefficients.columns());
        for (int k = 0; k < coefficients.rows(); k++) {
            int label = learned.codebook().classOf()[k];
            if (label == at.winner() || label == at.rival()) {
                double energy = (label == at.winner() ? at.own() : at.other()).energy();
                double before = (label == at.winner() ? from.own() : from.other()).energy();
                double share =
                        Math.exp(logSecant(-at.distances()[k] / learned.width(), -from.distances()[k] / learned.width())
                                - logSecant(-energy, -before));
                slopes.addToRow(
                        0, (label == at.winner() ? 2 : -2) * share / learned.width(), coefficients, k, arithmetic);
            }
        }
        return slopes.values();
    }

    /** Returns the logarithm of the exponential function's secant slope between two places. */
    private static double logSecant(double one, double other) {
        double gap = Math.abs(one - other);
        return Math.max(one, other) + (gap == 0 ? 0 : Math.log(-Math.expm1(-gap) / gap));
    }

    /**
     * Finds a point where two classes are level, by bisection. It starts halfway between their centres in the features,
     * and goes towards that of the class that loses there. If it loses at its centre too, as a ring does, the way leads
     * to the heaviest of its basis rows at which it wins.
     */
    private Reference boundaryPoint(int winner, int rival) {
        double[] start = halfway(centreOf(winner), centreOf(rival));
        boolean leads = at(start, winner, rival).decision().margin() > 0;
        Predicate<double[]> crossed =
                point -> at(point, winner, rival).decision().margin() > 0 != leads;
        int loser = leads ? rival : winner;
        double[] negated =
                Arrays.stream(mixOf(loser).values()).map(weight -> -weight).toArray();
        Optional<double[]> beyond = Stream.concat(
                        Stream.of(centreOf(loser)),
                        Arrays.stream(Extremes.lowest(negated, 0, TRIED_ROWS)).mapToObj(map.basis()::row))
                .filter(crossed)
                .findFirst();
        double[] end = beyond.orElse(start);
        for (int step = 0; beyond.isPresent() && step < BISECTIONS; step++) {
            double[] middle = halfway(start, end);
            if (crossed.test(middle)) {
                end = middle;
            } else {
                start = middle;
            }
        }
        return at(start, winner, rival);
    }

    private Reference at(double[] point, int winner, int rival) {
        Block one = Block.of(point, 0, 1, point.length);
        Block values = map.toBasis(Matrix.of(point), Run.defaults().withThreads(1));
        Block coefficients = learned.weights().view();
        Block products = Matrix.of(1, coefficients.rows(), (only, k) -> coefficients.dot(k, values, 0, arithmetic))
                .view();
        return new Reference(
                point,
                values.values(),
                toBasis.product(Matrices.centred(one, origin, 1), values.columns())
                        .values(),
                KernelExplanations.Decision.between(winner, rival, learned.distances(products, 0), learned));
    }

    /** Returns the mean coefficients of a class's prototypes. */
    private Block mixOf(int label) {
        int[] own = IntStream.range(0, learned.codebook().size())
                .filter(k -> learned.codebook().classOf()[k] == label)
                .toArray();
        double[] mean = Matrices.meanRow(learned.weights().view().selectRows(own));
        return Block.of(mean, 0, 1, mean.length);
    }

    private double[] centreOf(int label) {
        return Arithmetic.scalar().product(mixOf(label), map.basis().view()).values();
    }

    private static double[] halfway(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(j -> (one[j] + other[j]) / 2)
                .toArray();
    }
}
