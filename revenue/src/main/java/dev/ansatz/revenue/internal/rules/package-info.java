/**
 * RIPPER. Start with {@code RuleList}, the model: for each class it sets up a {@code BinaryProblem}, which finds the
 * best next {@code Condition}, and runs a {@code RuleSearch} on it. {@code RipperMethod} is the provider.
 */
@NullMarked
package dev.ansatz.revenue.internal.rules;

import org.jspecify.annotations.NullMarked;
