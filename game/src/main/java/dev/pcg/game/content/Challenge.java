package dev.pcg.game.content;

/** The difficulty setting of raids and the campaign. */
public enum Challenge {
    EASY(0.6, 0.85, 1.4),
    NORMAL(1, 1, 1),
    HARD(1.5, 1.2, 0.8);

    /** Multiples of the damage that the player takes, of enemies' hulls, and of the countdown. */
    public final double damage;

    public final double hull;
    public final double time;

    Challenge(double damage, double hull, double time) {
        this.damage = damage;
        this.hull = hull;
        this.time = time;
    }
}
