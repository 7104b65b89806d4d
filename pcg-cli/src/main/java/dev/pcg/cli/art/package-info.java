/** The tools for kits and themes. */
@NullMarked
package dev.pcg.cli.art;

import org.jspecify.annotations.NullMarked;
