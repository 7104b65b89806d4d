package dev.pcg.game.mode.drift.render;

import dev.pcg.game.mode.drift.rules.Bubble;
import dev.pcg.game.mode.drift.rules.LiveSystem;
import dev.pcg.game.mode.drift.rules.SpaceBody;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.space.SpaceScene;
import dev.pcg.gl.space.Trails;
import dev.pcg.mesh.Colours;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Chooses which orbits and belts show, and how brightly. */
final class SpacePaths {
    private static final int CORNERS = 128;

    private final SpaceScene space;
    private final Map<SpaceBody, List<Vector3d>> orbits = new WeakHashMap<>();
    private final Trails trails;
    private final Vector3d point = new Vector3d();

    SpacePaths(SpaceScene space) {
        this.space = space;
        trails = new Trails(space);
    }

    /** The detail, from 0 to 1, is the share of the dust to draw. */
    void submit(Bubble bubble, double seconds, boolean isMap, double detail) {
        for (LiveSystem live : bubble.systems()) {
            double size = space.sizeOf(live.star.position, live.system.star().reach());
            for (SpaceBody body : live.worlds) {
                boolean lesser = body.kind == SpaceBody.Kind.MOON || body.kind == SpaceBody.Kind.COMET;
                if (!body.isGone && size > 0.02 && (body.kind == SpaceBody.Kind.PLANET || (lesser && isMap))) {
                    orbit(body, (float) (Math.min(1, 4 * size) * (!isMap ? 0.035 : lesser ? 0.05 : 0.3)), isMap);
                }
            }
            live.system
                    .belts()
                    .forEach(belt -> trails.dust(
                            belt, live.star.position, live.system.star().gravity(), seconds, detail));
        }
    }

    /** It fades near its own body, which it would otherwise seem to skewer. */
    private void orbit(SpaceBody body, float strength, boolean isMap) {
        List<Vector3d> corners =
                orbits.computeIfAbsent(body, absent -> body.satellite().orbit().outline(0, CORNERS));
        Tint colour = Tint.of(Colours.mix(body.colour, 0x7FB0FF, 0.5));
        double clear = body.radius * (isMap ? 2 : 8);
        Vector3dc centre = body.parent().position;
        trails.orbit(centre, corners, 0, colour, i -> strength * fade(centre.add(corners.get(i), point), body, clear));
    }

    private static float fade(Vector3dc point, SpaceBody body, double clear) {
        return (float) Math.max(0, Math.min(1, 2 * point.distance(body.position) / clear - 1));
    }
}
