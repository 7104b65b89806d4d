/** The streams, the words as they were typed, and progress on a screen. */
@NullMarked
package dev.pcg.cli.console;

import org.jspecify.annotations.NullMarked;
