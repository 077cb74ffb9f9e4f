/** The baselines' models and plug-in providers. Not promised to users. */
@NullMarked
package dev.ansatz.core.baseline.internal;

import org.jspecify.annotations.NullMarked;
