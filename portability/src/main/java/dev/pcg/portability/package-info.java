/** Checks that the library runs on Android and in browsers. {@code .ci/portable} starts it. */
@NullMarked
package dev.pcg.portability;

import org.jspecify.annotations.NullMarked;
