package dev.ansatz.core;

/**
 * How far a computation has come.
 *
 * @param task what is being done
 * @param done the steps finished
 * @param total the most steps that the task can take; a fit that converges takes fewer
 */
public record Progress(String task, long done, long total) {}
