package dev.pcg.ship.paint;

import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The small things on a plate: hatches, vents, rivets, notices and warnings. It draws one, about the plate's middle. */
final class Fixtures {
    private enum Kind {
        HATCH,
        VENT,
        PORT,
        PATCH,
        NOTICE,
        HAZARD,
        WARNING,
        LAMPS,
        NONE
    }

    /** Each is drawn as often as it is listed. */
    private static final List<Kind> ON_PAINT = List.of(
            Kind.HATCH,
            Kind.HATCH,
            Kind.HATCH,
            Kind.VENT,
            Kind.VENT,
            Kind.PORT,
            Kind.PATCH,
            Kind.PATCH,
            Kind.PATCH,
            Kind.NOTICE,
            Kind.NOTICE,
            Kind.HAZARD,
            Kind.WARNING);

    private static final List<Kind> ON_TRIM =
            List.of(Kind.VENT, Kind.VENT, Kind.VENT, Kind.HATCH, Kind.PATCH, Kind.PORT, Kind.LAMPS);
    private static final double FURNISHED = 0.42;
    private static final double RIVETED = 0.4;
    /** In dots, as are all sizes here. */
    private static final double SMALLEST = 4;

    private static final double RIVET_INSET = 4.5;
    private static final double RIVET_PITCH = 9;
    private static final double LINE = 1.2;

    private final PaintJob job;
    private final Stencil stencil;
    private final Rng rng;
    private final int under;
    /** Half the sizes of a box that lies on the plate. */
    private final double width;

    private final double height;

    private Fixtures(PaintJob job, HullPlate plate, Rng rng) {
        this.job = job;
        this.rng = rng;
        under = plate.material().colour();
        stencil = job.stencil(plate, plate.grain());
        double room = stencil.room(0, 0, stencil.halfWidth(), stencil.halfHeight());
        width = room * stencil.halfWidth();
        height = room * stencil.halfHeight();
    }

    static void paint(PaintJob job, HullPlate plate) {
        Rng rng = job.rngOf(plate, "fixtures");
        boolean riveted = rng.chance(RIVETED) && !job.hasDecks();
        Kind kind = rng.chance(FURNISHED)
                ? rng.pick(PaintCoat.of(plate.material()) == PaintCoat.PAINT ? ON_PAINT : ON_TRIM)
                : Kind.NONE;
        if (job.isVast() && (kind == Kind.NOTICE || kind == Kind.WARNING)) {
            kind = Kind.PATCH;
        }
        if (riveted || kind != Kind.NONE) {
            Fixtures fixtures = new Fixtures(job, plate, rng);
            if (riveted && fixtures.height > 2 * RIVET_INSET) {
                fixtures.rivets(plate);
            }
            if (Math.min(fixtures.width, fixtures.height) > SMALLEST) {
                fixtures.draw(kind);
            }
        }
    }

    private void draw(Kind kind) {
        double most = 0.3 * job.plateSize();
        double halfHeight = Math.min(most, height * rng.uniform(0.4, 0.68));
        double halfWidth = Math.min(width * 0.72, halfHeight * rng.uniform(1, 2.4));
        double radius = Math.min(halfWidth, halfHeight);
        double x = 0.7 * (width - halfWidth) * rng.between(-1, 1);
        switch (kind) {
            case HATCH -> hatch(x, halfWidth, halfHeight);
            case VENT -> vent(x, halfWidth, 0.8 * halfHeight);
            case PORT -> port(x, 0.75 * radius);
            case PATCH -> patch(0.8 * width, 0.68 * height);
            case NOTICE -> notice(x, halfWidth, Math.min(halfHeight, 8));
            case HAZARD -> hazard(stencil, x, 0, halfWidth, Math.min(0.5 * halfHeight, 5));
            case WARNING -> warning(x, Math.min(radius, 9));
            case LAMPS ->
                stencil.box(
                        x,
                        0,
                        Math.min(halfWidth, 9),
                        1.1,
                        Ink.lamp(job.paints().glow().colour()));
            case NONE -> {}
        }
    }

    private void rivets(HullPlate plate) {
        Ink head = Ink.GROOVE.faded(0.3).raised(0.9);
        for (int edge = 0; edge < plate.corners().size(); edge++) {
            Vector3dc from = plate.corner(edge).point();
            Vector3dc to = plate.corner(edge + 1).point();
            double half = plate.length(edge) * job.dotsPerMetre() / 2 - RIVET_INSET;
            if (plate.corner(edge).edge() == HullPlate.Edge.JOINT && half > RIVET_PITCH) {
                float pitch = (float) (half / Math.rint(half / RIVET_PITCH));
                // Seen from outside, a plate lies above an edge that runs to the right.
                new Stencil(
                                job.canvas(),
                                plate,
                                Vectors.between(from, to, 0.5),
                                Vectors.unit(new Vector3d(to).sub(from)),
                                job.dotsPerMetre())
                        .fill(
                                0,
                                -RIVET_INSET,
                                half,
                                1.2,
                                0,
                                head,
                                (x, y) -> Math.max(
                                        Math.abs(x) - (float) half + 2,
                                        Stencil.length(Stencil.bars(x, pitch, 0), y) - 1.1f));
            }
        }
    }

    private void hatch(double x, double halfWidth, double halfHeight) {
        Stencil.Shape lid = Stencil.chamfered(halfWidth, halfHeight, 0.3 * Math.min(halfWidth, halfHeight));
        stencil.fill(x, 0, halfWidth, halfHeight, 0, Ink.BLACK.faded(rng.uniform(0.02, 0.2)), lid);
        stencil.trace(x, 0, halfWidth, halfHeight, LINE, Ink.GROOVE, lid);
        if (halfHeight > 7) {
            stencil.box(x + 0.6 * halfWidth, 0, 1.3, 0.3 * halfHeight, Ink.SLOT);
            for (int side = -1; side <= 1; side += 2) {
                stencil.box(x - halfWidth, 0.45 * side * halfHeight, 1.8, 0.16 * halfHeight, Ink.STEEL);
            }
        }
    }

    private void vent(double x, double halfWidth, double halfHeight) {
        Stencil.Shape frame = Stencil.chamfered(halfWidth, halfHeight, 0.2 * halfHeight);
        float pitch = (float) Math.max(4, Math.min(7, halfHeight / 2));
        stencil.fill(
                x,
                0,
                halfWidth,
                halfHeight,
                0,
                Ink.paint(job.paints().trim().colour()).faded(0.75).raised(0.7),
                frame);
        stencil.fill(
                x,
                0,
                halfWidth,
                halfHeight,
                0,
                Ink.SLOT,
                (u, v) -> Math.max(frame.distance(u, v) + 1.5f, Stencil.bars(u, pitch, 0.55f)));
    }

    private void port(double x, double radius) {
        stencil.disc(x, 0, radius, Ink.BLACK.faded(0.15).raised(0.8));
        stencil.trace(x, 0, radius, radius, LINE, Ink.GROOVE, (u, v) -> Stencil.length(u, v) - (float) radius);
        stencil.disc(x, 0, 0.55 * radius, Ink.STEEL.raised(-0.8));
        stencil.box(x, 0, 0.4 * radius, 0.1 * radius, Ink.SLOT);
    }

    private void patch(double halfWidth, double halfHeight) {
        Stencil.Shape patch = Stencil.chamfered(halfWidth, halfHeight, 0.45 * Math.min(halfWidth, halfHeight));
        Ink tint = rng.chance(0.5) ? Ink.WHITE.faded(0.08) : Ink.BLACK.faded(0.12);
        stencil.fill(0, 0, halfWidth, halfHeight, 1.6, tint.raised(1.1), patch);
    }

    /** A heading over lines of print too small to read. */
    private void notice(double x, double halfWidth, double halfHeight) {
        Ink ink = Ink.against(under).faded(0.7);
        String heading = Lettering.LETTERS.charAt(rng.below(Lettering.LETTERS.length())) + "-" + rng.between(1, 39);
        double size = Math.min(0.55 * halfHeight, halfWidth / Lettering.aspect(heading));
        Lettering.write(stencil, heading, x, -0.5 * halfHeight, size, ink);
        for (double y = 0.25 * halfHeight + 1; y < halfHeight; y += 3) {
            stencil.box(x, y, size * Lettering.aspect(heading) * rng.uniform(0.6, 1), 0.55, ink.faded(0.5));
        }
    }

    /** A strip of slanting yellow and black bars. */
    static void hazard(Stencil stencil, double x, double y, double halfWidth, double halfHeight) {
        Stencil.Shape strip = Stencil.chamfered(halfWidth, halfHeight, 0);
        float pitch = (float) Math.max(7, Math.min(18, 3 * halfHeight));
        stencil.fill(x, y, halfWidth, halfHeight, 0, Ink.CAUTION, strip);
        stencil.fill(
                x,
                y,
                halfWidth,
                halfHeight,
                0,
                Ink.BLACK,
                (u, v) -> Math.max(strip.distance(u, v), 0.707f * Stencil.bars(u + v, pitch, 0.5f)));
    }

    private void warning(double x, double radius) {
        float size = (float) radius;
        Stencil.Shape triangle = (u, v) -> Math.max(0.866f * Math.abs(v) + 0.5f * u, -u) - size / 2;
        stencil.fill(x, 0, radius, radius, 0, Ink.paint(0xC8372D), triangle);
        stencil.fill(x, 0, radius, radius, 0, Ink.WHITE, (u, v) -> triangle.distance(u, v) + 0.26f * size);
    }
}
