/** What the user has asked to see, and the command or Java that makes the same. */
@NullMarked
package dev.pcg.viewer.draft;

import org.jspecify.annotations.NullMarked;
