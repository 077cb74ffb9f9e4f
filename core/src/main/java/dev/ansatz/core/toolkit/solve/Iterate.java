package dev.ansatz.core.toolkit.solve;

/**
 * A point with the objective's value and gradient there.
 *
 * @param point the point
 * @param value the value
 * @param gradient the gradient
 */
record Iterate(double[] point, double value, double[] gradient) {
    static Iterate at(double[] point, Objective objective) {
        double[] gradient = new double[point.length];
        return new Iterate(point, objective.evaluate(point, gradient), gradient);
    }
}
