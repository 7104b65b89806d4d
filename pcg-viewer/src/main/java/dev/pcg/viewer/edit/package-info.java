/** The level that is being edited, and the changes that can be made to it. */
@NullMarked
package dev.pcg.viewer.edit;

import org.jspecify.annotations.NullMarked;
