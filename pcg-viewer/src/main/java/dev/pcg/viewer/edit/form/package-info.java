/** The editor's forms, for a room, a link, the whole plan and the brushes. */
@NullMarked
package dev.pcg.viewer.edit.form;

import org.jspecify.annotations.NullMarked;
