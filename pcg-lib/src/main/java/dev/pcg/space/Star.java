package dev.pcg.space;

import dev.pcg.Seed;
import dev.pcg.data.DataWriter;
import dev.pcg.mesh.Colours;
import dev.pcg.random.Rng;
import dev.pcg.random.WeightedChoice;
import java.util.List;

/**
 * The middle of a system, and all that a galaxy knows of one.
 *
 * @param name no other star of its galaxy has it
 * @param radius in metres
 * @param colour sRGB, as {@code 0xRRGGBB}
 * @param reach nothing in its system is ever further from it, in metres
 */
public record Star(String name, StarClass type, double radius, int colour, double reach) {
    /** No system reaches further. */
    public static final double MOST_REACH = 90_000;

    static final List<StarClass> ANY = List.of(StarClass.values());
    private static final WeightedChoice<StarClass> USUAL = new WeightedChoice<>(ANY, type -> type.weight);
    /** Of the speed, in metres a second, of something that skims it. */
    private static final double SKIMMING_SPEED_SQUARED = 3600;

    static Star of(Seed galaxy, int index, List<StarClass> types) {
        Rng rng = galaxy.child(index).rng();
        StarClass type = (types.equals(ANY) ? USUAL : new WeightedChoice<>(types, each -> each.weight)).draw(rng);
        return new Star(
                Naming.member(galaxy, index),
                type,
                Math.rint(type.radius * rng.uniform(0.92, 1.1)),
                Colours.shade(type.colour, rng.uniform(1, 1.12)),
                Math.rint(Math.min(MOST_REACH, 42_000 + 7 * type.radius + rng.uniform(0, 12_000))));
    }

    /** The gravitational constant times its mass, as {@link Orbit} takes it. */
    public double gravity() {
        return SKIMMING_SPEED_SQUARED * radius;
    }

    void writeFields(DataWriter out) {
        out.name("name").value(name).name("class").constant(type).name("radius").value(radius);
        out.name("colour").value(Colours.hex(colour)).name("reach").value(reach);
    }
}
