package dev.pcg.game.engine.sim;

/** How well the bot plays. */
public enum Skill {
    LOW(30, 2.2, 0.075, false),
    NORMAL(15, 3.2, 0.025, true),
    HIGH(8, 4.5, 0.008, true);

    public final int reactionTicks;

    /** In radians a second. */
    public final double turnRate;

    /** How far its aim strays, in radians. */
    public final double wobble;

    public final boolean dodges;

    Skill(int reactionTicks, double turnRate, double wobble, boolean dodges) {
        this.reactionTicks = reactionTicks;
        this.turnRate = turnRate;
        this.wobble = wobble;
        this.dodges = dodges;
    }
}
