/** Many seeds side by side. */
@NullMarked
package dev.pcg.viewer.gallery;

import org.jspecify.annotations.NullMarked;
