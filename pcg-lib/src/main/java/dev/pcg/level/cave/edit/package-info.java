/** Where the chambers of a cave lie, so that they stay there while it is edited. */
@NullMarked
package dev.pcg.level.cave.edit;

import org.jspecify.annotations.NullMarked;
