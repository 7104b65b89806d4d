package dev.pcg.ship.warship;

import dev.pcg.mesh.solid.Skin;
import dev.pcg.mesh.solid.Solid;
import dev.pcg.ship.Hardpoint;
import dev.pcg.ship.Mount;
import dev.pcg.ship.yard.Assembly.Tier;
import dev.pcg.ship.yard.Faction;
import dev.pcg.ship.yard.Fittings;
import dev.pcg.ship.yard.Pod;
import dev.pcg.ship.yard.Profile;
import java.util.List;
import org.joml.Vector3f;

/** A warship's weapons. */
record Guns(Slipway slipway) {
    /** How far a turret's barrels reach ahead of its middle, in its sizes. */
    static final double REACH = 3.5;

    /**
     * A turret on a round base. It turns, and its barrels rise.
     *
     * @param size half the length of its house
     * @param lift the height of its base
     */
    void turret(Tier tier, Frame deck, double size, double lift, int barrels) {
        Faction.Paints paints = slipway.paints();
        Shells base = new Shells()
                .turned(
                        deck,
                        size > 0.15 ? 12 : 8,
                        paints.trim(),
                        new Shells.Ring(-0.8 * size, 1.15 * size, paints.trim()),
                        new Shells.Ring(lift - 0.16 * size, 1.02 * size, paints.plate()),
                        new Shells.Ring(lift - 0.1 * size, 0.8 * size, paints.trim()),
                        new Shells.Ring(lift + 0.03 * size, 0.78 * size, paints.metal()));
        slipway.add("barbette", tier, base.solid());
        Frame ring = deck.moved(0, lift, 0);
        Vector3f up = new Vector3f().set(deck.up());
        slipway.add("turret", tier, house(ring, size));
        slipway.mountLast(Mount.Kind.TURRET, ring.origin(), up);

        Frame trunnion = ring.moved(0, 0.34 * size, 0.72 * size);
        double halfSpan = (0.17 * barrels + 0.04) * size;
        Shells guns = new Shells()
                .turned(
                        trunnion.crosswise(),
                        8,
                        paints.trim(),
                        new Shells.Ring(-halfSpan, 0.26 * size, paints.trim()),
                        new Shells.Ring(halfSpan, 0.26 * size, paints.trim()));
        double length = (REACH - 0.72) * size;
        Hardpoint[] muzzles = new Hardpoint[barrels];
        for (int i = 0; i < barrels; i++) {
            Frame breech = trunnion.moved((i - (barrels - 1) / 2.0) * 0.34 * size, 0, 0);
            guns.turned(
                    breech.lying(),
                    6,
                    paints.trim(),
                    new Shells.Ring(0, 0.14 * size, paints.trim()),
                    new Shells.Ring(0.33 * length, 0.14 * size, paints.plate()),
                    new Shells.Ring(0.36 * length, 0.08 * size, paints.trim()),
                    new Shells.Ring(0.86 * length, 0.08 * size, paints.metal()),
                    new Shells.Ring(0.88 * length, 0.115 * size, paints.trim()),
                    new Shells.Ring(length, 0.115 * size, paints.trim()));
            muzzles[i] =
                    slipway.hardpoint(Hardpoint.Kind.WEAPON, breech.point(0, 0, length), Fittings.FORWARD, 0.08 * size);
        }
        slipway.add("barrel", tier, guns.solid(), muzzles);
        slipway.mountLast(Mount.Kind.BARREL, trunnion.origin(), new Vector3f(Fittings.STARBOARD).mul(up.y));
    }

    private Solid house(Frame ring, double size) {
        Faction.Paints paints = slipway.paints();
        Pod house = new Pod(
                Profile.SLOPED,
                0,
                List.of(
                        new Pod.Station(0.9 * size, 0.24 * size, 0.66 * size, 0.22 * size),
                        new Pod.Station(0.35 * size, 0.32 * size, 0.92 * size, 0.33 * size),
                        new Pod.Station(-0.3 * size, 0.33 * size, 0.92 * size, 0.34 * size),
                        new Pod.Station(-0.55 * size, 0.33 * size, 0.9 * size, 0.34 * size),
                        new Pod.Station(-1.25 * size, 0.35 * size, 0.68 * size, 0.26 * size)));
        Shells shells = new Shells()
                .add(house.solid((segment, band) -> Skin.of(segment == 2 ? paints.accent() : paints.hull()))
                        .moved(ring::point));
        if (size > 0.15) {
            shells.box(ring.moved(0, 0.44 * size, -0.78 * size), 1.02 * size, 0.12 * size, 0.1 * size, paints.trim());
            shells.mound(
                    ring.moved(0, 0.65 * size, 0.02 * size),
                    0.2 * size,
                    0.12 * size,
                    0.24 * size,
                    0.05 * size,
                    paints.trim(),
                    paints.plate());
        }
        return shells.solid();
    }

    /** A gun that is fixed along the ship, in a cage of glowing coils. */
    void lance(Frame breech, double radius, double length) {
        Faction.Paints paints = slipway.paints();
        Shells lance = new Shells()
                .turned(
                        breech.lying(),
                        12,
                        paints.glow(),
                        new Shells.Ring(0, 0.8 * radius, paints.trim()),
                        new Shells.Ring(length - 1.6 * radius, 0.62 * radius, paints.metal()),
                        new Shells.Ring(length - 1.3 * radius, radius, paints.trim()),
                        new Shells.Ring(length - 0.2 * radius, radius, paints.hull()),
                        new Shells.Ring(length, 0.85 * radius, paints.accent()),
                        new Shells.Ring(length, 0.68 * radius, paints.trim()),
                        new Shells.Ring(length - 0.7 * radius, 0.5 * radius, paints.metal()));
        for (double z = length - 2.4 * radius; z > radius; z -= 1.3 * radius) {
            lance.turned(
                    breech.moved(0, 0, z).lying(),
                    12,
                    paints.glow(),
                    new Shells.Ring(-0.22 * radius, 0.92 * radius, paints.glow()),
                    new Shells.Ring(0.22 * radius, 0.92 * radius, paints.trim()));
        }
        for (int rail = 0; rail < 4; rail++) {
            Frame side = breech.rolled((rail + 0.5) / 4).moved(0, 0.85 * radius, length / 2 + 0.3 * radius);
            lance.mound(
                    side,
                    0.24 * radius,
                    0.34 * radius,
                    length / 2 + 0.3 * radius,
                    0.1 * radius,
                    paints.plate(),
                    paints.hull());
        }
        slipway.add(
                "lance",
                Tier.SHAPE,
                lance.solid(),
                slipway.hardpoint(
                        Hardpoint.Kind.WEAPON,
                        breech.point(0, 0, length - 0.7 * radius),
                        Fittings.FORWARD,
                        0.5 * radius));
    }

    /** A torpedo tube whose mouth is at a frame, and which runs back so far into the hull. */
    void tube(Frame mouth, double radius, double length) {
        Faction.Paints paints = slipway.paints();
        Shells tube = new Shells()
                .turned(
                        mouth.lying(),
                        8,
                        paints.glow(),
                        new Shells.Ring(-length, 1.15 * radius, paints.trim()),
                        new Shells.Ring(-0.7 * radius, 1.15 * radius, paints.plate()),
                        new Shells.Ring(0, radius, paints.metal()),
                        new Shells.Ring(0, 0.75 * radius, paints.trim()),
                        new Shells.Ring(-radius, 0.45 * radius, paints.trim()));
        slipway.add(
                "tube",
                Tier.FITTING,
                tube.solid(),
                slipway.hardpoint(Hardpoint.Kind.WEAPON, mouth.point(0, 0, -radius), Fittings.FORWARD, 0.45 * radius));
    }
}
