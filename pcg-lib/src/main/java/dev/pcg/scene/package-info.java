/** Scenes: many uses of a few models, with lights. */
@NullMarked
package dev.pcg.scene;

import org.jspecify.annotations.NullMarked;
