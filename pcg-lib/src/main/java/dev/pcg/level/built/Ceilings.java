package dev.pcg.level.built;

import dev.pcg.level.built.LevelShell.Node;
import dev.pcg.level.theme.Arch;
import dev.pcg.level.theme.BuiltStyle;
import dev.pcg.mesh.Vectors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Raises dressed ceilings into vaults, or where there is too little rock for one, into coffers. */
final class Ceilings {
    // In the theme's metres.
    private static final double HIGHEST_VAULT = 3;
    private static final double NARROWEST_ROOM_VAULT = 1.7;
    private static final double COFFER_DEPTH = 0.45;

    /** A vault that would be lower than this share of the wished rise is no vault. */
    private static final double FLATTEST_VAULT = 0.3;

    private final SectionSite site;
    private final DressedShell shell;

    Ceilings(SectionSite site, DressedShell shell) {
        this.site = site;
        this.shell = shell;
    }

    Vault add(Panel panel) {
        Arch shape = site.style(BuiltStyle.VAULTS);
        Area area = panel.area();
        double rim = Math.max(DressedShell.RIM * site.unit, 0.9 * Trims.corniceDepth(site));
        Area opening = area.inset(rim, rim);
        double narrowest = (site.isRoom ? NARROWEST_ROOM_VAULT : DressedShell.NARROWEST_RECESS / 2) * site.unit;
        if (shape == Arch.NONE || opening.height() < narrowest) {
            shell.addFlat(panel, "ceiling");
            addSpots(panel, area, 0);
            return Vault.NONE;
        }
        double wished = Math.min(HIGHEST_VAULT * site.unit, site.style(BuiltStyle.VAULT_RISE) * opening.height());
        double rise = shell.depthFor(panel, opening, wished);
        if (rise < FLATTEST_VAULT * wished) {
            addCoffers(panel, rim);
            return Vault.NONE;
        }
        site.batch.slot("ceiling");
        shell.stitch(panel, shell.grid(panel, new double[] {opening.u0(), opening.u1()}, new double[] {
            opening.v0(), opening.v1()
        }));
        Area section = new Area(opening.v0(), 0, opening.v1(), rise);
        double cut = shape == Arch.ROUND
                ? DressedShell.ROUND_SHARE * section.width()
                : Math.min(1.3 * rise, section.width() / 3);
        List<Vector2d> profile = shape == Arch.SQUARE
                ? ArchProfile.arch(shape, section, 0, 0, 0)
                : ArchProfile.head(shape, section, cut, rise, site.isRoom ? 4 : 3);
        profile.get(0).set(opening.v1(), 0);
        profile.get(profile.size() - 1).set(opening.v0(), 0);
        double hip = shape == Arch.ROUND || shape == Arch.SQUARE ? 0 : cut;
        addBarrel(panel, opening, profile, hip / rise);
        addSpots(panel, opening.inset(hip, 0), rise);
        return new Vault(profile, opening.u0() + hip, opening.u1() - hip);
    }

    /** @param lean how far its ends lean inward for each metre that they rise */
    private void addBarrel(Panel panel, Area opening, List<Vector2d> profile, double lean) {
        List<Vector3dc> first = new ArrayList<>();
        List<Vector3dc> last = new ArrayList<>();
        for (Vector2d point : profile) {
            first.add(panel.point(opening.u0() + lean * point.y, point.x, -point.y));
            last.add(0, panel.point(opening.u1() - lean * point.y, point.x, -point.y));
        }
        double rise = profile.get(profile.size() / 2).y;
        ToDoubleFunction<Vector3dc> light = point -> shell.occluded(0.45 * (1 + panel.locate(point).z / rise));
        double run = 0;
        for (int i = 0, end = profile.size() - 1; i < end; i++) {
            Vector3dc start = first.get(i);
            List<Vector3dc> corners = List.of(start, first.get(i + 1), last.get(end - i - 1), last.get(end - i));
            shell.addFacet(corners, panel.pose().x(), panel.locate(start).x, run, light);
            Vector2d step = new Vector2d(profile.get(i + 1)).sub(profile.get(i));
            run += Vectors.length(step.x, step.y, 0);
        }
        site.batch.slot(lean == 0 ? "wall" : "ceiling");
        for (List<Vector3dc> end : List.of(first, last)) {
            Collections.reverse(end);
            shell.addFacet(
                    end,
                    Vectors.unit(new Vector3d(end.get(end.size() - 1)).sub(end.get(0))),
                    0,
                    -end.get(0).y(),
                    light);
        }
    }

    private void addCoffers(Panel panel, double rim) {
        Area area = panel.area();
        double[] us = DressedShell.drawnIn(site.bays(panel.along(), area.u0(), area.u1(), rim + site.unit / 2), rim);
        double[] vs = DressedShell.drawnIn(site.bays(panel.across(), area.v0(), area.v1(), rim + site.unit / 2), rim);
        Node[][] grid = shell.grid(panel, us, vs);
        site.batch.slot("ceiling");
        shell.stitch(panel, grid);
        double border = site.length(BuiltStyle.RIB_WIDTH) / 2 + (site.isRoom ? DressedShell.RIM * site.unit : 0);
        for (int column = 0; column + 1 < us.length; column++) {
            for (int row = 0; row + 1 < vs.length; row++) {
                Area opening = new Area(us[column], vs[row], us[column + 1], vs[row + 1]).inset(border, border);
                boolean fits =
                        Math.min(opening.width(), opening.height()) > DressedShell.NARROWEST_RECESS * site.unit / 2;
                double depth = fits ? shell.depthFor(panel, opening, COFFER_DEPTH * site.unit) : 0;
                if (depth == 0) {
                    site.batch.slot("ceiling");
                    shell.quad(panel, grid, column, row);
                } else {
                    shell.addRecess(
                            panel,
                            grid,
                            column,
                            row,
                            ArchProfile.arch(Arch.SQUARE, opening, 0, 0, 0),
                            depth,
                            "ceiling");
                }
                if (fits) {
                    addSpots(panel, opening, depth);
                }
            }
        }
    }

    /** One in the middle of each bay of the middle line. */
    private void addSpots(Panel panel, Area area, double rise) {
        double[] us = site.bays(panel.along(), area.u0(), area.u1(), site.unit / 2);
        for (int bay = 0; bay + 1 < us.length; bay++) {
            double u = (us[bay] + us[bay + 1]) / 2;
            site.spots.add(new Spot(
                    Spot.Kind.CEILING,
                    panel.point(u, area.middleV(), -rise),
                    panel.pose().y(),
                    us[bay + 1] - us[bay] - site.length(BuiltStyle.RIB_WIDTH),
                    rise + FloorSpots.hangUnder(site, panel, u, area.middleV()),
                    area.height()));
        }
    }
}
