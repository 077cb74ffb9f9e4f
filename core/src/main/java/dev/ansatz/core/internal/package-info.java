/** Small tools that every module uses. Nothing under this package is promised to users. */
@NullMarked
package dev.ansatz.core.internal;

import org.jspecify.annotations.NullMarked;
