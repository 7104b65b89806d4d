package dev.pcg.viewer.space;

import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_COLOR;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL43C.GL_BLEND;
import static org.lwjgl.opengl.GL43C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL43C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL43C.GL_ONE;
import static org.lwjgl.opengl.GL43C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL43C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL43C.glBlendFunc;
import static org.lwjgl.opengl.GL43C.glDepthMask;
import static org.lwjgl.opengl.GL43C.glDisable;
import static org.lwjgl.opengl.GL43C.glEnable;

import dev.pcg.gl.GpuMesh;
import dev.pcg.gl.LineRenderer;
import dev.pcg.gl.Lines;
import dev.pcg.gl.Shader;
import dev.pcg.gl.Shaders;
import dev.pcg.gl.Target;
import dev.pcg.mesh.Colours;
import dev.pcg.space.Galaxy;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector2ic;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Draws a vista from back to front: haze, then bodies, then their orbits, then whatever shines. */
final class SpaceRenderer implements AutoCloseable {
    private static final int SKY = 0x05070C;
    private static final int ORBIT_STEPS = 192;
    private static final int TAIL_PUFFS = 28;

    private final Shaders shaders = new Shaders();
    private final Shader glow = shaders.get("viewer/glow");
    private final Shader hazeOnly = shaders.get("viewer/glow", "viewer/haze");
    private final Shader body = shaders.get("viewer/body");
    private final LineRenderer lines = new LineRenderer(shaders);

    /** Only meshes need samples, as lines and glows soften their own edges; and haze costs far more with them. */
    private final Target sampled = new Target(4);

    private final Target plain = new Target(0);
    private Target target = plain;
    private @Nullable GpuMesh haze;

    /** A colour as {@code 0xAARRGGBB}. */
    static int faded(int rgb, double opacity) {
        return ((int) Math.round(255 * opacity) << 24) | (rgb & 0xFFFFFF);
    }

    void show(Optional<Galaxy> galaxy) {
        if (haze != null) {
            haze.close();
        }
        haze = galaxy.map(Backdrop::upload).orElse(null);
    }

    /** The last picture drawn. */
    Target picture() {
        return target;
    }

    void draw(Vista vista, Models models, boolean withOrbits, Vector2ic pixels, float scale) {
        Matrix4f projection = vista.projection();
        Matrix4f viewProjection = new Matrix4f(projection).mul(vista.rotation());
        Vector3f sun = new Vector3f()
                .set(vista.see(vista.focus.star().orElse(vista.focus)).place());
        List<Vista.Seen> meshed = vista.all.stream()
                .filter(seen -> vista.isInView(seen) && models.of(seen).isPresent())
                .toList();
        target = meshed.isEmpty() ? plain : sampled;
        target.begin(pixels.x(), pixels.y(), SKY);
        glDisable(GL_CULL_FACE);
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
        aim(hazeOnly, vista, viewProjection, new Vector3f().set(vista.eye).negate(), skyLight(vista));
        Objects.requireNonNull(haze).drawQuads(hazeOnly, Backdrop.count());

        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glDisable(GL_BLEND);
        glEnable(GL_CULL_FACE);
        body.matrix("viewProjection").accept(viewProjection);
        body.vector3("sun").accept(sun);
        meshed.forEach(seen -> drawBody(seen, models.of(seen).orElseThrow(), vista.time));

        glDisable(GL_CULL_FACE);
        glEnable(GL_BLEND);
        glDepthMask(false);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        lines.aim(projection, vista.rotation(), pixels, scale, Float.MAX_VALUE);
        Lines paths = withOrbits ? orbits(vista) : new Lines();
        try (GpuMesh quads = paths.upload()) {
            lines.draw(quads, paths.count(), 1);
        }
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        aim(glow, vista, viewProjection, new Vector3f(), 1);
        glow.vector3("sun").accept(sun);
        Glows lights = lights(vista, models, sun);
        try (GpuMesh quads = lights.upload()) {
            quads.drawQuads(glow, lights.count());
        }
    }

    @Override
    public void close() {
        show(Optional.empty());
        sampled.close();
        plain.close();
        shaders.close();
    }

    private static void aim(Shader shader, Vista vista, Matrix4fc viewProjection, Vector3fc shift, float opacity) {
        shader.matrix("viewProjection").accept(viewProjection);
        shader.number("focalLength").accept((float) vista.scaleAt(new Vector3d(1, 0, 0)));
        shader.vector3("shift").accept(shift);
        shader.number("opacity").accept(opacity);
    }

    private void drawBody(Vista.Seen seen, GpuMesh mesh, double time) {
        Sight.Solid solid = Objects.requireNonNull(seen.sight().solid);
        body.matrix("model")
                .accept(new Matrix4f()
                        .translation(new Vector3f().set(seen.place()))
                        .rotate(new Quaternionf().rotationTo(new Vector3f(0, 1, 0), new Vector3f().set(solid.pole())))
                        .rotateY((float) (2 * Math.PI * (time / solid.day() % 1))));
        int air = seen.sight().looks.air();
        body.vector3("air").accept(new Vector3f(air >> 16, (air >> 8) & 255, air & 255).div(255));
        body.number("radius")
                .accept(
                        seen.sight().kind == Sight.Kind.PLANET
                                ? (float) seen.sight().looks.radius()
                                : 0);
        mesh.drawTriangles(body, "faces");
    }

    /** Each brightens toward its body from behind, and fades as the body grows to fill the view. */
    private static Lines orbits(Vista vista) {
        Lines paths = new Lines();
        for (Vista.Seen seen : vista.all) {
            Sight sight = seen.sight();
            if (sight.solid == null
                    || sight.parent == null
                    || (sight.kind == Sight.Kind.ROCK && !sight.equals(vista.focus))) {
                continue;
            }
            double strength = vista.clarity(sight)
                    * (sight.kind == Sight.Kind.PLANET ? 0.62 : sight.kind == Sight.Kind.MOON ? 0.45 : 0.17)
                    / (1 + vista.see(vista.focus).radius() / 160);
            Vector3dc centre = vista.see(sight.parent).place();
            List<Vector3f> corners = sight.solid.orbit().outline(vista.time, ORBIT_STEPS).stream()
                    .map(corner -> new Vector3f().set(corner.add(centre)))
                    .toList();
            for (int i = 0; i < ORBIT_STEPS && strength > 0; i++) {
                double opacity = strength * (0.3 + 0.7 * Math.pow((double) i / ORBIT_STEPS, 4));
                paths.line(
                        corners.get(i),
                        corners.get(i + 1),
                        faded(Colours.shade(sight.looks.colour(), 1.3), opacity),
                        1.1f);
            }
        }
        return paths;
    }

    private static Glows lights(Vista vista, Models models, Vector3fc sun) {
        List<Vista.Seen> farFirst = vista.all.stream()
                .filter(seen -> seen.scale() > 0)
                .sorted(Comparator.comparingDouble(Vista.Seen::scale))
                .toList();
        Glows lights = new Glows(2 * farFirst.size()
                + TAIL_PUFFS
                        * (int) farFirst.stream()
                                .filter(seen -> seen.sight().isComet())
                                .count());
        Sight own = vista.focus.star().orElse(vista.focus);
        double sky = skyLight(vista);
        for (Vista.Seen seen : farFirst) {
            Sight.Looks looks = seen.sight().looks;
            double clarity = vista.clarity(seen.sight());
            switch (seen.sight().kind) {
                case GALAXY -> lights.add(Glows.Kind.BLACK_HOLE, seen.place(), looks.radius(), 3, looks.colour(), 1);
                case STAR ->
                    lights.add(
                            Glows.Kind.STAR,
                            seen.place(),
                            looks.radius(),
                            looks.radius() / 3000,
                            looks.colour(),
                            seen.sight().equals(own) ? 1 : sky);
                default -> {
                    boolean isRock = seen.sight().kind == Sight.Kind.ROCK;
                    if (models.of(seen).isEmpty()) {
                        double least = isRock ? 0.75 : seen.sight().kind == Sight.Kind.PLANET ? 2.6 : 1.7;
                        lights.add(
                                Glows.Kind.BALL,
                                seen.place(),
                                looks.radius(),
                                least,
                                looks.colour(),
                                clarity * (isRock ? Math.min(1, 0.3 + seen.radius()) : 1));
                    }
                    if (looks.air() != 0) {
                        lights.add(Glows.Kind.AIR, seen.place(), looks.radius(), 0, looks.air(), clarity);
                    }
                }
            }
            if (seen.sight().isComet()) {
                addTail(lights, seen, new Vector3d(seen.place()).sub(sun).normalize(), clarity);
            }
        }
        return lights;
    }

    /** Within a system the galaxy dims, so that its stars are not taken for planets. */
    private static float skyLight(Vista vista) {
        return (float) (1 - 0.55 * vista.immersion());
    }

    private static void addTail(Glows lights, Vista.Seen comet, Vector3dc away, double clarity) {
        double radius = comet.sight().looks.radius();
        for (int puff = 0; puff < TAIL_PUFFS; puff++) {
            double along = (double) puff / TAIL_PUFFS;
            lights.add(
                    Glows.Kind.HAZE,
                    new Vector3d(comet.place()).fma(60 * radius * along * Math.sqrt(along), away),
                    radius * (3 + 7 * along),
                    0,
                    comet.sight().looks.colour(),
                    0.16 * (1 - along) * clarity);
        }
    }
}
