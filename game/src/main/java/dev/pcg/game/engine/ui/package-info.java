/** Menus, cards and the style of the interface. */
@NullMarked
package dev.pcg.game.engine.ui;

import org.jspecify.annotations.NullMarked;
