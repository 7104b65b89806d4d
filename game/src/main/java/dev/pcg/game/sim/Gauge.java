package dev.pcg.game.sim;

import java.util.List;

/** A number for the display. Replays store them by position, so new ones go last. */
public enum Gauge {
    LEVEL,
    SCORE,
    CHEATED,
    /** In percent. */
    HEALTH,
    WEAPON_LEVEL,
    /** Gained since the weapon's last level. */
    EXPERIENCE,
    EXPERIENCE_NEEDED,
    ENEMIES_LEFT,
    /** The id of the figure to head for. */
    OBJECTIVE,
    /** Percent of the jump to the next level. */
    JUMP,
    /** The position of a raid's task; 0 in other modes. */
    TASK,
    /** In points, as is armour. */
    HULL,
    ARMOUR,
    /** In percent, as are boost and energy. */
    SHIELD,
    BOOST,
    ENERGY,
    /** The position of the chosen weapon. */
    WEAPON,
    /** A bit for each weapon that is fitted. */
    WEAPONS,
    /** Rounds left, or -1 for a weapon that takes none. */
    AMMUNITION,
    SUPPLY_CHARGES,
    SCRAP,
    /** A bit for each key that is held. */
    KEYS,
    /** For a door that is aimed at: 1 if it would open, or else 2 plus its key's position. */
    DOOR,
    /** Percent left of the boss or reactor that is being fought. */
    TARGET_HEALTH,
    SECONDS_LEFT,
    /** Enemies within so many metres show through walls. */
    SENSOR_RANGE,
    POINTS,
    /** The chunk of the universe that positions are in. */
    CHUNK_X,
    CHUNK_Y,
    CHUNK_Z,
    /** The id of the body that is held. */
    TETHER,
    /** In metres a second. */
    SPEED,
    /** Percent of the most that the swing can give. */
    SWING,
    /** Percent of a star's full heat. */
    HEAT,
    /** The id of a derelict that is near enough to board. */
    BOARDABLE,
    /** The position of the highest rank reached. */
    RANK,
    /** A campaign's stores, in hundredths, as are the flows for each unit of time. */
    MASS,
    STORED_ENERGY,
    ENERGY_FLOW,
    RESEARCH_FLOW,
    /** In points. */
    RESEARCH,
    /** Of the jump device. */
    PARTS,
    SHIP_LOST,
    /** Of the hole, in cubic metres for each second squared. */
    GRAVITY,
    /** The position of the next thing to do. */
    ADVICE,
    /** The position of the last story, and the orbits' tick when it was told. */
    STORY,
    STORY_TICK,
    /** The position of the last random event's story, and how long it still lasts. */
    OMEN,
    OMEN_SECONDS,
    /** Positions: of the plan's phase, what is done at its end, what it leads to, and what stands in its way. */
    PLAN_PHASE,
    ARRIVAL,
    VERDICT,
    OBSTACLE,
    /** Ticks until the planned burn, and until the closest approach. */
    BURN_TICKS,
    APPROACH_TICKS,
    /** These and the rest are in hundredths. */
    PROGRADE,
    RADIAL,
    BRAKING,
    PLAN_MASS,
    PLAN_ENERGY,
    APPROACH_DISTANCE,
    APPROACH_SPEED;

    public static final List<Gauge> ALL = List.of(values());
}
