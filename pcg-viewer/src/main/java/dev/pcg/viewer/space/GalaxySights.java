package dev.pcg.viewer.space;

import dev.pcg.Content;
import dev.pcg.Recipe;
import dev.pcg.data.Names;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.space.Belt;
import dev.pcg.space.Galaxies;
import dev.pcg.space.Galaxy;
import dev.pcg.space.Satellite;
import dev.pcg.space.Star;
import dev.pcg.space.StarSystem;
import dev.pcg.space.StarSystems;
import dev.pcg.space.Universe;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The sights of one galaxy. Those of a system are made when it is visited, and kept until another is. */
public final class GalaxySights {
    /** Each is placed afresh for every frame, so a system with more shows a sample. */
    private static final int MOST_ROCKS = 12_000;

    private final Galaxy galaxy;
    private final @Nullable StarSystem tuned;
    private final Sight whole;
    private final List<Sight> stars;
    private List<Sight> bodies = List.of();
    private @Nullable Sight visited;

    private GalaxySights(Galaxy galaxy, @Nullable StarSystem tuned) {
        this.galaxy = galaxy;
        this.tuned = tuned;
        whole = new Sight(
                Sight.Kind.GALAXY,
                galaxy.name(),
                Names.of(galaxy.shape()) + " galaxy",
                new Sight.Looks(galaxy.coreRadius(), 1.15 * galaxy.radius(), 0xFFE9C4),
                null,
                new Vector3d());
        stars = IntStream.range(0, galaxy.size()).mapToObj(this::star).toList();
    }

    /** A system is shown in its place in the galaxy of its chunk, which grows if it has too few to hold it. */
    public static Optional<GalaxySights> of(Content content) {
        if (content instanceof StarSystem system) {
            Recipe<StarSystem> own = system.recipe();
            Recipe<Galaxy> home = new Universe(own.seed()).galaxy(own.get(StarSystems.CHUNK));
            Galaxy usual = home.generate();
            return Optional.of(new GalaxySights(
                    own.get(StarSystems.INDEX) < usual.size()
                            ? usual
                            : home.with(Galaxies.SYSTEMS, Galaxies.MOST_SYSTEMS).generate(),
                    system));
        }
        return content instanceof Galaxy galaxy ? Optional.of(new GalaxySights(galaxy, null)) : Optional.empty();
    }

    Galaxy galaxy() {
        return galaxy;
    }

    Sight whole() {
        return whole;
    }

    /** What was asked for: the galaxy, or one star. */
    Sight subject() {
        return tuned == null ? whole : stars.get(tuned.recipe().get(StarSystems.INDEX));
    }

    List<Sight> stars() {
        return stars;
    }

    /** The satellites and then the asteroids of a sight's system; none for the galaxy. */
    List<Sight> bodiesAround(Sight sight) {
        Optional<Sight> star = sight.star();
        if (star.isPresent() && !star.get().equals(visited)) {
            visited = star.get();
            int index = stars.indexOf(visited);
            bodies = bodiesOf(
                    isTuned(index)
                            ? Objects.requireNonNull(tuned)
                            : galaxy.system(index).generate(),
                    visited);
        }
        return star.isPresent() ? bodies : List.of();
    }

    /** A star, a body of the subject, or a planet or moon of any star, whose name starts with that star's. */
    Sight named(String name) {
        Sight home = stars.stream()
                .filter(star -> name.startsWith(star.name + " "))
                .findFirst()
                .orElse(subject());
        return Names.find(
                "star or body",
                name,
                Stream.concat(bodiesAround(home).stream().filter(body -> body.kind != Sight.Kind.ROCK), stars.stream())
                        .toList(),
                sight -> sight.name);
    }

    private boolean isTuned(int index) {
        return tuned != null && tuned.recipe().get(StarSystems.INDEX) == index;
    }

    private Sight star(int index) {
        Star star = isTuned(index) ? Objects.requireNonNull(tuned).star() : galaxy.star(index);
        return new Sight(
                Sight.Kind.STAR,
                star.name(),
                Names.of(star.type()) + " star, index " + index,
                new Sight.Looks(star.radius(), star.reach(), star.colour()),
                whole,
                new Vector3d(galaxy.position(index)).sub(galaxy.centre()));
    }

    private static List<Sight> bodiesOf(StarSystem system, Sight star) {
        List<Sight> all = new ArrayList<>();
        for (Satellite body : system.satellites()) {
            boolean isPlanet = body.kind() == Satellite.Kind.PLANET;
            boolean hasRings = isPlanet
                    && body.recipe().as(Planet.class).get(Planets.RINGS).max() > 0;
            all.add(new Sight(
                    isPlanet
                            ? Sight.Kind.PLANET
                            : body.kind() == Satellite.Kind.MOON ? Sight.Kind.MOON : Sight.Kind.WANDERER,
                    body.name(),
                    body.description(),
                    new Sight.Looks(body.radius(), body.radius() * (hasRings ? 2.2 : 1.5), body.colour()),
                    body.parent() == Satellite.STAR ? star : all.get(body.parent()),
                    new Sight.Solid(body::recipe, body.pole(), body.day(), body.orbit(), body)));
        }
        for (Belt belt : system.belts()) {
            IntStream.range(0, Math.min(belt.size(), MOST_ROCKS / system.belts().size()))
                    .forEach(index -> all.add(rock(belt, index, star)));
        }
        return all;
    }

    private static Sight rock(Belt belt, int index, Sight star) {
        Belt.Rock rock = belt.rock(index);
        return new Sight(
                Sight.Kind.ROCK,
                belt.name() + " " + index,
                Names.of(belt.composition()) + " asteroid",
                new Sight.Looks(rock.radius(), 1.8 * rock.radius(), belt.colour()),
                star,
                new Sight.Solid(() -> belt.recipe(index), rock.seed().rng().unitVector(), 600, rock.orbit(), null));
    }
}
