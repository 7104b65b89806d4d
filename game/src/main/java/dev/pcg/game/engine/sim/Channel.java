package dev.pcg.game.engine.sim;

import java.util.List;

/** One number of a {@link Command}. Replays store them by position, so new ones go last. */
public enum Channel {
    /** Thrust, from -{@link Command#FULL} to {@link Command#FULL}. */
    RIGHT,
    UP,
    FORWARD,
    /** The turn to make in this tick, in units of {@link Command#RADIANS_PER_UNIT}; the nose goes up. */
    PITCH,
    /** To the right. */
    YAW,
    /** Clockwise, as the pilot sees it; as for thrust. */
    ROLL,
    FIRE,
    /** 1 to stop the ship from levelling itself. */
    NO_LEVELLING,
    /** The position of a {@link Cheat}. */
    CHEAT,
    CHEAT_VALUE,
    BOOST,
    /** Opens the door that is aimed at. */
    USE,
    /** What the command's {@link Order} is about. */
    ORDER_VALUE,
    /** The id of the body to hold on to, or 0 to let go. */
    TETHER,
    /** The parts of a burn that is drafted, in centimetres a second each way. */
    PROGRADE,
    RADIAL,
    FIRE_SECONDARY;

    public static final List<Channel> ALL = List.of(values());
}
