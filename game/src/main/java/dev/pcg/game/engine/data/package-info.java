/** Reading the data files. */
@NullMarked
package dev.pcg.game.engine.data;

import org.jspecify.annotations.NullMarked;
