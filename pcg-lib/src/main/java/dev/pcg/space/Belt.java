package dev.pcg.space;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.DataWriter;
import dev.pcg.mesh.Colours;
import dev.pcg.planet.Asteroid;
import dev.pcg.planet.Asteroids;
import dev.pcg.planet.Composition;
import dev.pcg.random.Rng;
import java.util.Objects;

/** A ring of asteroids round a star. Each is worked out from its index when asked for, so a belt takes no memory. */
public final class Belt {
    /** The range of their radii, in metres. Small ones are far more common. */
    public static final double SMALLEST = 2.5;

    public static final double LARGEST = 130;
    /** The number of asteroids above a radius falls as this power of it. */
    private static final double SIZE_POWER = 0.75;

    /**
     * One asteroid.
     *
     * @param radius in metres
     * @param seed for its shape
     */
    public record Rock(double radius, Orbit orbit, Seed seed) {}

    private final String name;
    private final double middle;
    private final double halfWidth;
    private final int size;
    private final Composition composition;
    private final double gravity;
    private final Seed seed;

    Belt(String name, double middle, double halfWidth, int size, Composition composition, double gravity, Seed seed) {
        this.name = name;
        this.middle = middle;
        this.halfWidth = halfWidth;
        this.size = size;
        this.composition = composition;
        this.gravity = gravity;
        this.seed = seed;
    }

    public String name() {
        return name;
    }

    /** No asteroid's middle comes nearer to the star, in metres. */
    public double inner() {
        return middle - halfWidth;
    }

    /** Nor goes further. */
    public double outer() {
        return middle + halfWidth;
    }

    /** The number of its asteroids. */
    public int size() {
        return size;
    }

    public Composition composition() {
        return composition;
    }

    /** How its rock looks from afar; sRGB, as {@code 0xRRGGBB}. */
    public int colour() {
        return switch (composition) {
            case ROCK -> 0xA89880;
            case CARBON -> 0x77736F;
            case METAL -> 0xB08A70;
            case ICE -> 0xB8D8EC;
        };
    }

    public Rock rock(int index) {
        Seed own = seed.child(Objects.checkIndex(index, size));
        Rng rng = own.rng();
        double radius = SMALLEST
                / StrictMath.pow(rng.uniform(StrictMath.pow(SMALLEST / LARGEST, SIZE_POWER), 1), 1 / SIZE_POWER);
        double axis = middle + 0.85 * halfWidth * (rng.nextDouble() + rng.uniform(-1, 0));
        Elements elements = Elements.drawn(
                axis, rng.uniform(0, 0.15 * halfWidth) / axis, rng.uniform(0, 0.3 * halfWidth) / axis, rng);
        // In whole centimetres, which a recipe keeps exactly.
        return new Rock(Math.rint(100 * radius) / 100, Orbit.of(gravity, elements, 0), own);
    }

    /** For the mesh of one asteroid. */
    public Recipe<Asteroid> recipe(int index) {
        Rock rock = rock(index);
        return Recipe.of(new Asteroids(), rock.seed)
                .with(Asteroids.RADIUS, rock.radius)
                .with(Asteroids.COMPOSITION, composition);
    }

    void write(DataWriter out) {
        out.beginObject()
                .name("name")
                .value(name)
                .name("inner")
                .value(inner())
                .name("outer")
                .value(outer());
        out.name("composition")
                .constant(composition)
                .name("colour")
                .value(Colours.hex(colour()))
                .name("asteroids")
                .beginList();
        for (int index = 0; index < size; index++) {
            Rock rock = rock(index);
            out.beginObject()
                    .name("seed")
                    .value(rock.seed.toString())
                    .name("radius")
                    .value(rock.radius);
            rock.orbit.writeState(out);
            out.endObject();
        }
        out.endList().endObject();
    }
}
