package dev.pcg.level.dungeon.built;

import static dev.pcg.level.dungeon.built.FloorOutline.line;
import static dev.pcg.level.nav.NavMesh.NONE;

import dev.pcg.level.Door;
import dev.pcg.level.Side;
import dev.pcg.level.layout.Doorway;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.layout.Stairs;
import dev.pcg.level.nav.NavMesh;
import dev.pcg.level.nav.NavMeshBuilder;
import dev.pcg.level.nav.polygon.Contours;
import dev.pcg.level.nav.polygon.ConvexPartition;
import dev.pcg.level.relief.Relief;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Makes the navigation mesh of a layout. Level ground is cut into convex polygons, and a doorway or a flight is one
 * rectangle. The step of a terrace is a slope one radius wide on its lower side, so that the mesh has no break in it.
 */
public final class TileNavMesh {
    private static final int UNITS_IN_A_METRE = 1000;
    /** Keeps a radius of whole units from being rounded up for the error in its float. */
    private static final double UNIT_SLACK = 0.001;

    /** A rectangle of tiles, from {@code x0, y0} up to {@code x1, y1}. */
    private record Tiles(int x0, int y0, int x1, int y1) {
        /** The lines through one of its corners, counter-clockwise from the north-west, so many radii outside it. */
        int column(int corner, int radii) {
            return corner < 2 ? line(x0, -radii) : line(x1, radii);
        }

        int row(int corner, int radii) {
            return corner % 3 == 0 ? line(y0, -radii) : line(y1, radii);
        }
    }

    private record Terrace(LayoutRoom room, List<Tiles> tiers, boolean isRaised) {}

    private final Layout layout;
    private final Relief relief;
    private final NavMeshBuilder mesh;
    private final double unitsInATile;
    private final double unitsInARadius;
    /** A cut at 45 degrees that ends so far from the walls is more than a radius from a post. */
    private final double unitsInACut;

    private final List<FloorOutline> outlines = new ArrayList<>();
    private final int[] firstVertexOfFloor;

    private TileNavMesh(Layout layout, Relief relief, List<Door> doors) {
        this.layout = layout;
        this.relief = relief;
        mesh = NavMesh.builder(relief.style().walker(), doors);
        double tile = relief.style().cellSize();
        unitsInATile = Math.ceil(UNITS_IN_A_METRE * tile - UNIT_SLACK);
        unitsInARadius = Math.ceil(relief.style().walker().radius() / tile * unitsInATile - UNIT_SLACK);
        unitsInACut = Math.ceil(2 * TileCavity.POST * unitsInATile + unitsInARadius / 2);
        firstVertexOfFloor = new int[layout.floors() + 1];
    }

    /** The doors are those of the layout's doorways, in their order. */
    public static NavMesh of(Layout layout, Relief relief, List<Door> doors) {
        TileNavMesh tiles = new TileNavMesh(layout, relief, doors);
        List<Terrace> terraces = tiles.findTerraces();
        for (int floor = 0; floor < layout.floors(); floor++) {
            tiles.addLevelGround(floor, terraces);
        }
        terraces.forEach(tiles::addTerrace);
        for (int door = 0; door < doors.size(); door++) {
            tiles.addDoorway(door);
        }
        layout.stairs().forEach(tiles::addFlight);
        return tiles.mesh.build();
    }

    private List<Terrace> findTerraces() {
        List<Terrace> terraces = new ArrayList<>();
        for (LayoutRoom room : layout.rooms()) {
            List<Tiles> tiers = new ArrayList<>();
            for (int y = room.y(); y < room.y() + room.height(); y++) {
                for (int x = room.x(); x < room.x() + room.width(); x++) {
                    // The first tile of each tier is its north-west corner, and the last its south-east one.
                    int tier = Math.abs(relief.tierIn(room.id(), x, y));
                    if (tier > tiers.size()) {
                        tiers.add(new Tiles(x, y, x + 1, y + 1));
                    } else if (tier > 0) {
                        Tiles known = tiers.get(tier - 1);
                        tiers.set(tier - 1, new Tiles(known.x0, known.y0, x + 1, y + 1));
                    }
                }
            }
            if (!tiers.isEmpty()) {
                terraces.add(new Terrace(room, tiers, relief.lowestTier(room.id()) == 0));
            }
        }
        return terraces;
    }

    private void addLevelGround(int floor, List<Terrace> terraces) {
        FloorOutline outline = new FloorOutline(layout, floor);
        for (Terrace terrace : terraces) {
            if (terrace.room.floor() == floor) {
                Tiles whole = terrace.tiers.get(0);
                outline.leaveOut(whole.x0, whole.y0, whole.x1, whole.y1, terrace.isRaised);
            }
        }
        outline.trace();
        outlines.add(outline);
        double[] x = new double[outline.size()];
        double[] z = new double[outline.size()];
        for (int corner = 0; corner < outline.size(); corner++) {
            x[corner] = units(outline.column(corner));
            z[corner] = units(outline.row(corner));
            vertex(outline.column(corner), (float) (floor * relief.style().floorHeight()), outline.row(corner));
        }
        firstVertexOfFloor[floor + 1] = firstVertexOfFloor[floor] + outline.size();
        for (int[] corners : ConvexPartition.of(new Contours(x, z, outline.neighbours()), NavMesh.MOST_CORNERS)) {
            int room = layout.roomAt(
                    FloorOutline.tileOf(outline.column(corners[0])),
                    FloorOutline.tileOf(outline.row(corners[0])),
                    floor);
            Arrays.setAll(corners, i -> firstVertexOfFloor[floor] + corners[i]);
            mesh.polygon(room, NONE, corners);
        }
    }

    private void addTerrace(Terrace terrace) {
        int room = terrace.room.id();
        int floor = terrace.room.floor();
        int outside = terrace.isRaised ? 1 : 0;
        int[] ring = new int[4];
        Tiles whole = terrace.tiers.get(0);
        Arrays.setAll(ring, corner -> vertexAt(whole.column(corner, outside), whole.row(corner, outside), floor));
        for (int i = 0; i < terrace.tiers.size(); i++) {
            Tiles tier = terrace.tiers.get(i);
            if (i > 0) {
                addRing(room, ring, tier, outside, relief.groundAt(tier.x0 - 1, tier.y0, floor));
            }
            addRing(room, ring, tier, outside - 1, relief.groundAt(tier.x0, tier.y0, floor));
        }
        mesh.polygon(room, NONE, ring);
    }

    /** Joins four vertices to a rectangle within them, whose vertices then take their places. */
    private void addRing(int room, int[] ring, Tiles tiles, int radii, float height) {
        int[] outer = ring.clone();
        Arrays.setAll(ring, corner -> vertex(tiles.column(corner, radii), height, tiles.row(corner, radii)));
        for (int corner = 0; corner < 4; corner++) {
            mesh.polygon(room, NONE, outer[corner], outer[(corner + 1) % 4], ring[(corner + 1) % 4], ring[corner]);
        }
    }

    private void addDoorway(int index) {
        Doorway door = layout.doorways().get(index);
        int east = door.runsEast() ? door.width() : 1;
        Tiles tiles = new Tiles(door.x(), door.y(), door.x() + east, door.y() + door.width() + 1 - east);
        addPassage(tiles, door.facing(), 1, door.floor(), door.floor(), index);
    }

    private void addFlight(Stairs stairs) {
        Tiles tiles = new Tiles(stairs.x(), stairs.y(), stairs.x() + stairs.width(), stairs.y() + stairs.height());
        addPassage(tiles, stairs.up(), 0, stairs.floor(), stairs.floor() + 1, NONE);
    }

    /** A rectangle with walls at its sides, that ends so many radii beyond its tiles. */
    private void addPassage(Tiles tiles, Side way, int radii, int floorBehind, int floorAhead, int door) {
        boolean runsEast = way.axis() == 0;
        int[] corners = new int[4];
        for (int corner = 0; corner < 4; corner++) {
            boolean isFar = runsEast ? corner >= 2 : corner % 3 != 0;
            corners[corner] = vertexAt(
                    tiles.column(corner, runsEast ? radii : -1),
                    tiles.row(corner, runsEast ? -1 : radii),
                    isFar == (way.sign() > 0) ? floorAhead : floorBehind);
        }
        mesh.polygon(NONE, door, corners);
    }

    private int vertexAt(int column, int row, int floor) {
        return firstVertexOfFloor[floor] + outlines.get(floor).cornerAt(column, row);
    }

    private int vertex(int column, float height, int row) {
        double unit = relief.style().cellSize() / unitsInATile;
        return mesh.vertex((float) (units(column) * unit), height, (float) (units(row) * unit));
    }

    private double units(int line) {
        int offset = FloorOutline.offsetOf(line);
        double fromEdge = Math.abs(offset) == 2 ? unitsInACut : unitsInARadius;
        return FloorOutline.edgeOf(line) * unitsInATile + Integer.signum(offset) * fromEdge;
    }
}
