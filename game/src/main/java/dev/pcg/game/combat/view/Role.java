package dev.pcg.game.combat.view;

/** The roles of the first release's enemies, which its replays store by position. */
enum Role {
    SENTRY,
    TURRET,
    SKIRMISHER,
    CHARGER,
    SNIPER,
    BOSS
}
