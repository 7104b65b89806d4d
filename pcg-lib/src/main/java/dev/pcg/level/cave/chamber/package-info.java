/** What tells one chamber of a cave from another. */
@NullMarked
package dev.pcg.level.cave.chamber;

import org.jspecify.annotations.NullMarked;
