/** The view from straight above, with rulers. */
@NullMarked
package dev.pcg.viewer.plan;

import org.jspecify.annotations.NullMarked;
