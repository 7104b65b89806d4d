package dev.pcg.game.mode.raid.rules.content;

/**
 * What sets one site apart from others of its layout. Each share is added to the usual.
 *
 * @param name a word to put before the site's, or empty
 * @param risk from 1 to 3, for the player to judge by
 * @param reinforcementSeconds between one arrival and the next, or 0 if none come
 */
public record Twist(
        String id,
        String name,
        String about,
        int risk,
        double enemies,
        int ranks,
        double hazards,
        double countdown,
        double scrap,
        double luck,
        double reinforcementSeconds) {}
