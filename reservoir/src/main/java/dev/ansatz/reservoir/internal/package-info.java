/**
 * The solvers, fitted models and providers of the reservoir module. No other module may use them.
 *
 * <p>Start with {@code ReservoirWeights}, which runs the reservoir. {@code NormalEquations} sums its states and solves
 * for read-outs with {@code CholeskySolver}, {@code ReadOutFit} does both for one series, and {@code ReadOutMetric}
 * makes the distance of read-outs Euclidean. {@code SeriesImputation} and {@code ChannelScaler} prepare the values.
 * Three groups of files build on these:
 *
 * <ul>
 *   <li>Series: {@code ReadOutEmbedding} maps the series that {@code SeriesRows} extracts to points.
 *       {@code SeriesFeatures} adds a {@code PiecewiseAggregate}, and the {@code PooledStates} of a
 *       {@code ScaledReservoir} for each of the {@code TimeScales}. {@code SeriesFit} weighs each {@code View} with
 *       {@code GroupWeights}, and has {@code ConjugateRidge} solve for the {@code LinearScores} of a
 *       {@code SeriesClassifier}. Older model files hold a {@code KernelClassifier}, with its {@code KernelRidge} and
 *       {@code ChannelMargins}.
 *   <li>Forecasts: {@code ForecastFit} has {@code LagFit} fit a {@code LagModel} of each channel, on
 *       {@code LagFeatures} and the periods from {@code SeasonDetection}, and then fits one
 *       {@code ReservoirCorrection}. Both validate with {@code ForwardRidge}, on a sample of {@code ForecastOrigin}s. A
 *       {@code FittedForecaster} adds {@code ForecastIntervals}, from an {@code ErrorScale} and {@code ErrorQuantiles}.
 *   <li>Faults: {@code FaultFit} builds a {@code FaultDetector}. Its windows go through {@code Windowing},
 *       {@code WindowEmbedding} and {@code WindowScore}. Each channel has a {@code ControlChart} of
 *       {@code MovingAverages}, with an {@code AdaptiveLimit} on each side.
 * </ul>
 *
 * <p>{@code ReadOutsMethod}, {@code ModelSpaceMethod}, {@code ForecasterMethod} and {@code FaultKind} are the
 * providers, which nothing else here depends on.
 */
@NullMarked
package dev.ansatz.reservoir.internal;

import org.jspecify.annotations.NullMarked;
