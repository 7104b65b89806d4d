/** {@code pcg stream}: one warm process that answers a script line by line. */
@NullMarked
package dev.pcg.cli.stream;

import org.jspecify.annotations.NullMarked;
