package dev.pcg.level.relief;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Seed;
import dev.pcg.data.DataWriter;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.Stairs;
import dev.pcg.level.layout.TileType;
import dev.pcg.level.layout.Well;
import dev.pcg.level.plan.TileMarker;
import dev.pcg.mesh.Bounds;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * How high the ground and the ceiling of each tile are, in metres. It is drawn from a layout and a seed, and changes
 * nothing about where one can go: each terrace is one step that the walker can climb, all the way round.
 */
public final class Relief {
    /** The most tiers by which a part of a room is raised or sunk. */
    public static final int MOST_TIERS = 2;

    private static final int SMALLEST_VAULT = 45;
    private static final int DEEPEST_INSET = 4;
    private static final double PIT_CHANCE = 0.4;
    /** How often a terrace takes only one end of its room. */
    private static final double END_CHANCE = 0.35;

    private static final double USUAL_RISER = 0.25;
    /** A walker with a lower step than this gets ramps. */
    private static final double LOWEST_RISER = 0.1;

    private static final double RAILING_HEIGHT = 1.1;
    private static final double RAILING_THICKNESS = 0.1;

    /** Tiles from {@code x0, y0} up to {@code x1, y1}, each ring of them a tier further up or down. */
    private record Terrace(int x0, int y0, int x1, int y1, int sign) {
        int tierAt(int x, int y) {
            int inside = 1 + Math.min(Math.min(x - x0, x1 - 1 - x), Math.min(y - y0, y1 - 1 - y));
            return sign * Math.max(0, Math.min(MOST_TIERS, inside));
        }
    }

    private final Layout layout;
    private final ReliefStyle style;
    private final @Nullable Terrace[] terraces;
    private final BitSet tall = new BitSet();
    private final List<Flight> flights = new ArrayList<>();

    public Relief(Layout layout, ReliefStyle style, Seed seed) {
        this(layout, style, seed, seed::child);
    }

    /** With a seed of your choice for each room, by its name. */
    public Relief(Layout layout, ReliefStyle style, Seed seed, Function<String, Seed> seedOfRoom) {
        this.layout = layout;
        this.style = style;
        terraces = new Terrace[layout.rooms().size()];
        BitSet marked = new BitSet();
        for (TileMarker marker : layout.markers()) {
            int room = layout.roomAt(marker.x(), marker.y(), marker.floor());
            if (room != Room.NONE) {
                marked.set(room);
            }
        }
        for (LayoutRoom room : layout.rooms()) {
            Rng rng = seedOfRoom.apply(room.name()).rng();
            tall.set(room.id(), rng.chance(style.vaults()) && room.area() >= SMALLEST_VAULT && isClearAbove(room));
            // A template's floor is the designer's, and what a room is there for belongs on a dais and not in a pit.
            if (style.hasTerraces() && room.label().template() == null && rng.chance(style.terraces())) {
                terraces[room.id()] = terraceIn(room, !marked.get(room.id()) && rng.chance(PIT_CHANCE) ? -1 : 1, rng);
            }
        }
        double riser = Math.min(USUAL_RISER, style.walker().step());
        for (Stairs stairs : layout.stairs()) {
            boolean isRamp =
                    seed.child(flights.size()).rng().chance(style.ramps()) || (float) riser < (float) LOWEST_RISER;
            flights.add(new Flight(
                    box(stairs.x(), stairs.y(), stairs.width(), stairs.height(), stairs.floor(), style.floorHeight()),
                    stairs.up(),
                    isRamp ? 0 : (int) Math.ceil(style.floorHeight() / riser)));
        }
    }

    public ReliefStyle style() {
        return style;
    }

    public float floorHeight() {
        return (float) style.floorHeight();
    }

    /** The floor that a point is on. Sunken ground counts to its own floor, and a flight to the one at its foot. */
    public int floorOf(Vector3fc point) {
        double floor = point.y() / style.floorHeight() + (MOST_TIERS + 0.5) * ReliefStyle.TIER;
        return (int) Math.max(0, Math.min(layout.floors() - 1, floor));
    }

    /** The height of an open tile's ground; on stairs, that of the floor from which they start. */
    public float groundAt(int x, int y, int floor) {
        int level = layout.at(x, y, floor) == TileType.STAIRS_DOWN ? floor - 1 : floor;
        return groundOf(level, tierAt(x, y, floor));
    }

    /** The height of one of a floor's tiers. */
    public float groundOf(int floor, int tier) {
        return (float) (style.floorHeight() * (floor + ReliefStyle.TIER * tier));
    }

    /** The height of the first ceiling above an open tile or a well. */
    public float ceilingAt(int x, int y, int floor) {
        double above = switch (layout.at(x, y, floor)) {
            case FLOOR ->
                layout.at(x, y, floor + 1) == TileType.WELL
                        ? (ceilingAt(x, y, floor + 1) / style.floorHeight() - floor)
                        : heightOf(layout.roomAt(x, y, floor));
            case WELL -> heightOf(galleryOf(x, y, floor));
            case STAIRS_UP -> 1 + ReliefStyle.CORRIDOR;
            default -> ReliefStyle.CORRIDOR;
        };
        return (float) (style.floorHeight() * (floor + above));
    }

    /** The room whose floor a tile of a well is cut in. */
    public int galleryOf(int x, int y, int floor) {
        int rim = x;
        while (layout.at(rim, y, floor) == TileType.WELL) {
            rim--;
        }
        return layout.roomAt(rim, y, floor);
    }

    /** How many tiers a tile is raised, or below 0 sunk. */
    public int tierAt(int x, int y, int floor) {
        int room = layout.roomAt(x, y, floor);
        return room == Room.NONE ? 0 : tierIn(room, x, y);
    }

    /** The same, for a tile that is known to be in a room. */
    public int tierIn(int room, int x, int y) {
        Terrace terrace = terraces[room];
        return terrace == null ? 0 : terrace.tierAt(x, y);
    }

    /** The tier of a room's lowest ground. */
    public int lowestTier(int room) {
        Terrace terrace = terraces[room];
        return terrace == null
                ? 0
                : Math.min(0, terrace.tierAt((terrace.x0 + terrace.x1) / 2, (terrace.y0 + terrace.y1) / 2));
    }

    /** Whether a room's ceiling is as high as a corridor's on the floor above. */
    public boolean isTall(int room) {
        return tall.get(room);
    }

    /** One for each of the layout's stairs, in order. */
    public List<Flight> flights() {
        return Collections.unmodifiableList(flights);
    }

    /** The box that a well's railing runs round, just inside the hole. A walker cannot climb it. */
    public Bounds railingOf(Well well) {
        double height = Math.min(
                Math.max(RAILING_HEIGHT, 2 * style.walker().step()), ReliefStyle.CORRIDOR * style.floorHeight());
        return box(well.x(), well.y(), well.width(), well.height(), well.floor(), height);
    }

    /** The four sides of each well's railing. */
    public List<Bounds> railings() {
        return layout.wells().stream()
                .flatMap(well -> railingSides(well).stream())
                .collect(toReadOnlyList());
    }

    public List<Bounds> railingSides(Well well) {
        Bounds whole = railingOf(well);
        List<Bounds> sides = new ArrayList<>();
        for (Side side : Side.COMPASS) {
            Vector3f min = new Vector3f(whole.min());
            Vector3f max = new Vector3f(whole.max());
            float rim = (side.sign() < 0 ? min : max).get(side.axis());
            (side.sign() < 0 ? max : min).setComponent(side.axis(), rim - side.sign() * railingThickness());
            sides.add(new Bounds(min, max));
        }
        return sides;
    }

    public float railingThickness() {
        return (float) (RAILING_THICKNESS * style.cellSize());
    }

    /** Writes {@code flights}, {@code wells} and {@code terraces} into an open object. */
    public void writeFields(DataWriter out) {
        out.name("flights").list(flights, (flight, list) -> {
            flight.bounds().writeFields(list.beginObject());
            list.name("up")
                    .constant(flight.up())
                    .name("steps")
                    .value(flight.steps())
                    .endObject();
        });
        out.name("wells").list(layout.wells(), (well, list) -> {
            railingOf(well).writeFields(list.beginObject());
            list.name("gallery")
                    .value(well.gallery())
                    .name("below")
                    .value(well.below())
                    .endObject();
        });
        out.name("terraces").beginList();
        for (LayoutRoom room : layout.rooms()) {
            Terrace terrace = terraces[room.id()];
            for (int tier = 0; terrace != null && tier < MOST_TIERS; tier++) {
                int width = terrace.x1 - terrace.x0 - 2 * tier;
                int depth = terrace.y1 - terrace.y0 - 2 * tier;
                if (Math.min(width, depth) > 0) {
                    out.beginObject().name("room").value(room.id());
                    out.name("tiles")
                            .beginList()
                            .value(terrace.x0 + tier)
                            .value(terrace.y0 + tier)
                            .value(width)
                            .value(depth)
                            .endList();
                    out.name("ground")
                            .value(groundAt(terrace.x0 + tier, terrace.y0 + tier, room.floor()))
                            .endObject();
                }
            }
        }
        out.endList();
    }

    /** In floors. */
    private double heightOf(int room) {
        return isTall(room) ? 1 + ReliefStyle.CORRIDOR : ReliefStyle.ROOM;
    }

    private Bounds box(int x, int y, int width, int depth, int floor, double height) {
        double tile = style.cellSize();
        double ground = floor * style.floorHeight();
        return new Bounds(
                new Vector3f((float) (x * tile), (float) ground, (float) (y * tile)),
                new Vector3f((float) ((x + width) * tile), (float) (ground + height), (float) ((y + depth) * tile)));
    }

    private boolean isClearAbove(LayoutRoom room) {
        for (int y = room.y() - 1; y <= room.y() + room.height() && room.floor() + 1 < layout.floors(); y++) {
            for (int x = room.x() - 1; x <= room.x() + room.width(); x++) {
                TileType above = layout.at(x, y, room.floor() + 1);
                if (above != TileType.ROCK && above != TileType.WALL) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The largest rectangle about the room's middle, or toward one end, that has floor all round it. */
    private @Nullable Terrace terraceIn(LayoutRoom room, int sign, Rng rng) {
        int end = rng.chance(END_CHANCE) ? rng.below(2) * 2 - 1 : 0;
        int cutX = room.width() >= room.height() ? end * room.width() / 3 : 0;
        int cutY = room.width() >= room.height() ? 0 : end * room.height() / 3;
        for (int inset = end == 0 ? 2 : 1; inset <= DEEPEST_INSET; inset++) {
            Terrace terrace = new Terrace(
                    room.x() + inset + Math.max(0, cutX),
                    room.y() + inset + Math.max(0, cutY),
                    room.x() + room.width() - inset + Math.min(0, cutX),
                    room.y() + room.height() - inset + Math.min(0, cutY),
                    sign);
            if (terrace.x1 - terrace.x0 < 2 || terrace.y1 - terrace.y0 < 2) {
                return null;
            }
            if (hasFloorAround(terrace, room)) {
                return terrace;
            }
        }
        return null;
    }

    private boolean hasFloorAround(Terrace terrace, LayoutRoom room) {
        for (int y = terrace.y0 - 1; y <= terrace.y1; y++) {
            for (int x = terrace.x0 - 1; x <= terrace.x1; x++) {
                if (layout.at(x, y, room.floor()) != TileType.FLOOR) {
                    return false;
                }
            }
        }
        return layout.roomAt(terrace.x0, terrace.y0, room.floor()) == room.id();
    }
}
