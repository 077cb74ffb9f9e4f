package dev.ansatz.core.internal.network;

/** The optimiser of Kingma and Ba (2015), <cite>Adam: a method for stochastic optimization</cite>. */
public final class Adam {
    private static final double MEMORY = 0.9;
    private static final double SQUARE_MEMORY = 0.999;

    private final double rate;
    private final double decay;
    private final double[] mean;
    private final double[] meanSquare;
    private int steps;

    /** Starts for this many weights. The decay adds that share of each weight to its gradient. */
    public Adam(int size, double rate, double decay) {
        this.rate = rate;
        this.decay = decay;
        this.mean = new double[size];
        this.meanSquare = new double[size];
    }

    /** Moves the weights one step. */
    public void step(double[] weights, double[] gradient) {
        steps++;
        double meanShare = 1 - Math.pow(MEMORY, steps);
        double squareShare = 1 - Math.pow(SQUARE_MEMORY, steps);
        for (int i = 0; i < weights.length; i++) {
            double slope = gradient[i] + decay * weights[i];
            mean[i] += (1 - MEMORY) * (slope - mean[i]);
            meanSquare[i] += (1 - SQUARE_MEMORY) * (slope * slope - meanSquare[i]);
            weights[i] -= rate * (mean[i] / meanShare) / (Math.sqrt(meanSquare[i] / squareShare) + 1e-8);
        }
    }
}
