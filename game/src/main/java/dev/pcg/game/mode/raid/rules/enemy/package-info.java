/** The raid's enemies, bosses and reactors: how they wake, move, attack and come apart. */
@NullMarked
package dev.pcg.game.mode.raid.rules.enemy;

import org.jspecify.annotations.NullMarked;
