/**
 * The dashboard and the API. {@code Access} guards both. A class named {@code ...Page} gathers the values for the
 * Mustache template of its name, which escapes all text; {@code Actions} has what forms and API calls do.
 */
@NullMarked
package dev.ansatz.service.web;

import org.jspecify.annotations.NullMarked;
