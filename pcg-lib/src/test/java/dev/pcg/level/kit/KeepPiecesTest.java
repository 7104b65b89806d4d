package dev.pcg.level.kit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The pieces of samples/kits/keep are what this makes. With {@code -Dkit.write} it writes them. */
class KeepPiecesTest {
    static final Path FOLDER = Path.of("../samples/kits/keep");

    private static final int STONE = 0xA39A8B;
    private static final int MOSS = 0x7F9468;
    private static final int DRESSED = 0x7D786F;
    private static final int MORTAR = 0x4A463F;
    private static final int PAVING = 0x7A7F86;
    private static final int WOOD = 0x8A5B36;
    private static final int DARK_WOOD = 0x553822;
    private static final int IRON = 0x35373C;
    private static final int GOLD = 0xE2B13C;
    private static final int CLOTH = 0x9C2F35;

    @Test
    void theSampleKitIsUpToDate() throws IOException {
        for (Carver piece : Stream.concat(building(), things()).toList()) {
            Path file = FOLDER.resolve(piece.file());
            if (System.getProperty("kit.write") != null) {
                Files.write(file, piece.glb());
            }
            assertArrayEquals(piece.glb(), Files.readAllBytes(file), file + " is out of date; run with -Dkit.write");
        }
    }

    private static Stream<Carver> building() {
        return Stream.of(
                bed("floor", 1)
                        .flagstone(PAVING, -1, 0.2, -1, 0)
                        .flagstone(PAVING, 0.2, 1, -1, 0)
                        .flagstone(PAVING, -1, -0.3, 0, 1)
                        .flagstone(PAVING, -0.3, 1, 0, 1),
                bed("floor_large", 2)
                        .flagstone(PAVING, -2, 0.9, -2, -0.9)
                        .flagstone(PAVING, 0.9, 2, -2, 0.9)
                        .flagstone(PAVING, -0.9, 2, 0.9, 2)
                        .flagstone(PAVING, -2, -0.9, -0.9, 2)
                        .flagstone(DRESSED, -0.9, 0.9, -0.9, 0.9),
                bed("floor_chequered", 1)
                        .flagstone(STONE, -1, 0, -1, 0)
                        .flagstone(CLOTH, 0, 1, -1, 0)
                        .flagstone(CLOTH, -1, 0, 0, 1)
                        .flagstone(STONE, 0, 1, 0, 1),
                new Carver("ceiling").box(WOOD, -1, 1, 0, 0.08, -1, 1).box(DARK_WOOD, -1, 1, -0.16, 0, -0.12, 0.12),
                wall("wall", STONE),
                wall("wall_mossy", MOSS),
                new Carver("corner").turned(DRESSED, 4, 0, 0, 0.4, 0.4, 0.4, 0.55, 0.32, 3.3, 0.32, 3.5, 0.4, 4, 0.4),
                new Carver("pillar")
                        .turned(DRESSED, 4, 0, 0, 1, 0.35, 1, 0.5, 0.9)
                        .turned(STONE, 8, 0, 0.5, 0.88, 3.4, 0.82)
                        .turned(DRESSED, 4, 0, 3.4, 0.86, 3.7, 1, 4, 1),
                new Carver("doorway")
                        .box(DRESSED, -1.1, -0.75, 0, 2, -0.3, 0.3)
                        .box(DRESSED, 0.75, 1.1, 0, 2, -0.3, 0.3)
                        .extruded(STONE, -0.26, 0.26, -1.1, 2, -0.75, 2, -0.3, 2.45, -0.3, 3, -1.1, 3)
                        .extruded(STONE, -0.26, 0.26, 0.75, 2, 1.1, 2, 1.1, 3, 0.3, 3, 0.3, 2.45)
                        .box(DRESSED, -0.3, 0.3, 2.45, 3, -0.3, 0.3),
                door(),
                stairs(),
                new Carver("railing")
                        .box(WOOD, -1, 1, 0.96, 1.1, -0.1, 0.1)
                        .box(DARK_WOOD, -1, 1, 0, 0.12, -0.08, 0.08)
                        .box(DARK_WOOD, -0.72, -0.61, 0.12, 0.96, -0.05, 0.05)
                        .box(DARK_WOOD, -0.055, 0.055, 0.12, 0.96, -0.05, 0.05)
                        .box(DARK_WOOD, 0.61, 0.72, 0.12, 0.96, -0.05, 0.05));
    }

    private static Stream<Carver> things() {
        return Stream.of(
                new Carver("torch")
                        .box(IRON, -0.08, 0.08, 0.05, 0.35, 0, 0.04)
                        .box(IRON, -0.025, 0.025, 0.18, 0.23, 0.04, 0.2)
                        .turned(DARK_WOOD, 4, 0.22, 0, 0.025, 0.4, 0.06)
                        .glowing(0xFF9A30)
                        .turned(0xFFC060, 4, 0.22, 0.4, 0.05, 0.48, 0.08, 0.7, 0.005),
                new Carver("banner")
                        .box(DARK_WOOD, -0.55, 0.55, 1.7, 1.78, 0.1, 0.2)
                        .extruded(CLOTH, 0.12, 0.14, -0.45, 0.3, 0, 0, 0.45, 0.3, 0.45, 1.7, -0.45, 1.7)
                        .extruded(GOLD, 0.14, 0.155, 0, 0.65, 0.22, 1, 0, 1.35, -0.22, 1),
                new Carver("barrel")
                        .turned(WOOD, 8, 0, 0, 0.33, 0.35, 0.42, 0.7, 0.42, 1.05, 0.33)
                        .turned(IRON, 8, 0, 0.47, 0.44, 0.58, 0.44),
                new Carver("crate")
                        .turned(DARK_WOOD, 4, 0, 0, 0.48, 0.14, 0.48)
                        .turned(WOOD, 4, 0, 0.14, 0.44, 0.76, 0.44)
                        .turned(DARK_WOOD, 4, 0, 0.76, 0.48, 0.9, 0.48),
                new Carver("chest")
                        .box(WOOD, -0.5, 0.5, 0, 0.42, -0.32, 0.32)
                        .box(GOLD, -0.53, 0.53, 0.42, 0.48, -0.35, 0.35)
                        .box(DARK_WOOD, -0.5, 0.5, 0.48, 0.68, -0.32, 0.32)
                        .box(GOLD, -0.07, 0.07, 0.26, 0.42, 0.32, 0.37),
                new Carver("key")
                        .extruded(GOLD, -0.03, 0.03, 0, 1.3, 0.14, 1.44, 0, 1.58, -0.14, 1.44)
                        .box(GOLD, -0.025, 0.025, 0.9, 1.34, -0.02, 0.02)
                        .box(GOLD, 0.025, 0.15, 0.92, 1.04, -0.02, 0.02),
                new Carver("crystal")
                        .glowing(0x3FA8E0)
                        .extruded(0x8FE0FF, 0, 0.16, 0, -0.3, 0.13, 0, 0, 0.36, -0.13, 0),
                new Carver("exit")
                        .turned(DRESSED, 8, 0, 0, 0.85, 0.08, 0.78)
                        .glowing(0x45D06B)
                        .turned(0x9FFFC0, 8, 0, 0.08, 0.55, 0.1, 0.55));
    }

    private static Carver bed(String name, double half) {
        return new Carver(name).box(MORTAR, -half, half, -0.08, -0.03, -half, half);
    }

    /** Running bond between a plinth and a cornice, with its lowest courses in a colour of their own. */
    private static Carver wall(String name, int low) {
        Carver wall = new Carver(name)
                .box(MORTAR, -1, 1, 0, 4, -0.3, 0)
                .moulding(DRESSED, 0, 0.15, 0.5, 0.02)
                .moulding(DRESSED, 3.6, 0.02, 4, 0.15);
        double course = 3.1 / 5;
        for (int row = 0; row < 5; row++) {
            double[] joints = row % 2 == 0 ? new double[] {-1, -0.25, 1} : new double[] {-1, 0.3, 1};
            for (int i = 1; i < joints.length; i++) {
                wall.brick(
                        row + i < 4 ? low : STONE,
                        joints[i - 1],
                        joints[i],
                        0.5 + row * course,
                        0.5 + (row + 1) * course);
            }
        }
        return wall;
    }

    private static Carver door() {
        Carver door = new Carver("door");
        for (int plank = 0; plank < 4; plank++) {
            door.box(door.mottled(WOOD), plank * 0.375, (plank + 1) * 0.375, 0, 2.45, -0.05, 0.05);
        }
        return door.box(IRON, 0.01, 1.49, 0.45, 0.6, -0.07, 0.07).box(IRON, 0.01, 1.49, 1.7, 1.85, -0.07, 0.07);
    }

    private static Carver stairs() {
        Carver stairs = new Carver("stairs");
        for (int step = 0; step < 4; step++) {
            stairs.box(stairs.mottled(STONE), -1, 1, step * 0.25, (step + 1) * 0.25, -(step + 1) * 0.5, -step * 0.5);
        }
        return stairs;
    }
}
