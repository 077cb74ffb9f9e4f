/** Learning vector quantization: classifiers made of a few labelled prototypes that read like rows of data. */
@NullMarked
package dev.ansatz.lvq;

import org.jspecify.annotations.NullMarked;
