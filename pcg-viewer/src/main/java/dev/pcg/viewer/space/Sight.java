package dev.pcg.viewer.space;

import dev.pcg.Recipe;
import dev.pcg.data.Names;
import dev.pcg.space.Orbit;
import dev.pcg.space.Satellite;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Something in space to look at: a galaxy, a star, or a body that goes round one. Lengths are in metres. */
final class Sight {
    /** From the largest, which is also the order in which they get room for their names. */
    enum Kind {
        GALAXY,
        STAR,
        PLANET,
        MOON,
        WANDERER,
        ROCK
    }

    /** The extent is the radius of all that belongs to it. Colours are sRGB. */
    record Looks(double radius, double extent, int colour) {}

    /** A body's model, which turns about its pole once a day, and its path. An asteroid is no satellite. */
    record Solid(
            Supplier<Recipe<?>> recipe,
            Vector3dc pole,
            double day,
            Orbit orbit,
            @Nullable Satellite satellite) {}

    final Kind kind;
    final String name;
    final String description;
    final Looks looks;
    final @Nullable Sight parent;
    final @Nullable Solid solid;
    private final DoubleFunction<Vector3d> fromParent;

    /** Something that stays where it is. */
    Sight(Kind kind, String name, String description, Looks looks, @Nullable Sight parent, Vector3dc fromParent) {
        this.kind = kind;
        this.name = name;
        this.description = description;
        this.looks = looks;
        this.parent = parent;
        this.fromParent = time -> new Vector3d(fromParent);
        solid = null;
    }

    Sight(Kind kind, String name, String description, Looks looks, Sight parent, Solid solid) {
        this.kind = kind;
        this.name = name;
        this.description = description;
        this.looks = looks;
        this.parent = parent;
        this.solid = solid;
        fromParent = solid.orbit::positionAt;
    }

    /** From the middle of the galaxy. */
    Vector3d positionAt(double time) {
        Vector3d position = fromParent.apply(time);
        return parent == null ? position : position.add(parent.positionAt(time));
    }

    /** Its galaxy first, and itself last. */
    List<Sight> lineage() {
        return parent == null
                ? List.of(this)
                : Stream.concat(parent.lineage().stream(), Stream.of(this)).toList();
    }

    /** The star of its system. */
    Optional<Sight> star() {
        return lineage().stream().skip(1).findFirst();
    }

    boolean isWorld() {
        return kind == Kind.PLANET || kind == Kind.MOON;
    }

    boolean isComet() {
        return description.equals(Names.of(Satellite.Kind.COMET));
    }
}
