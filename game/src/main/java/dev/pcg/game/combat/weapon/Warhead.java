package dev.pcg.game.combat.weapon;

/**
 * What a bullet does.
 *
 * @param rank of the enemy that fired it, or 0 for the player
 */
public record Warhead(int rank, double damage) {}
