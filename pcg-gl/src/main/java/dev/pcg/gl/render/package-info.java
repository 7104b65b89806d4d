/** The parts of a renderer that works in amounts of light: its queue of draws, its targets, and the passes that finish a picture. */
@NullMarked
package dev.pcg.gl.render;

import org.jspecify.annotations.NullMarked;
