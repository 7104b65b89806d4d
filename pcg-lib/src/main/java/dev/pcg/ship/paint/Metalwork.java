package dev.pcg.ship.paint;

import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Paints bare metal, the ends of hulls and cargo containers. */
record Metalwork(PaintJob job) {
    private static final int TAIL_LIGHT = 0xE0281E;
    private static final Ink SCORCH = Ink.paint(0x4A3524).faded(0.6);
    private static final Ink TEMPER = Ink.paint(0x2C3558).faded(0.55);

    /** Metal is ribbed, and on an engine it is tempered brown and then blue toward the back. */
    void metal(HullPlate facet) {
        Vector3dc normal = facet.facet().normal();
        if (Math.abs(normal.z()) > 0.9 || facet.corners().size() != 4) {
            return;
        }
        Stencil stencil =
                job.stencil(facet, Vectors.unit(Vectors.cross(Vectors.cross(normal, new Vector3d(0, 0, -1)), normal)));
        float length = (float) stencil.halfWidth();
        double width = 2 * stencil.halfHeight() + 3;
        if (length < 4 || width < 7) {
            return;
        }
        if (facet.facet().part().name().startsWith("engine")) {
            stencil.fill(0, 0, length + 3, width, length, SCORCH, (x, y) -> -0.3f * length - x);
            stencil.fill(0, 0, length + 3, width, 0.8 * length, TEMPER, (x, y) -> 0.5f * length - x);
            stencil.fill(
                    0,
                    0,
                    length,
                    width,
                    0,
                    Ink.GROOVE.faded(0.35),
                    (x, y) -> Math.max(Math.abs(x) - 0.8f * length, Stencil.bars(y, 7, 0.2f)));
        } else {
            stencil.fill(0, 0, length, width, 0, Ink.GROOVE.faded(0.3), (x, y) -> Stencil.bars(x, 11, 0.14f));
        }
    }

    /** Gives a hull's blunt end a grille between two lamps, and says whether the facet was one. */
    boolean end(HullPlate facet) {
        Vector3dc normal = facet.facet().normal();
        if (facet.corners().size() <= 4 || Math.abs(normal.z()) < 0.9) {
            return false;
        }
        Stencil stencil = job.upright(facet);
        double room = 0.95 * stencil.room(0, 0, stencil.halfWidth(), stencil.halfHeight());
        double width = room * stencil.halfWidth();
        double height = room * stencil.halfHeight();
        if (Math.min(width, height) < 6) {
            return true;
        }
        boolean hasLamps = width > 1.25 * height;
        double grille = hasLamps ? 0.6 * width : width;
        Stencil.Shape frame = Stencil.chamfered(grille, height, 0.3 * Math.min(grille, height));
        stencil.fill(0, 0, grille, height, 0, Ink.STEEL, frame);
        stencil.fill(
                0,
                0,
                grille,
                height,
                0,
                Ink.SLOT,
                (x, y) -> Math.max(frame.distance(x, y) + 2, Stencil.bars(y, 6, 0.65f)));
        double lamp = Math.min(0.17 * width, 0.6 * height);
        for (int side = -1; side <= 1 && hasLamps; side += 2) {
            stencil.disc(0.88 * side * width, 0, lamp + 1.5, Ink.STEEL);
            stencil.disc(
                    0.88 * side * width,
                    0,
                    lamp,
                    Ink.lamp(normal.z() > 0 ? job.scheme().lamplight() : TAIL_LIGHT));
        }
        return true;
    }

    /** A container is corrugated, and some of its walls carry a code. */
    void container(HullPlate facet) {
        Stencil stencil = job.upright(facet);
        double width = stencil.halfWidth();
        double height = stencil.halfHeight();
        if (Math.min(width, height) < 12) {
            return;
        }
        Stencil.Shape sheet = Stencil.chamfered(width - 3, height - 3, 0);
        stencil.fill(
                0,
                0,
                width,
                height,
                2.5,
                Ink.BLACK.faded(0.14).raised(-1.3),
                (x, y) -> Math.max(sheet.distance(x, y), Stencil.bars(x, 11, 0.45f)));
        Rng rng = job.seed().child("cargo").child(facet.facet().index()).rng();
        Ink ink = Ink.against(facet.material().colour()).faded(0.85);
        if (rng.chance(0.45)) {
            String code = Lettering.LETTERS.charAt(rng.below(Lettering.LETTERS.length())) + "" + rng.between(10, 99);
            Lettering.write(
                    stencil,
                    code,
                    0,
                    -0.35 * height,
                    0.62 * stencil.room(0, -0.35 * height, Lettering.aspect(code), 1),
                    ink);
            stencil.box(0, 0.5 * height, width - 3, 0.1 * height, ink);
        } else if (rng.chance(0.25)) {
            job.scheme()
                    .emblem()
                    .paint(
                            stencil,
                            0.5 * Math.min(width, height),
                            ink,
                            Ink.paint(facet.material().colour()));
        } else if (rng.chance(0.3)) {
            Fixtures.hazard(stencil, 0, 0.75 * height, 0.8 * width, Math.min(5, 0.1 * height));
        }
    }
}
