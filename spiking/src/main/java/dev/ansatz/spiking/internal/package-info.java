/** The engine, and the storage of networks. Not promised to users. */
@NullMarked
package dev.ansatz.spiking.internal;

import org.jspecify.annotations.NullMarked;
