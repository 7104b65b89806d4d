/** What the modes that fight share. */
@NullMarked
package dev.pcg.game.combat;

import org.jspecify.annotations.NullMarked;
