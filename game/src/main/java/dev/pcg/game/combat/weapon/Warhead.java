package dev.pcg.game.combat.weapon;

/**
 * What a shot does.
 *
 * @param rank of the enemy that fired it, or 0 for the player
 * @param pierce the share of armour that it ignores
 * @param criticalChance of doing double damage
 * @param blastRadius 0 for none
 */
public record Warhead(int rank, double damage, double pierce, double criticalChance, double blastRadius) {
    public static Warhead plain(int rank, double damage) {
        return new Warhead(rank, damage, 0, 0, 0);
    }
}
