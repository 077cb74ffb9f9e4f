/**
 * The stages of a fit, the model and its provider. Start with {@code AlignmentFit}, which {@code ScaleChoice} runs once
 * for each scale that it tries. Its stages are:
 *
 * <ul>
 *   <li>{@code SharedSpace} applies the {@code CloudScaling}, projects both clouds on their principal axes, and makes
 *       an {@code AlignmentProblem}, with known pairs and labels as {@code Anchors}.
 *   <li>{@code RotationSearch}, and if asked {@code AffineStart}, find initial maps. {@code NearestDistances} scores
 *       them, and {@code AlternativeMaps} keeps those that differ.
 *   <li>{@code EmRefinement} improves the best map, perhaps with a {@code NystromCorrection}. {@code PaperEm} is the
 *       paper's algorithm, which takes its place on request.
 *   <li>{@code Calibrator} fits the {@code Calibration} of the confidence.
 * </ul>
 *
 * <p>The result is an {@code AlignmentModel}: a {@code TargetMap} followed by a {@code SourceMatcher}. The provider
 * {@code AlignmentKind} shows it, and stores it by {@code AlignmentFormat}.
 */
@NullMarked
package dev.ansatz.transfer.internal;

import org.jspecify.annotations.NullMarked;
