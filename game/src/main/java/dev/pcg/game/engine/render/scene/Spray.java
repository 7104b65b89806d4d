package dev.pcg.game.engine.render.scene;

/**
 * A kind of burst of particles. Each gets up to the given speed and life.
 *
 * @param spread how much of a random direction is added to the burst's
 * @param scatter how far from the burst's point they start
 * @param growth of the radius over their life; what grows is drawn as a billowing puff
 * @param streak they are drawn out over the way that they fly in so many seconds
 * @param opacity 0 for those that only add light
 */
public record Spray(
        int count,
        float strength,
        float radius,
        float speed,
        float life,
        float spread,
        float scatter,
        float drag,
        float growth,
        float streak,
        float opacity) {
    public static final Spray SPARKS = new Spray(22, 7, 0.06f, 11, 0.5f, 0.9f, 0, 3, 0, 0.018f, 0);
    public static final Spray DUST = new Spray(6, 0.05f, 0.3f, 2.2f, 1.4f, 0.7f, 0.1f, 2.2f, 2.4f, 0, 0.5f);
    public static final Spray FIRE = new Spray(48, 4, 0.8f, 15, 1.2f, 1, 1, 4.2f, 1.3f, 0, 0.45f);
    public static final Spray SMOKE = new Spray(16, 0.025f, 0.9f, 6, 2.6f, 1, 1, 2.2f, 1.5f, 0, 0.75f);
    public static final Spray EMBERS = new Spray(150, 6, 0.065f, 30, 1.7f, 1, 0.5f, 2, 0, 0.022f, 0);
    public static final Spray GLITTER = new Spray(110, 8, 0.06f, 8, 1.6f, 1, 0.5f, 2.4f, 0, 0.01f, 0);
    public static final Spray TRAIL = new Spray(1, 3, 0.1f, 0.7f, 0.4f, 1, 0.08f, 1, -0.7f, 0, 0);
    public static final Spray EXHAUST = new Spray(1, 1.2f, 0.06f, 4, 0.35f, 0.12f, 0.04f, 2, -0.7f, 0.03f, 0);
    public static final Spray MOTES = new Spray(2, 0.5f, 0.03f, 0.25f, 4, 1, 14, 0, 0, 0, 0);

    /** With a share of its particles, which are that much smaller and slower. */
    public Spray reduced(float share) {
        int fewer = Math.max(1, Math.round(share * count));
        return new Spray(
                fewer,
                strength,
                share * radius,
                share * speed,
                life,
                spread,
                share * scatter,
                drag,
                growth,
                streak,
                opacity);
    }

    /** With its particles larger or smaller by a factor. */
    public Spray sized(float factor) {
        return new Spray(count, strength, factor * radius, speed, life, spread, scatter, drag, growth, streak, opacity);
    }
}
