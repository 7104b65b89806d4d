/** Reads, checks and writes the stored forms of plans and templates. */
@NullMarked
package dev.pcg.level.plan.format;

import org.jspecify.annotations.NullMarked;
