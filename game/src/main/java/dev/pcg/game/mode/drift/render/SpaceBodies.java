package dev.pcg.game.mode.drift.render;

import dev.pcg.Meshable;
import dev.pcg.data.BadInputException;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.mode.drift.rules.Bubble;
import dev.pcg.game.mode.drift.rules.Bulk;
import dev.pcg.game.mode.drift.rules.SpaceBody;
import dev.pcg.game.mode.drift.rules.SpaceModels;
import dev.pcg.gl.render.GpuCache;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.gl.render.Tint;
import dev.pcg.gl.space.PendingModel;
import dev.pcg.gl.space.PlanetView;
import dev.pcg.gl.space.SpaceScene;
import dev.pcg.gl.space.Trails;
import dev.pcg.planet.Asteroid;
import dev.pcg.planet.Asteroids;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How each kind of body looks. Whatever needs a mesh is a dot until a worker has made it. */
final class SpaceBodies implements AutoCloseable {
    /** Quads along an asteroid's edge, and the apparent size in radians up to which each serves. */
    private static final int[] ROCK_QUADS = {2, 8, 32};

    private static final double[] ROCK_SIZES = {0.005, 0.035, Double.POSITIVE_INFINITY};
    private static final double LEAST_SIZE = 0.0009;
    private static final double OUTLINED_SIZE = 0.22;
    private static final PlanetView.Fineness FINE = new PlanetView.Fineness(32, 2.6, 6);
    private static final PlanetView.Fineness COARSE = new PlanetView.Fineness(16, 2.6, 6);
    /** About those of a picture of 720 rows. Meshes go by angles, so that they are ready for a window of any size. */
    private static final double PIXELS_PER_RADIAN = 500;

    private final SpaceScene space;
    private final Executor worker;
    private final List<List<PendingModel>> rocks = new ArrayList<>();
    private final GpuCache<SpaceBody, PlanetView> planets = new GpuCache<>(PlanetView::close);
    private final GpuCache<SpaceBody, PendingModel> secrets = new GpuCache<>(PendingModel::close);
    private final Transform pose = new Transform();
    private final Vector3d sun = new Vector3d();
    private final Trails trails;
    double detail = 1;

    SpaceBodies(SpaceScene space, Stage stage, Executor worker) {
        this.space = space;
        this.worker = worker;
        trails = new Trails(space);
        if (stage.models().size() != SpaceModels.FIRST_ROCK_MODEL + SpaceModels.ROCK_MODELS) {
            throw new BadInputException("a stage in open space needs a ship and " + SpaceModels.ROCK_MODELS + " rocks");
        }
        for (int quads : ROCK_QUADS) {
            rocks.add(stage.models().stream()
                    .skip(SpaceModels.FIRST_ROCK_MODEL)
                    .map(rock -> rock.recipe().as(Asteroid.class).with(Asteroids.RESOLUTION, quads))
                    .map(recipe ->
                            new PendingModel(space, () -> recipe.generate().mesh(), worker))
                    .toList());
        }
    }

    /** The unit direction from a point to the light that falls on it. Valid until the next call. */
    Vector3dc sunFor(Vector3dc point, SpaceBody star, Bubble bubble) {
        return Directions.between(point, (star.isGone ? bubble.core() : star).position, sun);
    }

    /** A body that is being absorbed is drawn at another place and scale than its own. */
    void submit(SpaceBody body, Vector3dc place, double scale, double seconds, Tint highlight, Bubble bubble) {
        double radius = scale * body.radius;
        double size = space.sizeOf(place, radius);
        if (body.kind == SpaceBody.Kind.ROCK && (size < LEAST_SIZE / detail || !space.sees(place, 2 * radius))) {
            return;
        }
        body.pose(seconds, pose).position.set(place);
        sunFor(place, body.parent().parent(), bubble);
        Tint colour = Tint.of(body.colour);
        // What fills the view needs no pointing out, and all its ground would catch the outline.
        Tint outline = size > OUTLINED_SIZE ? Tint.BLACK : highlight;
        switch (body.kind) {
            case CORE -> space.blackHole(place, radius, colour, body.pole(), seconds);
            case STAR -> {
                // The star field has it until it is swallowed.
                if (body.isGone) {
                    space.star(place, radius, colour, 1, seconds);
                }
            }
            case PLANET, MOON -> {
                if (size < LEAST_SIZE || !planet(body, size).submit(place, pose.rotation, scale, sun, outline)) {
                    space.dot(place, 1.6 * radius, colour, 0.6f);
                }
            }
            case ROCK -> rock(body.model(), pose, radius, sun, outline);
            case COMET -> {
                rock(body.model(), pose, radius, sun, outline);
                tail(body, place, radius, colour);
            }
            case DERELICT, RELIC -> {
                InstancedMesh model = size < LEAST_SIZE
                        ? null
                        : secrets.get(body, this::secret).get();
                boolean relic = body.kind == SpaceBody.Kind.RELIC;
                if (model != null) {
                    space.model(
                            SpaceScene.Solid.CRAFT,
                            model,
                            place,
                            pose.rotation,
                            scale,
                            sun,
                            outline,
                            relic ? 2.5f : (float) Math.max(0.05, Math.sin(9 * seconds) * Math.sin(2.3 * seconds)));
                }
                space.dot(place, (relic ? 4 : 0.5) * radius, colour, (float)
                        ((relic ? 0.3 : 0.2) * (1.3 + Math.sin(3 * seconds))));
            }
        }
    }

    void rock(int model, Transform at, double radius, Vector3dc light, Tint outline) {
        double size = space.sizeOf(at.position, radius) * detail;
        int level = 0;
        while (size > ROCK_SIZES[level]) {
            level++;
        }
        for (; level >= 0; level--) {
            InstancedMesh ready =
                    rocks.get(level).get(model - SpaceModels.FIRST_ROCK_MODEL).get();
            if (ready != null) {
                space.model(SpaceScene.Solid.ROCK, ready, at.position, at.rotation, radius, light, outline, 1);
                return;
            }
        }
    }

    /** Frees the meshes of bodies whose systems have left the bubble. */
    void keepOnly(Bubble bubble) {
        Predicate<SpaceBody> isLive = body -> bubble.systems().stream()
                .anyMatch(live -> live.star.equals(body.parent().parent()));
        planets.keepOnly(isLive);
        secrets.keepOnly(isLive);
    }

    void settle() {
        Stream.concat(rocks.stream().flatMap(List::stream), secrets.all().stream())
                .forEach(PendingModel::settle);
        planets.all().forEach(PlanetView::settle);
    }

    @Override
    public void close() {
        rocks.forEach(level -> level.forEach(PendingModel::close));
        secrets.close();
        planets.close();
    }

    private PlanetView planet(SpaceBody body, double size) {
        PlanetView planet = planets.get(body, absent -> new PlanetView(space, body.satellite(), 1, worker));
        planet.sharpen(size * detail * PIXELS_PER_RADIAN, detail < 0.5 ? COARSE : FINE);
        return planet;
    }

    private PendingModel secret(SpaceBody body) {
        return new PendingModel(
                space, () -> ((Meshable) body.satellite().recipe().generate()).mesh(), worker);
    }

    /** It streams away from the star, and is longest near it. */
    private void tail(SpaceBody comet, Vector3dc place, double radius, Tint colour) {
        double length =
                radius * Math.min(70, 8 + 160 * comet.parent().radius / place.distance(comet.parent().position));
        space.dot(place, 1.5 * Bulk.COMA * radius, colour, 0.5f);
        trails.tail(place, radius, sun, length, colour, 0.25f);
    }
}
