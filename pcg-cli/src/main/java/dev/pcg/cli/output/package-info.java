/** The files that a command is asked to write, and the flags that shape them. */
@NullMarked
package dev.pcg.cli.output;

import org.jspecify.annotations.NullMarked;
