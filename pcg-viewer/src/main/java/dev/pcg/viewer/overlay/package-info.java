/** What is marked on a result, and can be clicked. */
@NullMarked
package dev.pcg.viewer.overlay;

import org.jspecify.annotations.NullMarked;
