/** Graph algorithms that plans, layouts and the checker share. Not part of the API. */
@NullMarked
package dev.pcg.level.graph;

import org.jspecify.annotations.NullMarked;
