package dev.pcg.ship.yard;

import dev.pcg.Seed;
import dev.pcg.internal.IntList;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.solid.Skin;
import dev.pcg.random.Rng;
import dev.pcg.ship.Hardpoint;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds and paints hulls and wings in a faction's manner. A ship is laid out about ten units long, with +x to port,
 * and scaled afterward. Whatever is off the centre line is paired.
 *
 * @param coarse whether to use the fewest triangles; it changes no random draw, so the design stays the same
 */
public record Yard(Assembly assembly, Faction faction, Rng rng, boolean coarse) {
    /** Half the width of the groove between two segments of hull. */
    private static final double GROOVE = 0.05;

    public Faction.Paints paints() {
        return faction.paints();
    }

    public double between(double min, double max) {
        return rng.uniform(min, max);
    }

    public Profile profile(Profile wanted) {
        return coarse ? Profile.SQUARE : wanted;
    }

    public Pod pod(double x, Pod.Station... stations) {
        return new Pod(profile(faction.profile()), x, List.of(stations));
    }

    public void add(String name, Assembly.Tier tier, Pod pod, Pod.Painter painter, Hardpoint... hardpoints) {
        assembly.add(name, tier, pod.x() != 0, pod.solid(painter), hardpoints);
    }

    /**
     * Adds a plated body in the fleet's livery, with a groove between its segments.
     *
     * @param plate the longest that one plate may be
     * @param windows whether it is large enough to show rows of lit windows
     */
    public Pod hull(String name, Assembly.Tier tier, Pod shape, double plate, boolean windows) {
        Seed seed = Seed.of(rng.nextLong());
        Pod plated = coarse ? shape : shape.divided(plate);
        List<Pod.Station> stations = new ArrayList<>();
        IntList plates = new IntList();
        for (int i = 0; i < plated.stations().size(); i++) {
            Pod.Station station = plated.stations().get(i);
            if (!coarse && i % 2 == 0 && hasSpaceForGroove(plated, i)) {
                stations.addAll(List.of(
                        plated.at(station.z() + GROOVE),
                        station.scaled(station.z(), 0.93),
                        plated.at(station.z() - GROOVE)));
                plates.add(-1);
                plates.add(-1);
            } else {
                stations.add(station);
            }
            plates.add(i);
        }
        int count = plated.stations().size() - 1;
        add(name, tier, new Pod(shape.profile(), shape.x(), stations), (segment, band) -> {
            int number = segment < 0 ? -1 : plates.get(segment);
            return number < 0 || number == count
                    ? Skin.of(paints().trim())
                    : plate(
                            number,
                            count,
                            band,
                            shape.profile(),
                            windows,
                            seed.child(16L * number + band).rng());
        });
        return shape;
    }

    /** Adds a wing with an accent on one of its panels. It is paired unless it stands on the centre line. */
    public Wing wing(String name, Assembly.Tier tier, Wing wing, int accentPanel) {
        assembly.add(name, tier, wing.point(0, 0).x != 0, wing.solid(coarse, (panel, band) -> {
            if (panel < 0 || panel == wing.panels() || (band == 2 && panel != accentPanel)) {
                return Skin.of(paints().trim());
            }
            if (panel == accentPanel) {
                return Skin.of(paints().accent());
            }
            return band == 0
                    ? Skin.of(paints().plate())
                    : new Skin(paints().hull(), panel % 2 == 0 ? paints().hull() : paints().plate(), 0.1, 0.025);
        }));
        return wing;
    }

    /** Ends a wing with a stripe and the faction's tip, over so much span. */
    public Wing tipped(Wing wing, double span) {
        return wing.extend(0.35 * span, faction.sweep(), 0.92)
                .bend(faction.tipAngle())
                .extend(0.65 * span, faction.sweep() + 0.3, 0.68);
    }

    private Skin plate(int number, int count, int band, Profile profile, boolean windows, Rng own) {
        boolean accented = switch (faction.livery()) {
            case SPINE -> band == 0;
            case SHOULDERS -> band == 1 && number > 0;
            case BAND -> number == count / 3 || number == count - 2;
            case NOSE -> number <= count / 6;
        };
        Material base = band == profile.bottomBand() ? paints().trim() : accented ? paints().accent() : paints().hull();
        if (windows && band == (profile.bottomBand() + 1) / 2 && own.chance(0.65)) {
            return new Skin(base, paints().window(), 0.4, -0.03);
        }
        if (!own.chance(faction.panelling())) {
            return Skin.of(base);
        }
        return own.chance(0.22)
                ? new Skin(base, paints().trim(), 0.22, -0.06)
                : new Skin(base, accented || own.chance(0.4) ? base : paints().plate(), 0.1, 0.06);
    }

    private static boolean hasSpaceForGroove(Pod pod, int station) {
        List<Pod.Station> all = pod.stations();
        return station > 0
                && station < all.size() - 1
                && Math.min(
                                all.get(station - 1).z() - all.get(station).z(),
                                all.get(station).z() - all.get(station + 1).z())
                        > 6 * GROOVE;
    }
}
