/**
 * The live service, {@code ansatz serve}. {@code Service} puts its parts together: {@code collect} receives events,
 * {@code store} keeps them, {@code jobs} predicts, and {@code web} shows. Nothing here is an API for programs.
 */
@NullMarked
package dev.ansatz.service;

import org.jspecify.annotations.NullMarked;
