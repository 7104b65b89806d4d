/** What a designer asks of a level before anything has a place: its rooms, their links and keys, and drawn templates. */
@NullMarked
package dev.pcg.level.plan;

import org.jspecify.annotations.NullMarked;
