package dev.pcg.gl.space;

import dev.pcg.gl.render.Tint;
import dev.pcg.random.Rng;
import dev.pcg.space.Galaxy;

/**
 * A galaxy's light, as the numbers of puffs.glsl: the puffs of its haze first, and then its grains. It needs no driver, so a
 * worker can make it.
 */
public final class GalaxyCloud {
    /** With this many puffs, their radii are between these shares of the galaxy's. More of them are smaller. */
    public static final int USUAL_PUFFS = 3000;

    static final double LEAST_RADIUS = 0.035;
    static final double MOST_RADIUS = 0.11;
    static final int GRAINS = 14_000;

    private static final int NUMBERS = 8;

    public final Galaxy galaxy;
    final int puffs;
    /** Of its puffs, beside the usual ones. */
    final double puffScale;

    final float[] numbers;

    public GalaxyCloud(Galaxy galaxy, int puffs) {
        this.galaxy = galaxy;
        this.puffs = puffs;
        puffScale = Math.sqrt((double) USUAL_PUFFS / puffs);
        numbers = new float[NUMBERS * (puffs + GRAINS)];
        Rng rng = new Rng(0);
        int at = 0;
        for (Galaxy.Haze haze : galaxy.haze(puffs + GRAINS)) {
            for (int axis = 0; axis < 3; axis++) {
                numbers[at + axis] =
                        (float) ((haze.position().get(axis) - galaxy.centre().get(axis)) / galaxy.radius());
            }
            numbers[at + 3] = (float)
                    (at < NUMBERS * puffs
                            ? puffScale * rng.uniform(LEAST_RADIUS, MOST_RADIUS)
                            : 0.0018 + 0.004 * Math.pow(rng.nextDouble(), 5));
            Tint hue = Tint.of(haze.colour());
            numbers[at + 4] = hue.red();
            numbers[at + 5] = hue.green();
            numbers[at + 6] = hue.blue();
            at += NUMBERS;
        }
    }
}
