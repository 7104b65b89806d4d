package dev.pcg.viewer.space;

import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.glActiveTexture;

import dev.pcg.Seed;
import dev.pcg.gl.Framebuffer;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Pipeline;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.space.GalaxyCloud;
import dev.pcg.gl.space.GalaxyLight;
import dev.pcg.gl.space.Sky;
import dev.pcg.gl.space.SpaceScene;
import dev.pcg.gl.space.Trails;
import dev.pcg.mesh.Colours;
import dev.pcg.space.Galaxy;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.joml.Quaterniond;
import org.joml.Vector2ic;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Draws a vista. Nothing in it is let shrink out of sight, as it is also a map. */
final class SpaceRenderer implements AutoCloseable {
    private static final int PUFFS = 18_000;
    private static final int BLOOM_LEVELS = 4;
    private static final float EXPOSURE = 1.15f;
    /** Less than the game's, so that a body is seen as it is. */
    private static final float BLOOM = 0.4f;

    private static final int ORBIT_STEPS = 192;
    private static final double TAIL_RADII = 60;
    /** Half the width of an orbit's glow. */
    private static final double ORBIT_POINTS = 1.5;
    /** A star is never drawn smaller than a point for each so many metres of its radius. */
    private static final double STAR_METRES = 3000;

    private static final double CORE_POINTS = 3;
    /** Of the haze, from outside any system. */
    private static final double GALAXY_BRIGHTNESS = 1.35;

    private final Pipeline pipeline = new Pipeline();
    private final SpaceScene space = new SpaceScene(pipeline);
    private final Sky sky = new Sky(space, Seed.of(0));
    private final Trails trails = new Trails(space);
    private final Framebuffer picture = new Framebuffer(0);
    private final Models models;
    private final Set<Sight> meshed = new HashSet<>();
    private @Nullable GalaxyLight galaxy;
    private Vector3dc galaxyAxis = new Vector3d(0, 1, 0);

    SpaceRenderer(Models models) {
        this.models = models;
        pipeline.tones.bloomStrength = BLOOM;
    }

    void show(Optional<Galaxy> shown) {
        if (galaxy != null) {
            galaxy.close();
        }
        galaxy = shown.map(each -> new GalaxyLight(space, new GalaxyCloud(each, PUFFS)))
                .orElse(null);
        shown.ifPresent(each -> galaxyAxis = each.axis(new Vector3d(0, 1, 0)));
        glActiveTexture(GL_TEXTURE0);
    }

    /** The last picture drawn. */
    Framebuffer picture() {
        return picture;
    }

    /** Whether the last picture had a sight's mesh, and not just a dot. */
    boolean hasMeshed(Sight sight) {
        return meshed.contains(sight);
    }

    /** @param settles whether to wait for every mesh */
    void draw(Vista vista, boolean withOrbits, Vector2ic pixels, float scale, boolean settles) {
        if (settles) {
            begin(vista, pixels);
            submitBodies(vista, scale);
            models.settle();
        }
        begin(vista, pixels);
        submitSky(vista);
        submitBodies(vista, scale);
        if (withOrbits) {
            vista.all.forEach(seen -> submitOrbit(vista, seen.sight()));
        }
        pipeline.upload();
        pipeline.drawOffscreen();
        pipeline.drawOpaque(false);
        pipeline.drawSky(() -> {});
        pipeline.beginTransparent();
        pipeline.drawTransparent();
        pipeline.tones.show(pipeline.light, BLOOM_LEVELS, true, pixels, () -> picture.begin(pixels.x(), pixels.y(), 0));
        glActiveTexture(GL_TEXTURE0);
    }

    @Override
    public void close() {
        show(Optional.empty());
        sky.close();
        picture.close();
        pipeline.close();
    }

    /** A vista's places are already from the eye. */
    private void begin(Vista vista, Vector2ic pixels) {
        pipeline.begin(pixels.x(), pixels.y());
        pipeline.tones.wash.w = EXPOSURE;
        pipeline.uniforms.viewProjection.set(vista.viewProjection());
        pipeline.uniforms.forward.set(vista.forward());
        space.lookFrom(new Vector3d(), 2 * vista.clearance(), pipeline.uniforms.viewProjection);
    }

    /** Within a system the galaxy dims, so that its stars are not taken for planets. */
    private void submitSky(Vista vista) {
        double immersion = vista.immersion();
        sky.submit(new Sky.Look(1, 0.06 + 0.2 * immersion, 1 - 0.4 * immersion, 0.6));
        sky.add(
                Objects.requireNonNull(galaxy),
                vista.eye.negate(new Vector3d()),
                GALAXY_BRIGHTNESS * (1 - 0.45 * immersion));
        for (Vista.Seen seen : vista.all) {
            Sight.Looks looks = seen.sight().looks;
            if (seen.sight().kind == Sight.Kind.GALAXY) {
                space.blackHole(
                        seen.place(), atLeast(vista, seen, CORE_POINTS), Tint.of(looks.colour()), galaxyAxis, 0);
            } else if (seen.sight().kind == Sight.Kind.STAR) {
                boolean isOwn = seen.sight().star().equals(vista.focus.star());
                space.star(
                        seen.place(),
                        atLeast(vista, seen, looks.radius() / STAR_METRES),
                        Tint.of(looks.colour()),
                        isOwn ? 1 : (float) (1 - 0.8 * immersion),
                        0);
            }
        }
    }

    /** The largest on the screen come first, and so are meshed first. */
    private void submitBodies(Vista vista, float scale) {
        Vista.Seen star = vista.see(vista.focus.star().orElse(vista.focus));
        space.light(star.sight().looks.colour(), 0);
        List<Vista.Seen> bodies =
                vista.all.stream().filter(seen -> seen.sight().solid != null).toList();
        List<Vista.Seen> large = bodies.stream()
                .filter(seen -> seen.radius() >= Models.LEAST_POINTS && vista.isInView(seen))
                .sorted(Comparator.comparingDouble(seen -> -seen.radius()))
                .limit(Models.MOST_IN_VIEW)
                .toList();
        models.keepOnly(vista, large);
        meshed.clear();
        for (Vista.Seen seen : large) {
            if (submitMesh(seen, towardStar(seen, star), vista.time, scale)) {
                meshed.add(seen.sight());
            }
        }
        for (Vista.Seen seen : bodies) {
            if (!meshed.contains(seen.sight()) && vista.isInView(seen)) {
                submitDot(vista, seen);
            }
            if (seen.sight().isComet()) {
                Sight.Looks looks = seen.sight().looks;
                float strength = (float) (0.2 * vista.clarity(seen.sight()));
                trails.tail(
                        seen.place(),
                        looks.radius(),
                        towardStar(seen, star),
                        TAIL_RADII * looks.radius(),
                        Tint.of(looks.colour()),
                        strength);
            }
        }
    }

    private boolean submitMesh(Vista.Seen seen, Vector3dc sun, double time, float scale) {
        Sight.Solid solid = Objects.requireNonNull(seen.sight().solid);
        Quaterniond rotation = new Quaterniond()
                .rotationTo(new Vector3d(0, 1, 0), solid.pole())
                .rotateY(2 * Math.PI * (time / solid.day() % 1));
        if (seen.sight().isWorld()) {
            return models.planet(space, seen.sight(), scale * seen.radius())
                    .submit(seen.place(), rotation, 1, sun, Tint.BLACK);
        }
        InstancedMesh model = models.solid(space, seen);
        if (model != null) {
            SpaceScene.Solid kind =
                    seen.sight().kind == Sight.Kind.ROCK || seen.sight().isComet()
                            ? SpaceScene.Solid.ROCK
                            : SpaceScene.Solid.CRAFT;
            space.model(kind, model, seen.place(), rotation, 1, sun, Tint.BLACK, 1);
        }
        return model != null;
    }

    /** A glow looks half as wide as it is. */
    private void submitDot(Vista vista, Vista.Seen seen) {
        Sight sight = seen.sight();
        boolean isRock = sight.kind == Sight.Kind.ROCK;
        double radius = 2 * atLeast(vista, seen, isRock ? 0.8 : sight.kind == Sight.Kind.PLANET ? 2.6 : 1.7);
        float strength = (float) (vista.clarity(sight) * (isRock ? 0.6 * Math.min(1, 0.3 + seen.radius()) : 1.5));
        if (seen.radius() < Models.LEAST_POINTS) {
            space.speck(seen.place(), radius, Tint.of(sight.looks.colour()), strength);
        } else {
            space.dot(seen.place(), radius, Tint.of(sight.looks.colour()), strength);
        }
    }

    /** It brightens toward its body from behind, and fades as the focus grows to fill the view. */
    private void submitOrbit(Vista vista, Sight sight) {
        if (sight.solid == null
                || sight.parent == null
                || (sight.kind == Sight.Kind.ROCK && !sight.equals(vista.focus))) {
            return;
        }
        double strength = vista.clarity(sight)
                * (sight.kind == Sight.Kind.PLANET ? 0.4 : sight.kind == Sight.Kind.MOON ? 0.2 : 0.04)
                / (1 + vista.see(vista.focus).radius() / 60);
        if (strength > 0) {
            trails.orbit(
                    vista.see(sight.parent).place(),
                    sight.solid.orbit().outline(vista.time, ORBIT_STEPS),
                    ORBIT_POINTS * vista.radiansPerPoint(),
                    Tint.of(Colours.shade(sight.looks.colour(), 1.3)),
                    corner -> strength * (0.15 + 0.85 * Math.pow((double) corner / ORBIT_STEPS, 5)));
        }
    }

    private static Vector3dc towardStar(Vista.Seen seen, Vista.Seen star) {
        return star.place().sub(seen.place(), new Vector3d()).normalize();
    }

    /** Its radius in metres, or that of so many points if that is more. */
    private static double atLeast(Vista vista, Vista.Seen seen, double points) {
        return Math.max(seen.sight().looks.radius(), points / vista.scaleAt(seen.place()));
    }
}
