/**
 * The forward-backward algorithm on many stretches of a series at once. One recursion is a chain of short steps that
 * wait for each other. So the series is cut into <em>lanes</em> that advance side by side, with an array for each state
 * and an entry for each lane, which the compiler turns into vector instructions.
 *
 * <p>A {@link dev.ansatz.hmm.internal.lanes.LaneLayout} groups the lanes into panels, each a task for a thread. A
 * {@link dev.ansatz.hmm.internal.lanes.Panel} holds the observations, and a {@link
 * dev.ansatz.hmm.internal.lanes.LaneRecursion} runs over it in one direction and joins the lanes. {@link
 * dev.ansatz.hmm.internal.lanes.LanePasses} turns both directions into expected counts.
 */
@NullMarked
package dev.ansatz.hmm.internal.lanes;

import org.jspecify.annotations.NullMarked;
