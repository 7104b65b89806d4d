/** How levels look: start at {@link dev.pcg.level.theme.Theme}. */
@NullMarked
package dev.pcg.level.theme;

import org.jspecify.annotations.NullMarked;
