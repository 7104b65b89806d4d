/** The commands that measure results: {@code search} and {@code inspect}. */
@NullMarked
package dev.pcg.cli.measure;

import org.jspecify.annotations.NullMarked;
