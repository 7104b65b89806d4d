/** What a mode of the viewer, such as editing or walking, is given and can do. */
@NullMarked
package dev.pcg.viewer.tool;

import org.jspecify.annotations.NullMarked;
