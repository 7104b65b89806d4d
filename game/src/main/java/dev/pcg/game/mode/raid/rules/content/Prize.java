package dev.pcg.game.mode.raid.rules.content;

/**
 * What clearing a site pays.
 *
 * @param drop one of the loot table's, or empty
 */
public record Prize(String id, String name, String drop, int scrap, boolean repairs) {}
