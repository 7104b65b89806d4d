package dev.pcg.game.combat.view.walls;

import dev.pcg.game.engine.render.scene.Atmosphere;
import dev.pcg.gl.render.Tint;
import dev.pcg.level.Level;
import dev.pcg.scene.Light;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The lights of a level's theme, as the game's point lights. A level with none gets one in each room, and along its ways. */
public final class LevelLights {
    /** A light is no brighter nearer than this many metres, so that the wall behind a lamp keeps its detail. */
    private static final float CORE = 2.2f;
    /** From lux to the renderer's units. */
    private static final float EXPOSURE = 0.45f;
    /** The share of its range that a light keeps. Most cast no shadows, so the rest would leak through walls. */
    private static final float REACH = 0.7f;

    private static final float HAZE_PER_METRE = 0.009f;
    private static final float HAZE = 0.016f;
    private static final float AMBIENT = 0.07f;
    private static final Light PLAIN = new Light(0xFFF0DC, 60, 16);
    private static final float PLAIN_SPACING = 10;

    /** In the terms of {@link Lights#add}. */
    public record Lamp(Vector3dc position, Tint colour, float strength, float radius, float cutoff) {}

    private final List<Lamp> lamps = new ArrayList<>();
    private final Tint colour;

    LevelLights(Level level) {
        level.lights().forEach(placed -> add(placed.position(), placed.light()));
        if (lamps.isEmpty()) {
            Stream.concat(
                            level.rooms().stream().map(room -> room.bounds().centre()),
                            IntStream.range(0, level.navigation().nodeCount()).mapToObj(level.navigation()::position))
                    .forEach(this::addIfDark);
        }
        Vector3f sum = new Vector3f();
        lamps.forEach(lamp ->
                sum.fma(lamp.strength, new Vector3f(lamp.colour.red(), lamp.colour.green(), lamp.colour.blue())));
        sum.div(Math.max(Float.MIN_NORMAL, sum.get(sum.maxComponent())));
        colour = new Tint(sum.x, sum.y, sum.z);
    }

    public List<Lamp> lamps() {
        return lamps;
    }

    /** Of all the light together, at full brightness. */
    public Tint colour() {
        return colour;
    }

    /** Lit by those lamps. Light that has bounced is paler than theirs. */
    public Atmosphere atmosphere() {
        Tint pale = new Tint((1 + colour.red()) / 2, (1 + colour.green()) / 2, (1 + colour.blue()) / 2);
        return new Atmosphere(colour.times(HAZE), HAZE_PER_METRE, pale.times(AMBIENT));
    }

    private void addIfDark(Vector3fc place) {
        Vector3d at = new Vector3d(place);
        if (lamps.stream().noneMatch(lamp -> lamp.position.distance(at) < PLAIN_SPACING)) {
            add(place, PLAIN);
        }
    }

    private void add(Vector3fc position, Light light) {
        float radius = REACH * light.range();
        float cutoff = Math.min(0.5f, CORE * CORE / (radius * radius));
        lamps.add(new Lamp(
                new Vector3d(position),
                Tint.of(light.colour()),
                EXPOSURE * light.intensity() / (CORE * CORE),
                radius,
                cutoff));
    }
}
