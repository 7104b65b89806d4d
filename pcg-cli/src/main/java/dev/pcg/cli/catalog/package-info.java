/** The commands that describe pcg itself to people, scripts and shells. */
@NullMarked
package dev.pcg.cli.catalog;

import org.jspecify.annotations.NullMarked;
