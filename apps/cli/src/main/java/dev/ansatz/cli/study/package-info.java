/**
 * The page of {@code --report}, and the paired differences of {@code compare}.
 *
 * <p>A {@code Study} holds the {@code Contender}s, which are methods that were scored on the same folds. {@code
 * StudyPage} puts the sections together, each from a class of its own, as plain data that the report module writes.
 */
@NullMarked
package dev.ansatz.cli.study;

import org.jspecify.annotations.NullMarked;
