package dev.pcg.gl.space;

import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.render.Vec4;
import dev.pcg.space.Belt;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What shows the shape of a system: the lines of its orbits, the dust of its belts and the tails of its comets. */
public final class Trails {
    private static final int GRAINS = 9000;
    private static final int TAIL_PIECES = 10;

    private final SpaceScene space;
    private final DrawQueue.Drawable belts;
    private final Vector3d from = new Vector3d();
    private final Vector3d to = new Vector3d();
    private int grains;

    public Trails(SpaceScene space) {
        this.space = space;
        DrawQueue.Drawable belt = space.points("space/belt", count -> grains);
        belts = (first, count) -> IntStream.range(first, first + count).forEach(record -> belt.draw(record, 1));
    }

    /**
     * Adds a line through corners that are measured from a centre.
     *
     * @param radians half its width, or 0 for the thinnest
     * @param strength at each corner, by its index
     */
    public void orbit(
            Vector3dc centre, List<Vector3d> corners, double radians, Tint colour, IntToDoubleFunction strength) {
        float before = (float) strength.applyAsDouble(0);
        for (int i = 1; i < corners.size(); i++) {
            centre.add(corners.get(i - 1), from);
            centre.add(corners.get(i), to);
            float after = (float) strength.applyAsDouble(i);
            space.line(from, to, radians, colour, before, after);
            before = after;
        }
    }

    /**
     * Adds the dust by which a belt is seen from afar.
     *
     * @param gravity the star's
     * @param detail from 0 to 1, the share of it to draw
     */
    public void dust(Belt belt, Vector3dc star, double gravity, double seconds, double detail) {
        grains = (int) (GRAINS * detail);
        double middle = (belt.inner() + belt.outer()) / 2;
        if (space.sees(star, 1.1 * belt.outer())) {
            ByteBuffer record = space.submit(DrawQueue.Queue.SKY, belts, star, 0, 0);
            Vec4.put(
                    record,
                    space.units(middle),
                    space.units(belt.outer() - middle),
                    seconds * Math.sqrt(gravity / middle) / middle,
                    0);
            Tint.of(belt.colour()).put(record, 1.1f, 0);
        }
    }

    /** Adds a comet's tail, which streams away from the unit direction of its star. */
    public void tail(Vector3dc comet, double radius, Vector3dc sun, double length, Tint colour, float strength) {
        for (int i = 0; i < TAIL_PIECES; i++) {
            double start = (double) i / TAIL_PIECES;
            double end = (i + 1.0) / TAIL_PIECES;
            space.stroke(
                    comet.fma(-length * start, sun, from),
                    comet.fma(-length * end, sun, to),
                    radius * (2 + 7 * start),
                    radius * (2 + 7 * end),
                    colour,
                    i == 0 ? 0 : (float) (strength * Math.pow(1 - start, 3)),
                    (float) (strength * Math.pow(1 - end, 3)));
        }
    }
}
