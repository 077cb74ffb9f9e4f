package dev.ansatz.core.toolkit.solve;

/** The optimiser of Kingma and Ba (2015), <cite>Adam: a method for stochastic optimization</cite>. */
public final class Adam {
    private static final double MEMORY = 0.9;
    private static final double SQUARE_MEMORY = 0.999;

    private final double decay;
    private final double[] mean;
    private final double[] meanSquare;
    private int steps;

    /** Starts for this many weights. The decay adds that share of each weight to its gradient. */
    public Adam(int size, double decay) {
        this.decay = decay;
        this.mean = new double[size];
        this.meanSquare = new double[size];
    }

    /** Moves the weights one step, each by about the rate at most. */
    public void step(double[] weights, double[] gradient, double rate) {
        steps++;
        // The corrections for the start at 0 are folded into the rate, which leaves one root and one division.
        double correctedRate = rate * Math.sqrt(1 - Math.pow(SQUARE_MEMORY, steps)) / (1 - Math.pow(MEMORY, steps));
        double[] means = mean;
        double[] squares = meanSquare;
        double pull = decay;
        for (int i = 0; i < weights.length; i++) {
            double slope = gradient[i] + pull * weights[i];
            means[i] = MEMORY * means[i] + (1 - MEMORY) * slope;
            squares[i] = SQUARE_MEMORY * squares[i] + (1 - SQUARE_MEMORY) * (slope * slope);
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] -= correctedRate * means[i] / (Math.sqrt(squares[i]) + 1e-12);
        }
    }
}
