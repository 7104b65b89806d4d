/** The commands that open a window, and the services that they start. */
@NullMarked
package dev.pcg.cli.window;

import org.jspecify.annotations.NullMarked;
