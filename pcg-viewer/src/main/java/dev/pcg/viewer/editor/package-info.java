/** The editor as a tool of the viewer, which joins its graph, map and forms. */
@NullMarked
package dev.pcg.viewer.editor;

import org.jspecify.annotations.NullMarked;
