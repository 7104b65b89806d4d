package dev.pcg.level.built;

import dev.pcg.level.Side;
import dev.pcg.level.prop.Solids;
import dev.pcg.level.prop.TriangleBatch;
import dev.pcg.level.theme.Arch;
import dev.pcg.level.theme.BuiltStyle;
import dev.pcg.random.Rng;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** All that runs along a panel: skirting, cornices, string courses, lit strips, pipes and rails. */
final class Trims {
    // In the theme's metres.
    private static final double PLINTH = 0.36;
    private static final double PIPE_RADIUS = 0.06;
    private static final double STRIP = 0.035;
    private static final double TRACK_WIDTH = 0.8;
    private static final double SLEEPER_SPACING = 0.9;

    private final SectionSite site;
    private final Clearance gauge;
    private final Rng rng;

    Trims(SectionSite site) {
        this.site = site;
        gauge = site.gauge;
        rng = site.rng("trims");
    }

    static double skirtingHeight(SectionSite site) {
        return switch (site.style(BuiltStyle.MOULDINGS)) {
            case NONE -> 0;
            case CHAMFERED, BRACED -> Math.max(site.gauge.footCut(), PLINTH * site.unit);
            case SQUARE, ROUND -> PLINTH * site.unit;
        };
    }

    static double skirtingDepth(SectionSite site) {
        return switch (site.style(BuiltStyle.MOULDINGS)) {
            case NONE -> 0;
            case CHAMFERED, BRACED -> site.gauge.footCut();
            case SQUARE, ROUND -> 0.6 * site.gauge.proud();
        };
    }

    static double corniceDepth(SectionSite site) {
        return switch (site.style(BuiltStyle.MOULDINGS)) {
            case NONE -> 0;
            case CHAMFERED, BRACED -> site.gauge.headCut();
            case SQUARE, ROUND -> 0.4 * site.gauge.headCut();
        };
    }

    static double corniceHeight(SectionSite site) {
        return Math.max(corniceDepth(site), 0.1 * site.unit) * 1.12;
    }

    void add(Panel panel) {
        if (panel.side() == Side.DOWN) {
            addRails(panel);
        } else if (panel.isWall() && panel.area().width() > 10 * gauge.joint()) {
            if (site.style(BuiltStyle.MOULDINGS) != Arch.NONE) {
                addMouldings(panel);
            }
            if (site.hasHead(panel) && site.isTall(panel) && panel.side().sign() > 0) {
                addPipes(panel);
            }
        }
    }

    private void addMouldings(Panel wall) {
        Arch shape = site.style(BuiltStyle.MOULDINGS);
        boolean isSloped = shape == Arch.CHAMFERED || shape == Arch.BRACED;
        double sink = gauge.sink();
        double foot = wall.area().v0();
        double head = wall.area().v1();
        if (site.hasFoot(wall) && site.isTall(wall)) {
            double top = foot + skirtingHeight(site);
            double out = skirtingDepth(site);
            if (isSloped) {
                run(wall, 0, "trim", -sink, foot - sink, out + sink, foot - sink, -sink, top + sink);
            } else {
                run(wall, 0, "trim", -sink, foot - sink, out, foot - sink, out, top - out / 2, -sink, top);
            }
        }
        int last = wall.rows() - 1;
        double out = corniceDepth(site);
        if (site.hasHead(wall) && wall.area().height() > out) {
            double under = head - out;
            if (shape == Arch.SQUARE) {
                run(wall, last, "trim", -sink, head + sink, -sink, under, out, under, out, head + sink);
            } else {
                run(wall, last, "trim", -sink, head + sink, -sink, under - sink, out + sink, head + sink);
            }
            if (site.hasSlot("strip") && site.isTall(wall) && (site.isLong(wall) || !site.isRoom)) {
                double size = Math.min(STRIP * site.unit, 0.8 * gauge.proud());
                run(wall, last, "strip", -sink, under + size, -sink, under - size, size, under);
            }
        }
        double[] tiers = site.bays(Side.UP, foot, head, site.unit);
        for (int tier = 1; tier + 1 < tiers.length && site.isLong(wall); tier++) {
            double v = tiers[tier];
            double proud = 0.75 * gauge.proud();
            double half = 0.14 * site.unit;
            int row = site.rock.cellAt(wall.point(0, v, 0)).y() - wall.cells().y0();
            run(wall, row, "trim", -sink, v + half, -sink, v - half, proud, v + half / 2);
            if (site.hasSlot("strip") && tier % 2 == 1) {
                run(wall, row, "strip", -sink, v - 0.9 * half, -sink, v - 1.5 * half, proud / 3, v - 1.1 * half);
            }
        }
    }

    /**
     * A moulding along a whole wall, or else along those bays where it is in nobody's way.
     *
     * @param row the cells beside it, which say how the wall ends
     * @param section pairs of w and v
     */
    private void run(Panel wall, int row, String slot, double... section) {
        double start = mitre(wall, -1, 0, row);
        double end = mitre(wall, wall.columns(), wall.columns() - 1, row);
        if (!piece(wall, slot, section, wall.area().u0(), start, wall.area().u1(), end)) {
            double[] bays = site.bays(wall);
            for (int bay = 0, last = bays.length - 2; bay <= last && last > 0; bay++) {
                piece(wall, slot, section, bays[bay], bay == 0 ? start : 0, bays[bay + 1], bay == last ? end : 0);
            }
        }
    }

    /** 1 where the moulding goes on round a corner that juts out, -1 in an inner corner, and 0 where it is cut square. */
    private int mitre(Panel wall, int beyond, int within, int row) {
        int own = site.rock.labelAt(wall.cell(within, row, 0));
        if (!site.rock.isOpen(wall.cell(beyond, row, 0))) {
            return -1;
        }
        int vertical = row == 0 ? -1 : wall.rows();
        boolean goesOn = site.rock.labelAt(wall.cell(beyond, row, -1)) == own
                && site.rock.isOpen(wall.cell(beyond, vertical, -1))
                        == site.rock.isOpen(wall.cell(within, vertical, 0));
        return goesOn ? 1 : 0;
    }

    private boolean piece(Panel wall, String slot, double[] section, double from, double start, double to, double end) {
        Vector3dc[][] rings = new Vector3dc[2][section.length / 2];
        for (int corner = 0; corner < rings[0].length; corner++) {
            double w = section[2 * corner];
            double v = section[2 * corner + 1];
            rings[0][corner] = new Vector3d(from + gauge.joint() - start * w, v, w);
            rings[1][corner] = new Vector3d(to - gauge.joint() + end * w, v, w);
            if (rings[1][corner].x() - rings[0][corner].x() < gauge.sink()) {
                return false;
            }
        }
        return site.tryToAdd(
                wall.pose(),
                solids -> solids.slot(slot).tint(TriangleBatch.grey(0.88)).loft(true, rings));
    }

    /** They come out of the corner under the ceiling, and go back into it. */
    private void addPipes(Panel wall) {
        Area area = wall.area();
        int count = site.style(BuiltStyle.PIPES);
        if (area.width() < (site.isRoom ? 7 : 3.5) * site.unit) {
            return;
        }
        double reach = Math.max(corniceDepth(site), 0.6 * gauge.headCut());
        double radius = Math.min(PIPE_RADIUS * site.unit, reach / (2 + count));
        for (int pipe = 0; pipe < count; pipe++) {
            double share = (pipe + 1.0) / (count + 1);
            double w = reach * share + radius / 2;
            double v = area.v1() - reach * (1 - share) - radius / 2;
            double from = area.u0() + site.unit * (0.7 + 0.2 * pipe);
            double to = area.u1() - site.unit * (0.7 + 0.2 * pipe);
            site.tryToAdd(
                    wall.pose(),
                    solids -> solids.slot("pipe")
                            .smooth()
                            .tube(
                                    5,
                                    radius,
                                    new Vector3d(from - 3 * radius, v + 2 * radius, w - 2 * radius),
                                    new Vector3d(from, v, w),
                                    new Vector3d(to, v, w),
                                    new Vector3d(to + 3 * radius, v + 2 * radius, w - 2 * radius)));
        }
    }

    private void addRails(Panel floor) {
        Area area = floor.area();
        if (area.width() < (site.isRoom ? 4 : 2) * gauge.width()
                || area.height() < (site.isRoom ? 2 : 0.9) * gauge.width()
                || !rng.chance(site.style(BuiltStyle.RAILS))) {
            return;
        }
        double[] bays = site.bays(floor);
        if (!track(floor, area.u0(), area.u1()) && !site.isRoom) {
            for (int bay = 0; bay + 1 < bays.length; bay++) {
                track(floor, bays[bay], bays[bay + 1]);
            }
        }
    }

    private boolean track(Panel floor, double from, double to) {
        double v = floor.area().middleV();
        double half = TRACK_WIDTH * site.unit / 2;
        double height = 0.075 * site.unit;
        double sink = gauge.sink();
        boolean isClear = site.works
                .fittingsNear(floor.point(from, v, height), floor.point(to, v, height), -gauge.joint())
                .isEmpty();
        return isClear
                && site.tryToAdd(floor.pose(), solids -> addTrack(solids, from + sink, to - sink, v, half, height));
    }

    private void addTrack(Solids solids, double from, double to, double v, double half, double height) {
        double sink = gauge.sink();
        solids.slot("metal");
        for (double side : new double[] {-half, half}) {
            solids.box(from, v + side - 0.4 * height, sink, to, v + side + 0.4 * height, height);
        }
        long sleepers =
                Math.max(1, Math.round((to - from) / Math.max(SLEEPER_SPACING * site.unit, gauge.module() / 4)));
        for (int sleeper = 0; sleeper < sleepers; sleeper++) {
            double u = from + (to - from) * (sleeper + rng.uniform(0.4, 0.6)) / sleepers;
            double skew = rng.uniform(-0.03, 0.03) * site.unit;
            solids.slot("frame").tint(TriangleBatch.grey(rng.uniform(0.65, 0.9)));
            solids.beam(
                    new Vector3d(u - skew, v - 1.45 * half, 0),
                    new Vector3d(u + skew, v + 1.45 * half, 0),
                    height,
                    2.6 * height,
                    0);
        }
    }
}
