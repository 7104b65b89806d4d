package dev.pcg.game.engine.sim;

/** The collision layers. */
public final class Layers {
    public static final int PLAYER = 1;
    public static final int ENEMY = 1 << 1;
    public static final int CRYSTAL = 1 << 2;
    public static final int SHARD = 1 << 3;

    /** For what looks for others, and is never looked for. */
    public static final int SEEKER = 1 << 4;

    public static final int DOOR = 1 << 5;

    /** Mines and reactors. */
    public static final int FIXTURE = 1 << 6;

    /** All that stops the player's shots. */
    public static final int TARGETS = ENEMY | CRYSTAL | DOOR | FIXTURE;

    private Layers() {}
}
