/** The commands that make results and write them. */
@NullMarked
package dev.pcg.cli.generate;

import org.jspecify.annotations.NullMarked;
