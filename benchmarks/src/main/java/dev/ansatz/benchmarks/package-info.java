/** JMH benchmarks. The folder {@code peers} runs each beside the same work in another tool. */
@NullMarked
package dev.ansatz.benchmarks;

import org.jspecify.annotations.NullMarked;
