package dev.pcg.level.built;

import dev.pcg.level.Side;
import dev.pcg.level.prop.Pose;
import dev.pcg.level.theme.BuiltStyle;
import dev.pcg.level.volume.carve.Cell;
import org.joml.Vector3d;

/** Finds where things can stand without barring a way: against walls, and in the open, where a walker must be able to step on them. */
final class FloorSpots {
    // In the metres of a prop's drawing.
    private static final double WIDTH = 2.1;
    private static final double DEPTH = 1.5;
    private static final double OPEN_SPACING = 4;

    private FloorSpots() {}

    static void find(SectionSite site, Panel panel) {
        if (panel.isWall() && site.hasFoot(panel) && site.isTall(panel)) {
            alongWall(site, panel);
            inCorner(site, panel);
        } else if (panel.side() == Side.DOWN && site.isRoom) {
            inTheOpen(site, panel);
        }
    }

    /** How far something may hang below a point of a ceiling's panel. */
    static double hangUnder(SectionSite site, Panel ceiling, double u, double v) {
        Clearance gauge = site.gauge;
        if (!gauge.isWalked() || !site.isRoom) {
            return gauge.overhead();
        }
        Cell cell = site.rock.cellAt(ceiling.point(u, v, gauge.sink()));
        while (site.rock.isOpen(cell.step(Side.DOWN))) {
            cell = cell.step(Side.DOWN);
        }
        double height =
                ceiling.pose().origin().y() - site.rock.cavity().ruler(1).edge(cell.y());
        return gauge.overhead() + height - gauge.height();
    }

    private static void alongWall(SectionSite site, Panel wall) {
        Clearance gauge = site.gauge;
        Area area = wall.area();
        double width = Math.max(WIDTH * gauge.propScale(), gauge.module() / 2);
        double out = site.isRoom ? Math.max(gauge.proud(), 0.8 * Trims.skirtingDepth(site)) : 0;
        // Ways bend round the ends of a wall, and not into its inner corners.
        double from = area.u0() + (site.rock.isOpen(wall.cell(-1, 0, 0)) ? 0.4 * gauge.width() : out);
        double to = area.u1() - (site.rock.isOpen(wall.cell(wall.columns(), 0, 0)) ? 0.4 * gauge.width() : out);
        int count = (int) ((to - from) / width + 0.25);
        for (int place = 0; place < count; place++) {
            double share = (to - from) / count;
            double u = from + share * (place + 0.5);
            Vector3d point = wall.point(u, area.v0(), out);
            if (!site.isRoom) {
                // Only the lower corner is free, and half of what stands there is in the wall.
                double size = 0.65 * gauge.footCut() + gauge.proud();
                Vector3d sunk = wall.point(u, area.v0(), -size);
                site.spots.add(new Spot(Spot.Kind.WALL_FOOT, sunk, wall.normal(), share, 1.3 * size, 1.9 * size));
            } else if (hasFloorBefore(site, wall, u, share / 2)) {
                double depth = Math.min(DEPTH * gauge.propScale(), 0.55 * gauge.width());
                site.spots.add(new Spot(Spot.Kind.WALL_FOOT, point, wall.normal(), share, 0.85 * area.height(), depth));
            }
        }
    }

    /** No way leads through a corner, and what fills one hides the steps of a slanting wall. */
    private static void inCorner(SectionSite site, Panel wall) {
        if (site.isRoom && site.style(BuiltStyle.ROUGHNESS) > 0 && !site.rock.isOpen(wall.cell(-1, 0, 0))) {
            double size = 0.85 * site.gauge.width();
            Vector3d point =
                    wall.point(wall.area().u0() + size / 10, wall.area().v0(), size / 10);
            site.spots.add(new Spot(
                    Spot.Kind.CORNER, point, wall.normal(), size, wall.area().height(), size));
        }
    }

    /** Whether there is a level way round something that stands against a wall. */
    private static boolean hasFloorBefore(SectionSite site, Panel wall, double u, double half) {
        double v = wall.area().v0() + site.gauge.sink();
        for (int aside = -1; aside <= 1; aside++) {
            for (double out : new double[] {0.3, 0.8, 1.3, 1.8}) {
                Cell cell = site.rock.cellAt(wall.point(u + 0.95 * aside * half, v, out * site.gauge.width()));
                if (!site.rock.isOpen(cell) || site.rock.isOpen(cell.step(Side.DOWN))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static void inTheOpen(SectionSite site, Panel floor) {
        Clearance gauge = site.gauge;
        Area area = floor.area().inset(0.6 * gauge.width(), 0.6 * gauge.width());
        double spacing = Math.max(OPEN_SPACING * gauge.propScale(), gauge.module());
        int columns = (int) Math.max(0, area.width() / spacing);
        int rows = (int) Math.max(0, area.height() / spacing);
        double size = 1.5 * WIDTH * gauge.propScale();
        double height = gauge.isWalked() ? gauge.step() / 2 : gauge.height();
        for (int place = 0; place < columns * rows; place++) {
            int row = place / columns;
            Vector3d point = floor.point(
                    area.u0() + area.width() * (place % columns + 0.5) / columns,
                    area.v0() + area.height() * (row + 0.5) / rows,
                    0);
            site.spots.add(new Spot(Spot.Kind.OPEN_FLOOR, point, Pose.WORLD.z(), size, height, size));
        }
    }
}
