/** The shapes of the machines of a raid, built from simple solids. */
@NullMarked
package dev.pcg.game.mode.raid.view.model;

import org.jspecify.annotations.NullMarked;
