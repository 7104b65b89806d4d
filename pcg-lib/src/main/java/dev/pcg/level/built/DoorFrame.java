package dev.pcg.level.built;

import dev.pcg.level.KeyColour;
import dev.pcg.level.Side;
import dev.pcg.level.prop.Pose;
import dev.pcg.level.prop.Solids;
import dev.pcg.level.theme.Arch;
import dev.pcg.level.theme.BuiltStyle;
import dev.pcg.level.volume.carve.Cavity;
import dev.pcg.level.volume.carve.Cell;
import dev.pcg.level.volume.carve.Locks;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Vectors;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An arch that lines a doorway and stands out from the walls at both ends, with a band of colour if it is a lock. */
final class DoorFrame {
    // In the theme's metres.
    private static final double WIDTH = 0.34;
    private static final double LOCK_CANDELA = 3;
    private static final int ROUND_STEPS = 3;

    private final SectionSite site;
    private final Clearance gauge;
    private final DoorCells doorway;
    private final Arch shape;
    /** Its origin is the middle of the doorway, and its z the way through. */
    private final Pose pose;

    private final Vector3d half;
    private final double width;

    DoorFrame(SectionSite site, DoorCells doorway) {
        this.site = site;
        this.doorway = doorway;
        gauge = site.gauge;
        shape = site.style(BuiltStyle.FRAMES);
        Bounds box = site.rock.cavity().bounds(doorway.cells());
        Vector3d through = new Vector3d(Side.of(doorway.axis(), true).direction());
        Vector3dc up = doorway.axis() == 1 ? Pose.WORLD.x() : Pose.WORLD.y();
        pose = Pose.of(new Vector3d(box.centre()), up, through, 1);
        Vector3d size = new Vector3d(box.size()).mul(0.5);
        half = new Vector3d(
                size.get(Panel.sideOf(pose.x()).axis()),
                size.get(Panel.sideOf(up).axis()),
                size.get(doorway.axis()));
        // The rock beside a doorway is as thick as the doorway is deep, or more.
        width = Math.min(WIDTH * site.unit, 1.5 * half.z);
    }

    /** A frame would give a secret door away. */
    void add() {
        if (Cavity.finishOf(doorway.label()) == Cavity.PLAIN) {
            return;
        }
        double proud = 0.9 * gauge.proud();
        if (shape != Arch.NONE) {
            site.tryToAdd(pose, solids -> addBand(solids.slot("frame"), 0, 1, proud));
        }
        KeyColour key = doorway.door().key();
        if (key != null) {
            site.tryToAdd(pose, solids -> {
                solids.slot("frame").batch().material(Locks.materialOf(key));
                addBand(solids, 0.25, 0.6, 1.2 * proud);
            });
            Vector3d front = new Vector3d(doorway.door().facing())
                    .mul(half.z + site.unit)
                    .add(pose.origin());
            site.addLight(front, key.rgb(), LOCK_CANDELA);
        } else if (shape != Arch.NONE && site.hasSlot("door-band")) {
            site.tryToAdd(pose, solids -> addBand(solids.slot("door-band"), 0.25, 0.7, 1.2 * proud));
        }
    }

    /** The part of the frame between two shares of the way from its inner edge to its outer. */
    private void addBand(Solids solids, double inner, double outer, double proud) {
        double from = -half.z - overhang(false, proud);
        double to = half.z + overhang(true, proud);
        // With no floor to stand on, it is a ring.
        boolean isRing = doorway.axis() == 1 || !hasFloor() || (shape == Arch.CHAMFERED && !gauge.isWalked());
        double foot = -half.y - gauge.sink() * (1 + inner);
        double gap = 0.85 * gauge.proud();
        Area opening = new Area(gap - half.x, foot, half.x - gap, half.y - Math.min(gap, gauge.drop()));
        boolean isRound = shape == Arch.ROUND;
        double cutV = isRound && !gauge.isWalked() ? 1.5 * gauge.headCut() : gauge.headCut();
        double cutU = isRound && gauge.isWalked() ? Math.min(0.44 * opening.width(), gauge.module()) : cutV;
        List<Vector2d> inside = outline(opening, cutU, cutV, isRing);
        Area whole = new Area(-half.x - width, foot, half.x + width, half.y + width);
        double corner = (isRound ? 2.6 : 1.7) * width;
        List<Vector2d> outside = outline(whole, corner, corner, isRing);
        Vector3dc[][] rings = new Vector3dc[inside.size()][];
        for (int ring = 0; ring < rings.length; ring++) {
            Vector3d in = new Vector3d(inside.get(ring), 0);
            Vector3d out = new Vector3d(outside.get(ring), 0);
            Vector3d first = Vectors.between(in, out, inner);
            Vector3d second = Vectors.between(in, out, outer);
            rings[ring] = new Vector3dc[] {
                new Vector3d(first.x, first.y, from),
                new Vector3d(first.x, first.y, to),
                new Vector3d(second.x, second.y, to),
                new Vector3d(second.x, second.y, from)
            };
        }
        solids.loft(true, rings);
    }

    /** A ring has its lower half turned from its upper, and a joint at the bottom. */
    private List<Vector2d> outline(Area opening, double cutU, double cutV, boolean isRing) {
        if (!isRing) {
            return ArchProfile.arch(shape, opening, cutU, cutV, ROUND_STEPS);
        }
        List<Vector2d> head = ArchProfile.head(shape, opening, cutU, cutV, ROUND_STEPS);
        List<Vector2d> ring = new ArrayList<>(List.of(new Vector2d(gauge.joint(), -opening.v1())));
        head.subList(head.size() / 2, head.size()).forEach(point -> ring.add(point.negate(new Vector2d())));
        ring.addAll(head);
        head.subList(0, head.size() / 2).forEach(point -> ring.add(point.negate(new Vector2d())));
        ring.add(new Vector2d(-gauge.joint(), -opening.v1()));
        return ring;
    }

    /** Where another doorway follows at once, the two frames stop short of each other. */
    private double overhang(boolean farEnd, double proud) {
        int label = site.rock.labelAt(beyond(farEnd));
        return label != Cavity.ROCK && Cavity.finishOf(label) != Cavity.PLAIN ? -proud / 20 : proud;
    }

    private boolean hasFloor() {
        return gauge.isWalked()
                || !(site.rock.isOpen(beyond(false).step(Side.DOWN))
                        || site.rock.isOpen(beyond(true).step(Side.DOWN)));
    }

    /** The lowest cell in front of the middle of one end. */
    private Cell beyond(boolean farEnd) {
        Cell middle = doorway.cells().middle().with(1, doorway.cells().y0());
        int axis = doorway.axis();
        return middle.with(
                axis, farEnd ? doorway.cells().end(axis) : doorway.cells().start(axis) - 1);
    }
}
