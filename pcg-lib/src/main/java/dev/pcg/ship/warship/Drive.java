package dev.pcg.ship.warship;

import dev.pcg.ship.Hardpoint;
import dev.pcg.ship.Mount;
import dev.pcg.ship.yard.Assembly.Tier;
import dev.pcg.ship.yard.Faction;
import dev.pcg.ship.yard.Fittings;
import org.joml.Vector3d;

/** An engine: a cowled housing, and an open bell on struts, with a glowing throat round a plug. */
final class Drive {
    /** Distances from where the housing starts, in its radii. */
    private static final double THROAT = 1.8;

    private static final double PLUG = 2.05;
    private static final double MOUTH = 2.6;

    private Drive() {}

    /** Its housing starts at a point, which must be inside a hull, and runs aft. */
    static void add(Slipway slipway, Tier tier, double y, double z, double radius) {
        Faction.Paints paints = slipway.paints();
        Frame start =
                new Frame(new Vector3d(0, y, z), new Vector3d(-1, 0, 0), new Vector3d(0, 1, 0), new Vector3d(0, 0, -1));
        boolean large = radius > 0.25;
        Shells drive = new Shells()
                .turned(
                        start.lying(),
                        large ? 16 : 12,
                        paints.glow(),
                        new Shells.Ring(0, 0.96 * radius, paints.trim()),
                        new Shells.Ring(1.05 * radius, 0.96 * radius, paints.trim()),
                        new Shells.Ring(1.3 * radius, 0.9 * radius, paints.accent()),
                        new Shells.Ring(1.38 * radius, 0.66 * radius, paints.trim()),
                        new Shells.Ring(1.52 * radius, 0.66 * radius, paints.glow()),
                        new Shells.Ring(1.95 * radius, 0.86 * radius, paints.trim()),
                        new Shells.Ring(MOUTH * radius, 0.98 * radius, paints.metal()),
                        new Shells.Ring(MOUTH * radius, 0.9 * radius, paints.trim()),
                        new Shells.Ring(2.15 * radius, 0.8 * radius, paints.metal()),
                        new Shells.Ring(2.08 * radius, 0.74 * radius, paints.glow()),
                        new Shells.Ring(THROAT * radius, 0.62 * radius, paints.trim()));
        drive.turned(
                start.lying(),
                8,
                paints.glow(),
                new Shells.Ring((THROAT - 0.05) * radius, 0.17 * radius, paints.glow()),
                new Shells.Ring(PLUG * radius, 0.09 * radius, paints.glow()));
        int ribs = large ? 8 : 4;
        for (int rib = 0; rib < ribs; rib++) {
            Frame side = start.rolled((double) rib / ribs);
            drive.mound(
                    side.moved(0, 0.93 * radius, 0.56 * radius),
                    0.27 * radius,
                    0.13 * radius,
                    0.52 * radius,
                    0.06 * radius,
                    paints.hull(),
                    paints.hull());
            drive.box(
                    side.moved(0, 0.84 * radius, 1.65 * radius),
                    0.05 * radius,
                    0.09 * radius,
                    0.5 * radius,
                    paints.plate());
        }
        slipway.add(
                "engine",
                tier,
                drive.solid(),
                slipway.hardpoint(
                        Hardpoint.Kind.ENGINE, start.point(0, 0, PLUG * radius), Fittings.BACKWARD, 0.9 * radius));
        slipway.mountLast(Mount.Kind.ENGINE, start.point(0, 0, radius / 2), Fittings.STARBOARD);
    }
}
