package dev.pcg.level.tiles;

import dev.pcg.data.Names;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Side;
import dev.pcg.level.grid.TileMap.Square;
import dev.pcg.level.plan.Orientation;
import dev.pcg.level.tiles.StandardTiles.Slot;
import dev.pcg.mesh.Colours;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntBinaryOperator;
import org.joml.Vector2ic;

/** Paints the standard tiles: sprites over any masonry. */
final class TileArt {
    private static final int SIZE = StandardTiles.SIZE;
    private static final int COLUMNS = StandardTiles.COLUMNS;
    private static final String LETTERS = "owlgbcyrmnep";
    private static final int[] COLOURS = {
        0x14121C, 0xF2F2F0, 0xB4BAC6, 0x767D8E, 0x3B6FD4, 0x72D8F0, 0xF5CD4B, 0xE0473F, 0x96283A, 0xB5743C, 0x7C4A2B,
        0xB478F0
    };
    private static final int WOOD = 0x9C6B3F;
    private static final int OPAQUE = 0xFF000000;

    private final int[] pixels;
    private final Map<String, List<String>> sprites = TileSprites.rowsByName();

    /** The pixel at which the tile that is being painted starts. */
    private int corner;

    private TileArt(int rows) {
        pixels = new int[SIZE * COLUMNS * SIZE * rows];
    }

    static int[] paint(List<Slot> slots, int rows) {
        TileArt art = new TileArt(rows);
        for (int tile = 0; tile < slots.size(); tile++) {
            art.corner = SIZE * (tile / COLUMNS * COLUMNS * SIZE + tile % COLUMNS);
            art.paintGround(slots.get(tile));
            art.paintSprites(slots.get(tile));
        }
        return art.pixels;
    }

    private void paintGround(Slot slot) {
        switch (slot.type()) {
            case "rock" -> fill((x, y) -> StandardPixels.ROCK);
            case "wall", "wall-face" -> {
                if (slot.floorPoints() == StandardTiles.UNLABELLED) {
                    fill(slot.type().equals("wall") ? StandardPixels::plainWall : StandardPixels::plainFace);
                } else {
                    paintWall(slot.floorPoints(), slot.look().equals("mossy"));
                }
            }
            case "pillar", "door-secret" -> paintWall(WangScheme.ALL_FLOOR, false);
            case "corridor", "room", "stairs-up", "stairs-down", "stairs-both" ->
                fill((x, y) -> StandardPixels.floor(slot.type().equals("corridor"), slot.look(), x, y));
            default -> {}
        }
        if (slot.type().startsWith("well")) {
            Side[] rails = Side.COMPASS.stream()
                    .filter(side -> slot.type().contains(Names.of(side)))
                    .toArray(Side[]::new);
            fill((x, y) -> StandardPixels.well(rails, x, y));
        }
        if (slot.type().startsWith("stairs-")) {
            paintSteps(slot);
        }
    }

    private void paintWall(int floorPoints, boolean isMossy) {
        WallShape shape = new WallShape(floorPoints);
        fill((x, y) -> StandardPixels.wall(shape, isMossy, x, y));
    }

    private void paintSteps(Slot slot) {
        for (Side up : Side.COMPASS) {
            boolean leadsUp = slot.type().equals(Autotiler.stairsClass(Square.STAIRS_UP, up));
            if (leadsUp || slot.type().equals(Autotiler.stairsClass(Square.STAIRS_DOWN, up))) {
                fill((x, y) -> StandardPixels.steps(up, leadsUp, x, y));
            }
        }
    }

    private void paintSprites(Slot slot) {
        for (String name : List.of(slot.type(), slot.look())) {
            if (sprites.containsKey(name)) {
                stamp(name, WOOD, Orientation.UPRIGHT);
            }
        }
        boolean isLock = slot.type().startsWith("lock-");
        if (isLock || slot.type().startsWith("key-")) {
            KeyColour key = lastWordOf(slot, List.of(KeyColour.values()));
            stamp(isLock ? "door" : "key", key.rgb(), Orientation.UPRIGHT);
        }
        if (slot.type().startsWith("door-one-way-")) {
            stamp("door", WOOD, Orientation.UPRIGHT);
            stamp(
                    "arrow",
                    WOOD,
                    Orientation.ALL.get(lastWordOf(slot, Side.COMPASS).ordinal()));
        }
    }

    private static <T extends Enum<T>> T lastWordOf(Slot slot, List<T> choices) {
        return Names.find("word", slot.type().substring(slot.type().lastIndexOf('-') + 1), choices, Names::of);
    }

    private void fill(IntBinaryOperator colour) {
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                set(x, y, colour.applyAsInt(x, y));
            }
        }
    }

    private void stamp(String sprite, int tint, Orientation orientation) {
        List<String> rows = Objects.requireNonNull(sprites.get(sprite));
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < SIZE; x++) {
                char letter = rows.get(y).charAt(x);
                if (letter != '.') {
                    int colour = letter == '*'
                            ? tint
                            : letter == '+' ? Colours.shade(tint, 0.65) : COLOURS[LETTERS.indexOf(letter)];
                    Vector2ic at = orientation.apply(x, y + (SIZE - rows.size()) / 2, SIZE, SIZE);
                    set(at.x(), at.y(), colour);
                }
            }
        }
    }

    private void set(int x, int y, int rgb) {
        pixels[corner + y * COLUMNS * SIZE + x] = OPAQUE | rgb;
    }
}
