package dev.pcg.ship.yard;

import dev.pcg.mesh.Material;
import dev.pcg.mesh.solid.Skin;
import dev.pcg.ship.Hardpoint;
import dev.pcg.ship.Mount;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The equipment that ships of every class carry. Each is sunk into whatever lies at the point that it is given. */
public record Fittings(Yard yard) {
    public static final Vector3fc FORWARD = new Vector3f(0, 0, 1);
    public static final Vector3fc BACKWARD = new Vector3f(0, 0, -1);
    public static final Vector3fc UP = new Vector3f(0, 1, 0);
    /** Turning about this raises a barrel that points forward. */
    public static final Vector3fc STARBOARD = new Vector3f(-1, 0, 0);

    /** An engine whose middle is at a point. */
    public void engine(Assembly.Tier tier, Vector3dc at, double radius, double length) {
        Faction.Paints paints = yard.paints();
        Pod.Station front = new Pod.Station(at.z() + length / 2, at.y(), radius, radius);
        Profile profile =
                yard.profile(yard.faction().profile() == Profile.BEVELLED ? Profile.BEVELLED : Profile.OCTAGON);
        double lip = radius / length;
        Pod pod = yard.coarse()
                ? Pod.of(profile, at.x(), front, length, 0, 0.8, 1, 0.95, 1 + lip, 0.3)
                : Pod.of(
                        profile,
                        at.x(),
                        front,
                        length,
                        0,
                        0.72,
                        0.1,
                        0.98,
                        0.22,
                        1,
                        0.66,
                        1,
                        0.71,
                        0.76,
                        0.77,
                        0.76,
                        1,
                        0.94,
                        0.995,
                        0.78,
                        1 + 1.1 * lip,
                        0.22);
        List<Material> coats = yard.coarse()
                ? List.of(paints.trim(), paints.hull(), paints.glow(), paints.glow())
                : List.of(
                        paints.trim(),
                        paints.metal(),
                        paints.accent(),
                        paints.hull(),
                        paints.trim(),
                        paints.glow(),
                        paints.metal(),
                        paints.trim(),
                        paints.glow(),
                        paints.glow());
        yard.add(
                "engine",
                tier,
                pod,
                (segment, band) -> segment < 0
                        ? new Skin(paints.metal(), paints.trim(), 0.3, -0.4)
                        : Skin.of(coats.get(segment + 1)),
                hardpoint(Hardpoint.Kind.ENGINE, at.x(), at.y(), pod.back(), BACKWARD, 0.78 * radius));
        yard.assembly().mountLast(Mount.Kind.ENGINE, new Vector3d(at), STARBOARD);
    }

    /** A gun whose breech is at a point. */
    public void gun(Assembly.Tier tier, Vector3dc at, double radius, double length) {
        Pod.Station front = new Pod.Station(at.z() + 0.8 * length, at.y(), radius, radius);
        Pod pod = yard.coarse()
                ? Pod.of(Profile.SQUARE, at.x(), front, length, 0, 0.4, 1, 0.9)
                : Pod.of(Profile.CHINED, at.x(), front, length, 0, 0.6, 0.1, 0.6, 0.11, 0.4, 0.52, 0.4, 0.58, 1, 1, 1);
        yard.add(
                "gun",
                tier,
                pod,
                (segment, band) -> Skin.of(
                        segment == 2 ? yard.paints().metal() : yard.paints().trim()),
                hardpoint(Hardpoint.Kind.WEAPON, at.x(), at.y(), front.z(), FORWARD, 0.4 * radius));
    }

    /** A gun house on a deck. */
    public void turret(Assembly.Tier tier, Vector3dc at, double size) {
        Pod.Station front = new Pod.Station(at.z() + size, at.y() + 0.2 * size, 0.8 * size, 0.55 * size);
        block(
                "turret",
                tier,
                Pod.of(yard.profile(Profile.SLOPED), at.x(), front, 2 * size, 0, 0.65, 0.3, 1, 1, 0.9),
                yard.paints().plate());
        yard.assembly().mountLast(Mount.Kind.TURRET, new Vector3d(at), UP);
        Pod barrel = Pod.of(
                Profile.SQUARE,
                at.x(),
                new Pod.Station(at.z() + 2.7 * size, at.y() + 0.42 * size, 0.16 * size, 0.12 * size),
                2.5 * size,
                0,
                0.8,
                1,
                1);
        yard.add(
                "barrel",
                tier,
                barrel,
                (segment, band) -> Skin.of(yard.paints().trim()),
                hardpoint(Hardpoint.Kind.WEAPON, at.x(), at.y() + 0.42 * size, barrel.front(), FORWARD, 0.1 * size));
        yard.assembly().mountLast(Mount.Kind.BARREL, new Vector3d(at).add(0, 0.42 * size, 0.5 * size), STARBOARD);
    }

    /** A canopy on top of a hull, from z back. */
    public void cockpit(Pod hull, double z, double length) {
        double width = 0.6 * hull.at(z - length / 2).width();
        double height = Math.min(0.42, 0.8 * hull.at(z - length / 2).height());
        double[] shape = {0, 0.3, 0.3, 0.9, 0.58, 1, 0.62, 1.02, 1.25, 0.4};
        List<Pod.Station> stations = new ArrayList<>();
        for (int i = 0; i < shape.length; i += 2) {
            double at = z - shape[i] * length;
            stations.add(new Pod.Station(
                    at, hull.at(at).top() - 0.14, width * shape[i + 1], (height + 0.14) * shape[i + 1]));
        }
        Faction.Paints paints = yard.paints();
        yard.add(
                "cockpit",
                Assembly.Tier.SHAPE,
                new Pod(yard.profile(Profile.CHINED), hull.x(), stations),
                (segment, band) ->
                        Skin.of(segment < 2 ? paints.glass() : segment == 2 ? paints.trim() : paints.plate()));
    }

    /** A wide deck house with a lit slit all round its front. */
    public void bridge(Assembly.Tier tier, Vector3dc at, double width, double height) {
        Pod.Station front = new Pod.Station(at.z() + 1.4 * height, at.y(), width, height);
        Pod pod = Pod.of(yard.profile(Profile.BEVELLED), at.x(), front, 3.2 * height, 0, 0.78, 0.22, 1, 1, 0.94);
        Material hull = yard.paints().hull();
        yard.add(
                "bridge",
                tier,
                pod,
                (segment, band) -> segment < 0
                        ? Skin.of(yard.paints().window())
                        : band == 2
                                ? new Skin(hull, yard.paints().window(), 0.3, -0.04)
                                : Skin.of(band == 0 ? yard.paints().accent() : hull));
    }

    public void mast(Vector3dc at, double height) {
        Wing mast = new Wing(at.x(), at.y(), at.z() + 0.06, 0.14, 0.035, 90)
                .extend(height, 0.08, 0.4)
                .extend(0.07, 0.08, 0.9);
        yard.assembly()
                .add(
                        "mast",
                        Assembly.Tier.DETAIL,
                        at.x() != 0,
                        mast.solid(
                                true,
                                (panel, band) -> Skin.of(
                                        panel > 0
                                                ? yard.paints().glow()
                                                : yard.paints().metal())));
    }

    /** A fin with an accented tip, rising from a point. */
    public void fin(Assembly.Tier tier, Vector3dc at, double degrees, double height, double chord) {
        double sweep = 0.45 + 0.5 * Math.abs(yard.faction().sweep());
        yard.wing(
                "fin",
                tier,
                new Wing(at.x(), at.y(), at.z() + chord / 2, chord, 0.05 * chord, degrees)
                        .extend(0.75 * height, sweep, 0.62)
                        .extend(0.25 * height, sweep, 0.8),
                1);
    }

    /** A tank, bomb or missile whose middle is at a point. */
    public void canister(Assembly.Tier tier, Vector3dc at, double radius, double length, Material paint) {
        Pod.Station front = new Pod.Station(at.z() + length / 2, at.y(), radius, radius);
        double end = Math.min(0.2, 0.6 * radius / length);
        Pod pod = yard.coarse()
                ? Pod.of(Profile.SQUARE, at.x(), front, length, 0, 0.85, 1, 0.9)
                : Pod.of(Profile.OCTAGON, at.x(), front, length, 0, 0.5, end, 1, end + 0.12, 1, 1 - end, 1, 1, 0.55);
        yard.add(
                "canister",
                tier,
                pod,
                (segment, band) ->
                        Skin.of(segment == 1 && !yard.coarse() ? yard.paints().accent() : paint));
    }

    public void block(String name, Assembly.Tier tier, Pod pod, Material paint) {
        yard.add(name, tier, pod, (segment, band) -> Skin.of(paint));
    }

    /** Scatters boxes and pipes over the deck of a hull, between two values of z. */
    public void machinery(Pod hull, double front, double back, int count, double size) {
        Faction.Paints paints = yard.paints();
        for (int i = 0; i < count; i++) {
            double length = size * yard.between(1, 4.5);
            double z = yard.between(Math.min(front, back + length), front);
            double halfWidth = size * yard.between(0.25, 0.8);
            double halfHeight = size * yard.between(0.3, 0.7);
            double deck = yard.faction().profile().deck()
                    * Math.min(hull.at(z).width(), hull.at(z - length).width());
            double x = Math.max(0, deck - halfWidth) * yard.between(0.1, 1);
            Pod box = new Pod(
                    Profile.SQUARE,
                    hull.x() + (x < 1.1 * halfWidth ? 0 : x),
                    List.of(
                            new Pod.Station(
                                    z, hull.at(z).top() - 0.2 * halfHeight, 0.85 * halfWidth, 0.85 * halfHeight),
                            new Pod.Station(
                                    z - length, hull.at(z - length).top() - 0.2 * halfHeight, halfWidth, halfHeight)));
            block(
                    "machinery",
                    Assembly.Tier.DETAIL,
                    box,
                    yard.rng().pick(List.of(paints.trim(), paints.metal(), paints.plate(), paints.plate())));
        }
    }

    /** A pod on a boom, to one side only. */
    public void outrigger(Pod hull) {
        Pod.Station root = hull.at(hull.back() + (hull.front() - hull.back()) * yard.between(0.45, 0.6));
        Wing boom = new Wing(0.2 * root.width(), root.y(), root.z() + 0.6, 1.3, 0.16, yard.between(15, 35))
                .extend(root.width() + yard.between(1, 1.8), -0.3, 0.8);
        Vector3d end = boom.point(1, 0.5);
        Pod pod = Pod.of(
                yard.profile(yard.faction().profile()),
                end.x,
                new Pod.Station(end.z + 1.9, end.y, 0.5, 0.45),
                3.4,
                0,
                0.35,
                0.3,
                1,
                1,
                0.8);
        Faction.Paints paints = yard.paints();
        yard.assembly()
                .add("boom", Assembly.Tier.CORE, false, boom.solid(true, (panel, band) -> Skin.of(paints.trim())));
        yard.assembly()
                .add(
                        "outrigger",
                        Assembly.Tier.CORE,
                        false,
                        pod.solid((segment, band) ->
                                Skin.of(segment < 1 ? paints.glass() : band == 1 ? paints.accent() : paints.hull())));
    }

    public static Hardpoint hardpoint(
            Hardpoint.Kind kind, double x, double y, double z, Vector3fc direction, double radius) {
        return new Hardpoint(kind, new Vector3f().set(x, y, z), direction, (float) radius);
    }
}
