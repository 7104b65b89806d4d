package dev.pcg.ship.design;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.mesh.solid.Skin;
import dev.pcg.mesh.solid.Solid;
import dev.pcg.ship.Hardpoint;
import dev.pcg.ship.yard.Assembly.Tier;
import dev.pcg.ship.yard.Fittings;
import dev.pcg.ship.yard.Pod;
import dev.pcg.ship.yard.Pod.Station;
import dev.pcg.ship.yard.Profile;
import dev.pcg.ship.yard.Yard;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** A centre cuboid, two side cuboids and two triangular prisms, each size drawn from its range. */
public record ClassicShip(Yard yard) {
    /** Each part sinks this far into the last, so that they share no edge. */
    private static final double OVERLAP = 0.05;

    public Pod lay() {
        Pod centre = cuboid(0, 0, yard.between(0.8, 1.6), yard.between(0.7, 1.3), yard.between(7, 10));
        Station middle = centre.at(0);
        yard.add(
                "centre",
                Tier.CORE,
                centre,
                (segment, band) -> Skin.of(
                        segment == 1
                                ? yard.paints().glow()
                                : segment < 0
                                        ? yard.paints().glass()
                                        : yard.paints().hull()),
                Fittings.hardpoint(
                        Hardpoint.Kind.ENGINE,
                        0,
                        0,
                        centre.back(),
                        new Vector3f(0, 0, -1),
                        Math.min(middle.width(), middle.height())));
        double width = yard.between(0.4, 1.1);
        Pod side = cuboid(
                middle.width() + width - OVERLAP,
                yard.between(-1.2, 0),
                width,
                yard.between(0.35, 0.65),
                yard.between(3.5, 6.5));
        yard.add(
                "side",
                Tier.CORE,
                side,
                (segment, band) -> Skin.of(yard.paints().trim()),
                Fittings.hardpoint(Hardpoint.Kind.WEAPON, side.x(), 0, side.front(), new Vector3f(0, 0, 1), 0.2));
        double root = side.x() + width - OVERLAP;
        double back = side.back() + yard.between(0.1, 0.5);
        double front = back + (side.front() - back) * yard.between(0.6, 0.95);
        double tip = root + yard.between(1.5, 4);
        double thickness = yard.between(0.1, 0.3);
        List<List<Vector3dc>> ends = Stream.of(thickness, -thickness)
                .map(y -> List.<Vector3dc>of(
                        new Vector3d(root, y, front), new Vector3d(tip, y, back), new Vector3d(root, y, back)))
                .collect(toReadOnlyList());
        yard.assembly()
                .add(
                        "wing",
                        Tier.CORE,
                        true,
                        Solid.loft(
                                ends, (segment, edge) -> Skin.of(yard.paints().accent())));
        return centre;
    }

    private static Pod cuboid(double x, double z, double halfWidth, double halfHeight, double length) {
        return Pod.of(Profile.SQUARE, x, new Station(z + length / 2, 0, halfWidth, halfHeight), length, 0, 1, 1, 1);
    }
}
