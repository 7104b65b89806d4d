package dev.pcg.space;

import dev.pcg.Recipe;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.mesh.Colours;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.planet.SurfaceKind;
import org.joml.Vector3dc;

/**
 * Something that goes round a star or a planet. Lengths are in metres, and times in seconds.
 *
 * @param parent the index of its planet among the system's satellites, or {@link #STAR}
 * @param radius of a planet or moon at sea level; for the rest, about half their size
 * @param orbit round its parent
 * @param pole the unit axis that it turns about, to which its model's +y is turned
 * @param day the time of one turn, counter-clockwise from above the pole
 * @param colour how it looks from afar; sRGB, as {@code 0xRRGGBB}
 * @param air the colour of its atmosphere, or 0 for none
 * @param recipe for its model: a {@code planet}, or for the other kinds an {@code asteroid}, a {@code ship} and a {@code crystal}
 */
public record Satellite(
        String name,
        Kind kind,
        int parent,
        double radius,
        Orbit orbit,
        Vector3dc pole,
        double day,
        int colour,
        int air,
        Recipe<?> recipe) {
    public static final int STAR = -1;

    /** What it is. */
    public enum Kind {
        PLANET,
        MOON,
        COMET,
        DERELICT,
        RELIC
    }

    /** What it is, in a word or two: "gas giant", "ice moon", "comet". */
    public String description() {
        if (kind != Kind.PLANET && kind != Kind.MOON) {
            return Names.of(kind);
        }
        SurfaceKind surface = recipe.as(Planet.class).get(Planets.SURFACE);
        return surface == SurfaceKind.GAS
                ? "gas giant"
                : (surface == SurfaceKind.MOON ? "barren" : Names.of(surface)) + " " + Names.of(kind);
    }

    void write(DataWriter out) {
        out.beginObject()
                .name("name")
                .value(name)
                .name("kind")
                .constant(kind)
                .name("parent")
                .value(parent)
                .name("radius")
                .value(radius);
        orbit.write(out.name("orbit"));
        out.name("pole").point(pole).name("day").value(day).name("colour").value(Colours.hex(colour));
        out.name("air").value(air == 0 ? null : Colours.hex(air));
        recipe.writeAsContent(out.name("recipe"));
        out.endObject();
    }
}
