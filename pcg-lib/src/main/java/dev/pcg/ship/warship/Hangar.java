package dev.pcg.ship.warship;

import dev.pcg.mesh.Material;
import dev.pcg.mesh.solid.Skin;
import dev.pcg.mesh.solid.Solid;
import dev.pcg.ship.yard.Assembly.Tier;
import dev.pcg.ship.yard.Faction;
import dev.pcg.ship.yard.Pod;
import dev.pcg.ship.yard.Profile;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;

/**
 * An open, lit bay in an armoured casing, with beams under its roof and craft on its floor. Sizes are halves, of the inside.
 *
 * @param depth from its back wall to its mouth
 */
record Hangar(double width, double height, double depth) {
    private static final Material BAY = new Material("bay", 0x8C8577, 0x9A7748, 0.7f, 0);
    private static final double WALL = 0.055;
    private static final double BEAM_PITCH = 0.16;
    /** Half the length of a parked craft: that of a fighter, on a ship of the usual size. */
    private static final double CRAFT = 0.085;

    /**
     * @param back the middle of its back wall, which must be clear of the hull; the mouth lies along this frame
     * @param root how far its casing runs on behind that, into the hull
     */
    void addTo(Slipway slipway, Frame back, double root) {
        Faction.Paints paints = slipway.paints();
        List<List<Vector3dc>> rings = List.of(
                ring(back, 0, 0),
                ring(back, 0, depth - 0.05),
                ring(back, 0.012, depth - 0.03),
                ring(back, 0.022, depth),
                ring(back, WALL - 0.012, depth),
                ring(back, WALL + 0.012, depth - 0.04),
                ring(back, WALL + 0.012, depth - 0.12),
                ring(back, WALL, depth - 0.14),
                ring(back, WALL + 0.02, -root));
        List<Material> coats = List.of(
                BAY,
                BAY,
                paints.glow(),
                paints.trim(),
                paints.metal(),
                paints.accent(),
                paints.accent(),
                paints.trim(),
                paints.hull(),
                paints.trim());
        Shells shells = new Shells().add(Solid.loft(rings, (segment, side) -> Skin.of(coats.get(segment + 1))));
        for (double z = depth - 0.12; z > 0.04; z -= BEAM_PITCH) {
            shells.box(back.moved(0, height, z).upsideDown(), width - 0.01, 0.018, 0.012, paints.trim());
        }
        int berths = Math.max(1, (int) (width / (1.5 * CRAFT)));
        for (int berth = 0; berth < berths; berth++) {
            double x = (2 * berth + 1.0 - berths) / berths * width;
            if (depth > 3 * CRAFT) {
                craft(
                        shells,
                        back.moved(x, -height, depth - 0.08 - CRAFT * (1 + Math.abs(2 * berth + 1 - berths) % 3 * 0.3)),
                        paints);
            }
            if (berth > 0 && berths > 2) {
                shells.box(
                        back.moved(x - width / berths, -height, 0.3 * depth),
                        0.012,
                        2 * height + 0.01,
                        0.32 * depth,
                        paints.trim());
            }
            shells.mound(
                    back.moved(x, height + WALL, 0.5 * depth - 0.09),
                    0.6 * width / berths,
                    0.035,
                    0.4 * depth - 0.05,
                    0.015,
                    paints.plate(),
                    paints.plate());
        }
        slipway.add("hangar", Tier.SHAPE, shells.solid());
    }

    private static void craft(Shells shells, Frame floor, Faction.Paints paints) {
        Pod body = Pod.of(
                Profile.SQUARE, 0, new Pod.Station(CRAFT, 0.018, 0.016, 0.02), 2 * CRAFT, 0, 0.25, 0.55, 1, 1, 0.8);
        shells.add(body.solid((segment, band) -> Skin.of(paints.hull())).moved(floor::point));
        shells.box(floor.moved(0, 0.03, -0.45 * CRAFT), 0.8 * CRAFT, -0.006, 0.25 * CRAFT, paints.accent());
    }

    /** A rectangle with its corners cut off, so far outside the bay. */
    private List<Vector3dc> ring(Frame back, double out, double z) {
        double cut = 0.3 * height + 0.58 * out;
        double x = width + out;
        double y = height + out;
        double[] corners = {
            x - cut, y, x, y - cut, x, cut - y, x - cut, -y, cut - x, -y, -x, cut - y, -x, y - cut, cut - x, y
        };
        List<Vector3dc> ring = new ArrayList<>();
        for (int i = 0; i < corners.length; i += 2) {
            ring.add(back.point(corners[i], corners[i + 1], z));
        }
        return ring;
    }
}
