package dev.pcg.game.mode.drift.render;

import dev.pcg.game.mode.drift.rules.Bubble;
import dev.pcg.game.mode.drift.rules.LiveSystem;
import dev.pcg.game.mode.drift.rules.SpaceBody;
import dev.pcg.gl.render.DrawQueue;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.render.Vec4;
import dev.pcg.mesh.Colours;
import dev.pcg.space.Belt;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What shows the shape of a system: the lines of its orbits, and the dust of its belts. */
final class SpacePaths {
    private static final int CORNERS = 128;
    private static final int GRAINS = 9000;

    private final SpaceScene space;
    private final Map<SpaceBody, List<Vector3d>> orbits = new WeakHashMap<>();
    private final List<DrawQueue.Drawable> belts = new ArrayList<>();
    private final Vector3d from = new Vector3d();
    private final Vector3d to = new Vector3d();
    private int beltsDrawn;
    private double detail = 1;

    SpacePaths(SpaceScene space) {
        this.space = space;
    }

    /** The detail, from 0 to 1, is the share of the dust to draw. */
    void submit(Bubble bubble, double seconds, boolean isMap, double share) {
        detail = share;
        beltsDrawn = 0;
        for (LiveSystem live : bubble.systems()) {
            double size = space.sizeOf(live.star.position, live.system.star().reach());
            for (SpaceBody body : live.worlds) {
                boolean lesser = body.kind == SpaceBody.Kind.MOON || body.kind == SpaceBody.Kind.COMET;
                if (!body.isGone && size > 0.02 && (body.kind == SpaceBody.Kind.PLANET || (lesser && isMap))) {
                    orbit(body, (float) (Math.min(1, 4 * size) * (!isMap ? 0.035 : lesser ? 0.05 : 0.3)), isMap);
                }
            }
            live.system.belts().forEach(belt -> dust(belt, live, seconds));
        }
    }

    /** It fades near its own body, which it would otherwise seem to skewer. */
    private void orbit(SpaceBody body, float strength, boolean isMap) {
        List<Vector3d> corners =
                orbits.computeIfAbsent(body, absent -> body.satellite().orbit().outline(0, CORNERS));
        Tint colour = Tint.of(Colours.mix(body.colour, 0x7FB0FF, 0.5));
        double clear = body.radius * (isMap ? 2 : 8);
        for (int i = 0; i < CORNERS; i++) {
            body.parent().position.add(corners.get(i), from);
            body.parent().position.add(corners.get(i + 1), to);
            space.stroke(from, to, 0, 0, colour, strength * fade(from, body, clear), strength * fade(to, body, clear));
        }
    }

    private static float fade(Vector3dc point, SpaceBody body, double clear) {
        return (float) Math.max(0, Math.min(1, 2 * point.distance(body.position) / clear - 1));
    }

    /** Each belt has a drawable of its own, as one record stands for all its grains. */
    private void dust(Belt belt, LiveSystem live, double seconds) {
        if (beltsDrawn == belts.size()) {
            belts.add(space.quads("spaceBelt", "spaceStroke", count -> (int) (GRAINS * detail)));
        }
        double middle = (belt.inner() + belt.outer()) / 2;
        ByteBuffer record =
                space.submit(DrawQueue.Queue.TRANSPARENT, belts.get(beltsDrawn++), live.star.position, 0, -middle);
        Vec4.put(
                record,
                space.units(middle),
                space.units(belt.outer() - middle),
                seconds * Math.sqrt(live.system.star().gravity() / middle) / middle,
                0);
        Tint.of(belt.colour()).put(record, 1.1f, 0);
    }
}
