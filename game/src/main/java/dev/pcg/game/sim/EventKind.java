package dev.pcg.game.sim;

import java.util.List;

/** Something to hear, see or count. Replays store them by position, so new ones go last. */
public enum EventKind {
    LEVEL_CLEARED,
    SHOT_FIRED,
    ENEMY_FIRED,
    /** The direction is the wall's normal, and the value is the bullet's rank, or 0 for the player's. */
    WALL_HIT,
    WALL_BUMPED,
    ENEMY_WOKE,
    /** The value is the enemy's id. */
    ENEMY_HIT,
    ENEMY_DESTROYED,
    /** The direction is where the bullet came from. */
    PLAYER_HIT,
    PLAYER_DESTROYED,
    /** The value is its colour. */
    CRYSTAL_SHATTERED,
    BLUE_SHARD_COLLECTED,
    RED_SHARD_COLLECTED,
    WEAPON_UPGRADED,
    /** The value is the weapon's position, as it is for a tracer. */
    WEAPON_FIRED,
    /** From the position, along the whole of the direction. */
    TRACER,
    WEAPON_EMPTY,
    /** The value is its radius. */
    BLAST,
    DOOR_OPENED,
    DOOR_CLOSED,
    /** The value is the key's position, as it is for taking one. */
    DOOR_REFUSED,
    KEY_TAKEN,
    PICKED_UP,
    /** The value is its rarity's colour. */
    ITEM_FOUND,
    ITEM_EQUIPPED,
    CHEST_OPENED,
    SUPPLY_USED,
    MINE_ARMED,
    REACTOR_DESTROYED,
    COUNTDOWN,
    /** A lock opens for the first time. */
    DOOR_UNLOCKED,
    RAID_ENTERED,
    /** The value is the position of how it ended. */
    RAID_LEFT,
    /** The value is the body's id, as it is for the next four. */
    TETHER_ATTACHED,
    TETHER_RELEASED,
    /** The direction's length is the body's radius. */
    BODY_ABSORBED,
    MASS_LOST,
    SECRET_FOUND,
    /** The value is its index. */
    SYSTEM_ENTERED,
    GALAXY_ENTERED,
    /** The value is the position of the new rank. */
    RANK_REACHED,
    /** The direction is the change of velocity. */
    BURN,
    /** The value is the slot, as it is for demolishing. */
    MODULE_BUILT,
    MODULE_DEMOLISHED,
    /** On a repair or on scrap. */
    MASS_SPENT,
    /** The value is its mass, as it is for one that shatters. */
    ROCK_COLLECTED,
    ROCK_SHATTERED,
    ROCK_DOCKED,
    ROCK_SHOT,
    /** The value is 1 if the hole took it, and 0 if the edge did. */
    ROCK_LOST,
    ROCKS_COLLIDED,
    SITE_REACHED,
    /** The value is the damage. */
    BASE_HIT,
    /** From the position, along the whole of the direction, as is a raider's shot. */
    DEFENCE_FIRED,
    RAIDER_FIRED,
    RAIDER_DESTROYED,
    /** The value is the story's position. */
    STORY_TOLD,
    PLAN_UPSET,
    /** The value is the reason's position. */
    ORDER_REFUSED,
    ZONE_LEFT,
    HOLE_ENTERED,
    BASE_DESTROYED;

    public static final List<EventKind> ALL = List.of(values());

    /** Whether a player must see it before time goes on any faster than usual. */
    public boolean stopsWarp() {
        return switch (this) {
            case ROCK_COLLECTED, ROCK_DOCKED, SITE_REACHED, BASE_HIT, STORY_TOLD, PLAN_UPSET, ZONE_LEFT -> true;
            default -> false;
        };
    }
}
