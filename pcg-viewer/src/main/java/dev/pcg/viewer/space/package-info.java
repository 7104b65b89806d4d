/** The view of a galaxy, its systems and their bodies. */
@NullMarked
package dev.pcg.viewer.space;

import org.jspecify.annotations.NullMarked;
