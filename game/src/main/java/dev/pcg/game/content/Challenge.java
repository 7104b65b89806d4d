package dev.pcg.game.content;

/** The difficulty setting of raids and the campaign. */
public enum Challenge {
    EASY(0.6, 0.85, 1.4, 0.3),
    NORMAL(1, 1, 1, 0),
    HARD(1.5, 1.2, 0.8, 0);

    /** Multiples of the damage that the player takes, of enemies' hulls, and of the countdown. */
    public final double damage;

    public final double hull;
    public final double time;

    /** Mass that a base gathers in each unit of time. Most campaigns are lost for want of it; with some, nobody is stranded. */
    public final double dust;

    Challenge(double damage, double hull, double time, double dust) {
        this.damage = damage;
        this.hull = hull;
        this.time = time;
        this.dust = dust;
    }
}
