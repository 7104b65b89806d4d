package dev.pcg.level.built;

import dev.pcg.level.Side;
import dev.pcg.level.built.LevelShell.Node;
import dev.pcg.level.theme.Arch;
import dev.pcg.level.theme.BuiltStyle;
import dev.pcg.random.Rng;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Divides dressed walls into bays and tiers, and sinks alcoves and windows into them. */
final class WallBays {
    // In the theme's metres.
    private static final double BLIND_DEPTH = 0.22;
    private static final double WIDEST_ROUND_ALCOVE = 2.3;
    private static final double WIDEST_ROUND_WINDOW = 1.1;

    /** A bay that is less than this share of a whole one has no alcove. */
    private static final double NARROWEST_BAY = 0.45;
    /** The share of the bays in passages that have one. Shafts have twice as many, for their lamps. */
    private static final double PASSAGE_ALCOVES = 0.2;

    private final SectionSite site;
    private final DressedShell shell;
    private final Rng rng;

    WallBays(SectionSite site, DressedShell shell) {
        this.site = site;
        this.shell = shell;
        rng = site.rng("alcoves");
    }

    void add(Panel panel) {
        Area area = panel.area();
        double rim = DressedShell.RIM * site.unit;
        if (area.width() < DressedShell.NARROWEST_RECESS * site.unit) {
            shell.addFlat(panel, "wall");
            return;
        }
        double[] us = DressedShell.drawnIn(site.bays(panel), rim);
        double[] vs = DressedShell.drawnIn(site.bays(Side.UP, area.v0(), area.v1(), site.unit), rim);
        Node[][] grid = shell.grid(panel, us, vs);
        site.batch.slot("wall");
        shell.stitch(panel, grid);
        for (int column = 0; column + 1 < us.length; column++) {
            for (int row = 0; row + 1 < vs.length; row++) {
                double foot = row == 0 && site.hasFoot(panel) ? Trims.skirtingHeight(site) : 0.3 * site.unit;
                double head = row + 2 == vs.length && site.hasHead(panel) ? Trims.corniceHeight(site) : 0.2 * site.unit;
                double side = site.length(BuiltStyle.RIB_WIDTH) / 2 + 0.12 * site.unit;
                Area opening = new Area(
                        us[column] + side,
                        vs[row] + Math.max(0.3 * rim, foot - rim / 2),
                        us[column + 1] - side,
                        vs[row + 1] - Math.max(0.3 * rim, head - rim / 2));
                boolean isLowest = row == 0 && site.hasFoot(panel);
                // Counted from the nearer end, so that a wall is symmetrical.
                boolean isOdd = Math.min(column, us.length - 2 - column) % 2 == (us.length / 2 + 1) % 2;
                addBay(panel, grid, column, row, opening, isLowest, isOdd);
            }
        }
    }

    private void addBay(Panel panel, Node[][] grid, int column, int row, Area room, boolean isLowest, boolean isOdd) {
        Arch shape = site.style(BuiltStyle.ALCOVES);
        boolean isWindow = !isLowest && site.isRoom && site.hasSlot("window") && row + 2 == grid[0].length;
        double widest = shape != Arch.ROUND
                ? room.width()
                : Math.min((isLowest ? WIDEST_ROUND_ALCOVE : WIDEST_ROUND_WINDOW) * site.unit, room.height());
        double margin = !isWindow ? 0 : (shape == Arch.ROUND ? 0.1 : 0.3) * room.height();
        Area opening = room.inset(Math.max(0, room.width() - widest) / 2, margin);
        boolean fits = Math.min(opening.width(), opening.height()) >= DressedShell.NARROWEST_RECESS * site.unit;
        boolean isSunk = site.isRoom
                ? ((isWindow || isLowest) ? isOdd : isOdd == (row % 2 == 0))
                        && room.width() > NARROWEST_BAY * site.bay()
                : rng.chance(PASSAGE_ALCOVES * (isLowest ? 1 : 2));
        boolean holdsProp = isLowest
                && !site.style(BuiltStyle.ALCOVE_PROPS).isEmpty()
                && rng.chance(site.style(BuiltStyle.CLUTTER));
        double deep = site.length(BuiltStyle.ALCOVE_DEPTH);
        double depth = fits && isSunk && shape != Arch.NONE
                ? shell.depthFor(panel, opening, holdsProp ? deep : Math.min(deep, BLIND_DEPTH * site.unit))
                : 0;
        if (depth == 0) {
            site.batch.slot("wall");
            shell.quad(panel, grid, column, row);
        } else {
            double least = Math.min(opening.width(), opening.height());
            double cut = shape == Arch.ROUND ? DressedShell.ROUND_SHARE * opening.width() : 0.18 * least;
            List<Vector2d> outline = ArchProfile.arch(shape, opening, cut, cut, holdsProp && site.isRoom ? 3 : 2);
            shell.addRecess(
                    panel, grid, column, row, outline, depth, isWindow ? "window" : site.slot("alcove", "wall"));
        }
        if (!fits || (isWindow && depth > 0)) {
            return;
        }
        double reach = depth + site.gauge.proud();
        if (holdsProp && depth > 1.5 * BLIND_DEPTH * site.unit) {
            Vector3d sill = panel.point(opening.middleU(), opening.v0(), -depth);
            site.spots.add(
                    new Spot(Spot.Kind.ALCOVE, sill, panel.normal(), opening.width(), 0.93 * opening.height(), reach));
        } else {
            Vector3d middle = panel.point(opening.middleU(), opening.v0() + 0.6 * opening.height(), -depth);
            Spot.Kind kind = isLowest ? Spot.Kind.WALL : Spot.Kind.HIGH_WALL;
            site.spots.add(new Spot(kind, middle, panel.normal(), opening.width(), 0.75 * opening.height(), reach));
        }
    }
}
