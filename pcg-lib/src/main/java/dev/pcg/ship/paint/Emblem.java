package dev.pcg.ship.paint;

import dev.pcg.random.Rng;
import java.util.List;

/** A faction's badge: a device on a field, within a border. Shapes are given in a square from -1 to 1. */
record Emblem(Field field, Device device) {
    enum Field {
        DISC,
        HEXAGON,
        DIAMOND,
        SHIELD,
        OCTAGON;

        /** Takes x from the middle outward. */
        float distance(float x, float y) {
            return switch (this) {
                case DISC -> Stencil.length(x, y) - 1;
                case HEXAGON -> Math.max(x, 0.5f * x + 0.866f * Math.abs(y)) - 0.866f;
                case DIAMOND -> Math.max(0.707f * (x + Math.abs(y)) - 0.8f, Math.max(x, Math.abs(y)) - 1);
                case SHIELD -> Math.max(Math.max(x, -y) - 0.85f, 0.6f * x + 0.8f * y - 0.8f);
                case OCTAGON -> Math.max(Math.max(x, Math.abs(y)), 0.707f * (x + Math.abs(y))) - 0.95f;
            };
        }
    }

    enum Device {
        CHEVRONS,
        STAR,
        ARROWHEAD,
        WINGS,
        ECLIPSE,
        TRIDENT;

        float distance(float x, float y) {
            float up = Math.abs(y);
            return switch (this) {
                case CHEVRONS -> Math.max(0.75f * Math.abs(Math.abs(y - 0.85f * x + 0.22f) - 0.21f) - 0.1f, x - 0.48f);
                case STAR -> 0.26f * Math.max(x, up) + 0.96f * Math.min(x, up) - 0.19f;
                case ARROWHEAD -> Math.max(0.92f * x - 0.39f * y - 0.26f, 0.8f * y - 0.6f * x - 0.12f);
                case WINGS ->
                    Math.min(
                            0.96f * x + 0.26f * up - 0.15f,
                            Math.max(
                                    Math.max(
                                            Stencil.bars(y + 0.45f * x - 0.05f, 0.22f, 0.62f),
                                            Math.abs(y + 0.45f * x - 0.05f) - 0.3f),
                                    Math.max(0.22f - x, x + 0.45f * y - 0.44f)));
                case ECLIPSE ->
                    Math.min(
                            Math.max(Stencil.length(x, y) - 0.58f, 0.45f - Stencil.length(x, y + 0.22f)),
                            Stencil.length(x, y + 0.22f) - 0.22f);
                case TRIDENT ->
                    Math.min(
                            Math.max(x - 0.09f, up - 0.62f),
                            Math.max(Math.abs(Math.max(x, 0.707f * (x + y + 0.12f)) - 0.36f) - 0.08f, -y - 0.4f));
            };
        }
    }

    static Emblem draw(Rng rng) {
        return new Emblem(rng.pick(List.of(Field.values())), rng.pick(List.of(Device.values())));
    }

    /** Paints it about a stencil's origin. */
    void paint(Stencil stencil, double radius, Ink ground, Ink figure) {
        float size = (float) radius;
        Stencil.Shape outline = (x, y) -> size * field.distance(Math.abs(x) / size, y / size);
        stencil.fill(0, 0, radius, radius, 0, ground, outline);
        stencil.trace(0, 0, radius, radius, 0.07 * radius, figure, (x, y) -> outline.distance(x, y) + 0.12f * size);
        stencil.fill(0, 0, radius, radius, 0, figure, (x, y) -> size * device.distance(Math.abs(x) / size, y / size));
    }
}
