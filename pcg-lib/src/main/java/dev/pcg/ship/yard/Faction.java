package dev.pcg.ship.yard;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Material;
import dev.pcg.random.Rng;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The colours and habits of design that a fleet shares.
 *
 * @param sweep how far wings trail back for each unit of span; negative leans forward
 * @param bluntness from 0, a needle nose, to 1, a flat one
 * @param bulk scales the width and height of hulls
 * @param tipAngle how far wing tips bend, in degrees
 * @param panelling the share of plates that stand out or sink in
 */
public record Faction(
        Paints paints,
        Profile profile,
        Livery livery,
        double sweep,
        double bluntness,
        double bulk,
        double tipAngle,
        double panelling) {
    /** Where a hull has its accent colour. */
    public enum Livery {
        SPINE,
        SHOULDERS,
        BAND,
        NOSE
    }

    public record Paints(
            Material hull,
            Material plate,
            Material trim,
            Material accent,
            Material metal,
            Material glass,
            Material glow,
            Material window,
            List<Material> cargo) {}

    public static Faction draw(Rng rng) {
        return new Faction(
                paints(rng),
                rng.pick(Profile.HULLS),
                rng.pick(List.of(Livery.values())),
                rng.chance(0.22) ? rng.uniform(-0.5, -0.2) : rng.uniform(0.3, 0.95),
                rng.nextDouble(),
                rng.uniform(0.88, 1.2),
                rng.pick(List.of(0.0, 0.0, 60.0, 35.0, -45.0)),
                rng.uniform(0.3, 0.6));
    }

    private static Paints paints(Rng rng) {
        double hue = rng.pick(List.of(0.0, 0.02, 0.06, 0.11, 0.13, 0.3, 0.46, 0.55, 0.6, 0.63, 0.77, 0.95))
                + rng.uniform(-0.01, 0.01);
        double scheme = rng.nextDouble();
        // Pale, dark or painted all over; the accent always stands out from the hull.
        boolean painted = scheme >= 0.72;
        int hull = scheme < 0.48
                ? Colours.hsv(rng.chance(0.5) ? 0.6 : 0.11, rng.uniform(0.02, 0.1), rng.uniform(0.68, 0.86))
                : Colours.hsv(
                        painted ? hue : 0.6,
                        painted ? rng.uniform(0.34, 0.6) : 0.16,
                        painted ? rng.uniform(0.55, 0.72) : rng.uniform(0.36, 0.45));
        int accent = painted
                ? Colours.hsv(0.11, rng.chance(0.3) ? 0.7 : 0.08, 0.9)
                : Colours.hsv(hue, rng.uniform(0.72, 0.88), rng.uniform(0.75, 0.9));
        int glow = Colours.hsv(rng.pick(List.of(0.53, 0.57, 0.07, 0.5, 0.1, 0.4)), 0.72, 1);
        return new Paints(
                new Material("hull", hull, 0, 0.55f, 0.15f),
                new Material("plate", Colours.shade(hull, scheme < 0.48 ? 0.8 : 1.14), 0, 0.5f, 0.15f),
                new Material("trim", Colours.mix(hull, 0x23272E, 0.78), 0, 0.7f, 0.2f),
                new Material("accent", accent, 0, 0.45f, 0.1f),
                new Material("metal", 0x7D838C, 0, 0.4f, 0.8f),
                new Material("glass", Colours.shade(glow, 0.3), Colours.shade(glow, 0.2), 0.15f, 0.3f),
                Material.glowing("glow", glow),
                Material.glowing("window", 0xFFE2A6),
                IntStream.range(0, 3)
                        .mapToObj(i -> Material.matte(
                                "cargo_" + i, Colours.hsv(hue + 0.08 * i * i * i, 0.55 - 0.17 * i, 0.72 - 0.06 * i)))
                        .collect(toReadOnlyList()));
    }
}
