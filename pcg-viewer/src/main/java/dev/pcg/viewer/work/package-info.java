/** Jobs that run off the window's thread. */
@NullMarked
package dev.pcg.viewer.work;

import org.jspecify.annotations.NullMarked;
