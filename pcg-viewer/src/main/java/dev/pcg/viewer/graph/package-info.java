/** A level's rooms, keys and locks, drawn as a graph. */
@NullMarked
package dev.pcg.viewer.graph;

import org.jspecify.annotations.NullMarked;
