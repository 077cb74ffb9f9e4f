/**
 * The {@code ansatz} command. No Java class of this module is part of the API.
 *
 * <p>{@code Main} starts {@code Ansatz}, which lists the commands and turns a failure into a message and an exit
 * status. The commands about the program itself are here: {@code list}, {@code reproduce} and {@code bench}. Every
 * other family of commands has a package. {@code shell} has what they all run in, and {@code flags} the flags that
 * several share. {@code CommandTree} writes the shell's completion script.
 */
@NullMarked
package dev.ansatz.cli;

import org.jspecify.annotations.NullMarked;
