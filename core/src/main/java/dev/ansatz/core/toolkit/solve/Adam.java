package dev.ansatz.core.toolkit.solve;

/** The optimiser of Kingma and Ba (2015), <cite>Adam: a method for stochastic optimization</cite>. */
public final class Adam {
    private static final double BETA_1 = 0.9;
    private static final double BETA_2 = 0.999;

    private final double decay;
    private final double[] mean;
    private final double[] meanSquare;
    private int steps;

    /** Creates the optimiser for this many weights. The weight decay adds that share of each weight to its gradient. */
    public Adam(int size, double decay) {
        this.decay = decay;
        this.mean = new double[size];
        this.meanSquare = new double[size];
    }

    /** Moves the weights one step, each by about the rate at most. */
    public void step(double[] weights, double[] gradient, double rate) {
        steps++;
        // The bias corrections are folded into the rate, which leaves one root and one division.
        double correctedRate = rate * Math.sqrt(1 - Math.pow(BETA_2, steps)) / (1 - Math.pow(BETA_1, steps));
        double[] means = mean;
        double[] squares = meanSquare;
        double weightDecay = decay;
        for (int i = 0; i < weights.length; i++) {
            double derivative = gradient[i] + weightDecay * weights[i];
            means[i] = BETA_1 * means[i] + (1 - BETA_1) * derivative;
            squares[i] = BETA_2 * squares[i] + (1 - BETA_2) * (derivative * derivative);
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] -= correctedRate * means[i] / (Math.sqrt(squares[i]) + 1e-12);
        }
    }
}
