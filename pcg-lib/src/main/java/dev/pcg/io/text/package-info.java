/** The bytes of text that is mostly numbers, for the writers of JSON and OBJ. */
@NullMarked
package dev.pcg.io.text;

import org.jspecify.annotations.NullMarked;
