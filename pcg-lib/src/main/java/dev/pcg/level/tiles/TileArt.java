package dev.pcg.level.tiles;

import static dev.pcg.internal.Lists.toReadOnlyList;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pcg.data.Names;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Side;
import dev.pcg.level.grid.TileMap.Square;
import dev.pcg.level.plan.Orientation;
import dev.pcg.level.tiles.StandardTiles.Slot;
import dev.pcg.mesh.Colours;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.function.IntBinaryOperator;
import org.joml.Vector2ic;

/** Paints the standard tiles: sprites from a text file, over any masonry. */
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
    private final List<String> sprites = readSprites();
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

    private static List<String> readSprites() {
        InputStream text = Objects.requireNonNull(TileArt.class.getResourceAsStream("sprites.txt"));
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(text, UTF_8))) {
            return lines.lines().collect(toReadOnlyList());
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    private void paintGround(Slot slot) {
        switch (slot.type()) {
            case "rock" -> fill((x, y) -> StandardPixels.ROCK);
            case "wall", "wall-face" -> {
                if (slot.floorPoints() == StandardTiles.UNLABELLED) {
                    fill(slot.type().equals("wall") ? StandardPixels::plainWall : StandardPixels::plainFace);
                } else {
                    fill((x, y) ->
                            StandardPixels.wall(slot.floorPoints(), slot.look().equals("mossy"), x, y));
                }
            }
            case "pillar", "door-secret" -> fill((x, y) -> StandardPixels.wall(WangScheme.ALL_FLOOR, false, x, y));
            case "corridor", "room", "stairs-up", "stairs-down", "stairs-both" ->
                fill((x, y) -> StandardPixels.floor(slot.type().equals("corridor"), slot.look(), x, y));
            default -> {}
        }
        if (slot.type().startsWith("well")) {
            fill((x, y) -> StandardPixels.well(side -> slot.type().contains(Names.of(side)), x, y));
        }
        for (Side up : Side.COMPASS) {
            boolean leadsUp = slot.type().equals(Autotiler.stairsClass(Square.STAIRS_UP, up));
            if (leadsUp || slot.type().equals(Autotiler.stairsClass(Square.STAIRS_DOWN, up))) {
                fill((x, y) -> StandardPixels.steps(up, leadsUp, x, y));
            }
        }
    }

    private void paintSprites(Slot slot) {
        for (String name : List.of(slot.type(), slot.look())) {
            if (!name.isEmpty() && sprites.contains(name)) {
                stamp(name, WOOD, Orientation.UPRIGHT);
            }
        }
        for (KeyColour key : KeyColour.values()) {
            if (slot.type().endsWith("-" + Names.of(key))) {
                stamp(slot.type().startsWith("lock") ? "door" : "key", key.rgb(), Orientation.UPRIGHT);
            }
        }
        for (Side front : Side.COMPASS) {
            if (slot.type().equals("door-one-way-" + Names.of(front))) {
                stamp("door", WOOD, Orientation.UPRIGHT);
                stamp("arrow", WOOD, Orientation.ALL.get(front.ordinal()));
            }
        }
    }

    private void fill(IntBinaryOperator colour) {
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                set(x, y, colour.applyAsInt(x, y));
            }
        }
    }

    private void stamp(String sprite, int tint, Orientation orientation) {
        int first = sprites.indexOf(sprite) + 1;
        int rows = 0;
        while (first + rows < sprites.size() && !sprites.get(first + rows).isEmpty()) {
            rows++;
        }
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < SIZE; x++) {
                char letter = sprites.get(first + y).charAt(x);
                if (letter != '.') {
                    int colour = letter == '*'
                            ? tint
                            : letter == '+' ? Colours.shade(tint, 0.65) : COLOURS[LETTERS.indexOf(letter)];
                    Vector2ic at = orientation.apply(x, y + (SIZE - rows) / 2, SIZE, SIZE);
                    set(at.x(), at.y(), colour);
                }
            }
        }
    }

    private void set(int x, int y, int rgb) {
        pixels[corner + y * COLUMNS * SIZE + x] = OPAQUE | rgb;
    }
}
