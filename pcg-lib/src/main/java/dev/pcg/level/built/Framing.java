package dev.pcg.level.built;

import dev.pcg.level.Side;
import dev.pcg.level.prop.Solids;
import dev.pcg.level.prop.TriangleBatch;
import dev.pcg.level.theme.Arch;
import dev.pcg.level.theme.BuiltStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The ribs: posts on the walls, and beams over the ceilings. Both stand on the section's bay lines, and so they meet. */
final class Framing {
    /** Ribs are closer together there, and so thinner. */
    private static final double IN_PASSAGES = 0.6;
    /** The share of a tall wall's extra height by which the heads of its posts grow, where nothing flies. */
    private static final double HEAD_GROWTH = 0.2;

    private final SectionSite site;
    private final Clearance gauge;
    private final Arch shape;
    private final double half;
    /** How far a rib goes behind its wall. Hewn rock falls back from it, so there it must have a body. */
    private final double back;

    Framing(SectionSite site) {
        this.site = site;
        gauge = site.gauge;
        shape = site.style(BuiltStyle.RIBS);
        half = site.length(BuiltStyle.RIB_WIDTH) / 2 * (site.isRoom ? 1 : IN_PASSAGES);
        back = site.style(BuiltStyle.ROUGHNESS) > 0 ? Math.min(half, 0.13 * site.unit) : gauge.sink();
    }

    void add(Panel panel, Vault vault) {
        if (shape == Arch.NONE || panel.side() == Side.DOWN) {
            return;
        }
        double[] bays = site.bays(panel);
        boolean bearsLoad = panel.isWall()
                ? site.hasHead(panel) && site.isTall(panel)
                : panel.area().height() > (site.isRoom ? 1.2 : 0.9) * gauge.width();
        for (int line = 1; line + 1 < bays.length && bearsLoad; line++) {
            double u = bays[line];
            site.tryToAdd(panel.pose(), solids -> {
                solids.slot(site.slot("rib", "trim")).tint(TriangleBatch.grey(0.95));
                if (panel.isWall()) {
                    addPost(solids, panel, u);
                } else {
                    addBeam(solids, panel, u, vault);
                }
            });
        }
        if (panel.isWall() && bearsLoad && shape == Arch.BRACED && site.isRoom) {
            addWalers(panel, bays);
        }
        if (panel.isWall() && bearsLoad && site.hasFoot(panel) && site.style(BuiltStyle.ROUGHNESS) == 0) {
            addCornerPost(panel);
        }
    }

    private void addPost(Solids solids, Panel wall, double u) {
        double foot = wall.area().v0();
        double head = wall.area().v1();
        double proud = gauge.proud();
        double spare =
                gauge.isWalked() && site.isRoom ? Math.min(head - foot, 2.5 * gauge.height()) - gauge.height() : 0;
        double cut = gauge.headCut() + HEAD_GROWTH * Math.max(0, spare);
        // Pairs of a height and how far the post stands out there.
        List<Vector2d> steps = new ArrayList<>();
        if (!site.hasFoot(wall)) {
            steps.add(new Vector2d(foot + 0.4 * site.unit, proud));
        } else if (shape == Arch.CHAMFERED && !gauge.isWalked()) {
            steps.add(new Vector2d(foot - gauge.sink(), gauge.footCut() + proud));
            steps.add(new Vector2d(foot + Trims.skirtingHeight(site) + 0.3 * proud, proud));
        } else {
            steps.add(new Vector2d(foot - gauge.sink(), proud));
        }
        if (shape == Arch.CHAMFERED || shape == Arch.ROUND) {
            steps.add(new Vector2d(head - cut - gauge.drop(), proud));
        }
        double top = shape == Arch.ROUND ? 0.5 * gauge.headCut() : shape == Arch.CHAMFERED ? cut + gauge.drop() / 2 : 0;
        steps.add(new Vector2d(head + gauge.sink(), proud + top));
        Vector3dc[][] rings = new Vector3dc[steps.size()][];
        for (int ring = 0; ring < rings.length; ring++) {
            Vector2d step = steps.get(ring);
            rings[ring] = new Vector3dc[] {
                new Vector3d(u - half, step.x, -back),
                new Vector3d(u - half, step.x, step.y),
                new Vector3d(u + half, step.x, step.y),
                new Vector3d(u + half, step.x, -back)
            };
        }
        solids.loft(shape != Arch.ROUND, rings);
        if (shape == Arch.BRACED) {
            double reach = cut + gauge.drop() / 2;
            double thickness = Math.min(1.1 * half, reach / 3);
            solids.beam(
                    new Vector3d(u, head - reach, 0),
                    new Vector3d(u, head - gauge.drop() / 2, reach),
                    1.3 * half,
                    thickness,
                    0);
        }
    }

    private void addBeam(Solids solids, Panel ceiling, double u, Vault vault) {
        double width = 0.92 * half;
        double drop = gauge.drop() * (gauge.isWalked() && site.isRoom ? 2 : 1);
        double[] section = shape == Arch.ROUND
                ? new double[] {-1.3 * width, -back, 1.3 * width, -back, 0, drop}
                : new double[] {-width, -back, width, -back, width, drop, -width, drop};
        Vector3d along = new Vector3d(1, 0, 0);
        if (vault.profile().isEmpty()) {
            Area area = ceiling.area();
            if (site.style(BuiltStyle.ROUGHNESS) > 0
                    && !(isWalled(ceiling, u, area.v0(), -1) && isWalled(ceiling, u, area.v1(), 1))) {
                return;
            }
            solids.sweep(
                    section,
                    along,
                    new Vector3d(u, area.v0() + gauge.joint(), 0),
                    new Vector3d(u, area.v1() - gauge.joint(), 0));
        } else if (u - half > vault.from() && u + half < vault.to()) {
            int count = vault.profile().size();
            Vector3dc[] line = new Vector3dc[count];
            for (int i = 0; i < count; i++) {
                Vector2d point = vault.profile().get(count - 1 - i);
                line[i] = new Vector3d(u, point.x, i == 0 || i == count - 1 ? gauge.sink() : -point.y);
            }
            solids.sweep(section, along, line);
        }
    }

    /** Under hewn rock, a beam has only the posts of the walls to rest on. */
    private boolean isWalled(Panel ceiling, double u, double v, int way) {
        return DoubleStream.of(-site.unit, site.unit)
                .noneMatch(aside -> site.rock.isOpen(
                        site.rock.cellAt(ceiling.point(u + aside / 2, v + way * gauge.sink(), gauge.sink()))));
    }

    /** Level timbers that tie the posts of a tall wall, with a diagonal above each in every other bay. */
    private void addWalers(Panel wall, double[] bays) {
        double[] tiers = site.bays(Side.UP, wall.area().v0(), wall.area().v1(), site.unit);
        double w = (0.6 * gauge.proud() - back) / 2;
        double thickness = 0.6 * gauge.proud() + back;
        for (int tier = 1; tier + 1 < tiers.length; tier++) {
            for (int bay = 1; bay + 2 < bays.length; bay++) {
                Vector3d left = new Vector3d(bays[bay] + half / 2, tiers[tier], w);
                Vector3d right = new Vector3d(bays[bay + 1] - half / 2, tiers[tier], w);
                Vector3d top = new Vector3d(right.x - half / 2, tiers[tier + 1] - half, w);
                boolean isBraced = (bay + tier) % 2 == 0;
                site.tryToAdd(wall.pose(), solids -> {
                    solids.slot(site.slot("rib", "trim"))
                            .tint(TriangleBatch.grey(0.85))
                            .beam(left, right, thickness, 1.3 * half, 0);
                    if (isBraced) {
                        solids.beam(left, top, 0.8 * thickness, half, 0);
                    }
                });
            }
        }
    }

    /** Each wall sees to the corner at its start, if that juts out and the wall round it is as tall. */
    private void addCornerPost(Panel wall) {
        Rock rock = site.rock;
        int own = rock.labelAt(wall.cell(0, 0, 0));
        if (rock.labelAt(wall.cell(-1, 0, 0)) == own
                && rock.labelAt(wall.cell(-1, 0, -1)) == own
                && rock.labelAt(wall.cell(-1, wall.rows() - 1, -1)) == own) {
            Area area = wall.area();
            double out = 0.9 * gauge.proud();
            double in = Math.min(1.4 * half, 0.4 * area.width());
            double middle = (in - out) / 2;
            site.tryToAdd(
                    wall.pose(),
                    solids -> solids.slot(site.slot("rib", "trim"))
                            .beam(
                                    new Vector3d(area.u0() + middle, area.v0() - gauge.sink(), -middle),
                                    new Vector3d(area.u0() + middle, area.v1() + gauge.sink(), -middle),
                                    in + out,
                                    in + out,
                                    0));
        }
    }
}
