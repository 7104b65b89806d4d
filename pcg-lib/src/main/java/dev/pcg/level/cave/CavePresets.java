package dev.pcg.level.cave;

import static dev.pcg.level.cave.chamber.ChamberKind.ARCHES;
import static dev.pcg.level.cave.chamber.ChamberKind.BRIDGE;
import static dev.pcg.level.cave.chamber.ChamberKind.CHASM;
import static dev.pcg.level.cave.chamber.ChamberKind.DOME;
import static dev.pcg.level.cave.chamber.ChamberKind.GALLERY;
import static dev.pcg.level.cave.chamber.ChamberKind.GEODE;
import static dev.pcg.level.cave.chamber.ChamberKind.HALL;
import static dev.pcg.level.cave.chamber.ChamberKind.PILLARS;
import static dev.pcg.level.cave.chamber.ChamberKind.POOL;
import static dev.pcg.level.cave.chamber.ChamberKind.SHAFT;
import static dev.pcg.level.cave.chamber.ChamberKind.TERRACES;

import dev.pcg.level.cave.chamber.Landmark;
import dev.pcg.level.theme.Theme;
import dev.pcg.param.IntRange;
import dev.pcg.param.Preset;
import java.util.ArrayList;
import java.util.List;

/** The presets of {@link Cave}. Each has the theme of its own name. */
final class CavePresets {
    private CavePresets() {}

    static List<Preset<CaveLevel>> all() {
        return List.of(
                themed("limestone", "Banded rock with dripstone and still pools; the same as no preset"),
                themed("crystal", "Sharp, broken rock, with geodes and glowing crystals")
                        .with(Cave.CHAMBERS, List.of(GEODE, GEODE, DOME, CHASM, SHAFT, ARCHES, BRIDGE, PILLARS))
                        .with(Cave.LANDMARKS, landmarksBut(Landmark.CASCADE))
                        .with(Cave.ROUGHNESS, 0.85)
                        .with(Cave.STRATA, 0.2)
                        .with(Cave.STEEPNESS, 0.7),
                themed("lava", "Wide tubes in basalt, and bridges over molten rock")
                        .with(Cave.CHAMBERS, List.of(BRIDGE, CHASM, POOL, GALLERY, SHAFT, TERRACES, ARCHES, POOL))
                        .with(Cave.TUNNEL_WIDTH, 6.8)
                        .with(Cave.ROUGHNESS, 0.7)
                        .with(Cave.STRATA, 0.45)
                        .with(Cave.STEEPNESS, 0.35),
                themed("ice", "Smooth, steep meltwater tunnels, crevasses and icicles")
                        .with(Cave.CHAMBERS, List.of(CHASM, SHAFT, DOME, ARCHES, PILLARS, POOL, BRIDGE, TERRACES))
                        .with(Cave.ROUGHNESS, 0.5)
                        .with(Cave.STRATA, 0.35)
                        .with(Cave.WINDING, 0.9)
                        .with(Cave.STEEPNESS, 0.8),
                themed("mine", "Built rooms and timbered tunnels, with the caves that the miners broke into")
                        .with(Cave.CHAMBERS, List.of(HALL, HALL, HALL, HALL, SHAFT, PILLARS, TERRACES, CHASM, GALLERY))
                        .with(Cave.TUNNEL_WIDTH, 5.4)
                        .with(Cave.WINDING, 0.35)
                        .with(Cave.ROUGHNESS, 0.6)
                        .with(Cave.STRATA, 0.4)
                        .with(Cave.STEEPNESS, 0.15),
                themed("grotto", "A damp, green cave with glowing fungi, which a walker can finish")
                        .with(Cave.TRAVEL, Travel.WALKING)
                        .with(Cave.LANDMARKS, landmarksBut(Landmark.CRYSTAL))
                        .with(Cave.CHAMBERS, List.of(DOME, POOL, GALLERY, ARCHES, BRIDGE, PILLARS, TERRACES, CHASM))
                        .with(Cave.CHAMBER_SIZE, IntRange.of(16, 24))
                        .with(Cave.TUNNEL_WIDTH, 5.4)
                        .with(Cave.STRATA, 0.5));
    }

    static List<Landmark> landmarksBut(Landmark unwanted) {
        List<Landmark> all = new ArrayList<>(List.of(Landmark.values()));
        all.remove(unwanted);
        return List.copyOf(all);
    }

    private static Preset<CaveLevel> themed(String name, String help) {
        return Preset.<CaveLevel>of(name, help).with(Cave.THEME, Theme.named(name));
    }
}
