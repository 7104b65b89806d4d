/** Grows a generated plan, a zone at a time. */
@NullMarked
package dev.pcg.level.plan.growth;

import org.jspecify.annotations.NullMarked;
