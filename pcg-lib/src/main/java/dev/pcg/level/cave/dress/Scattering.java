package dev.pcg.level.cave.dress;

import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.rock.Grain;
import dev.pcg.level.theme.Prop;
import dev.pcg.level.theme.RockFace;
import dev.pcg.level.theme.RockProp;
import dev.pcg.level.theme.RockStyle;
import dev.pcg.param.Values;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** Strews a theme's props over a section, in patches. */
final class Scattering {
    /** Patches are this many times finer than the rock's swells. */
    private static final double PATCH_FINENESS = 1.3;

    private static final double SIZE_SPREAD = 0.62;
    private static final double SMALLER_IN_TUNNELS = 0.6;
    private static final double CRYSTALS_OF_A_GEODE = 13;

    private final Stage stage;
    private final Rng rng;
    private final List<Planting> plantings = new ArrayList<>();

    private Scattering(Stage stage, Rng rng) {
        this.stage = stage;
        this.rng = rng;
    }

    static List<Planting> of(Stage stage, RockStyle style, Rng rng) {
        Scattering scattering = new Scattering(stage, rng);
        if (stage.is(ChamberKind.GEODE)) {
            for (RockFace face : List.of(RockFace.FLOOR, RockFace.WALL, RockFace.CEILING)) {
                scattering.strew(Prop.CRYSTALS, face, 1.7, CRYSTALS_OF_A_GEODE, 0.4);
            }
            return scattering.plantings;
        }
        for (Values<RockProp> kind : style.get(RockStyle.SCATTER)) {
            scattering.strew(
                    kind.get(RockProp.PROP),
                    kind.get(RockProp.ON),
                    kind.get(RockProp.SIZE),
                    kind.get(RockProp.DENSITY),
                    kind.get(RockProp.CLUMPING));
        }
        return scattering.plantings;
    }

    private void strew(Prop prop, RockFace face, double size, double density, double clumping) {
        if (face == RockFace.HALL && !stage.is(ChamberKind.HALL)) {
            return;
        }
        Grain grain = stage.rock().field().grain();
        double shift = 1000.0 * prop.name().length();
        boolean isMade = face == RockFace.HALL || prop.mount() == Prop.Mount.WALL;
        // Patches take in about a third of the surface.
        for (double tries = stage.area() * density / 100 * (1 + 2 * clumping); tries > rng.nextDouble(); tries--) {
            Stage.Spot spot = stage.anySpot(rng);
            Vector3d place = new Vector3d(spot.point()).mul(PATCH_FINENESS);
            double richness = Math.max(0, Math.min(1, 0.3 + 3 * grain.swell(place.x + shift, place.y, place.z)));
            if (rng.chance(1 - clumping * (1 - richness))) {
                double growth = rng.nextDouble() * rng.nextDouble() * (1.5 + richness) - 0.5;
                double scale = isMade
                        ? size
                        : size * (1 + SIZE_SPREAD * growth) * (stage.chamber().isPresent() ? 1 : SMALLER_IN_TUNNELS);
                Planting.at(spot, prop, face, scale, stage, rng).ifPresent(planting -> {
                    plantings.add(planting);
                    if (isMade) {
                        planting.claim(stage);
                    }
                });
            }
        }
    }
}
