package dev.pcg.ship.paint;

import dev.pcg.mesh.Material;

/** What each of the flat finish's materials becomes when it is painted. */
enum PaintCoat {
    PAINT(0.5, 0.05),
    TRIM(0.6, 0.35),
    METAL(0.42, 0.85),
    CARGO(0.68, 0.05),
    GLASS(0.08, 0.55),
    GLOW(0.4, 0),
    WINDOWS(0.45, 0.3),
    /** The lit inside of a hangar. */
    BAY(0.7, 0);

    final double roughness;
    final double metalness;

    PaintCoat(double roughness, double metalness) {
        this.roughness = roughness;
        this.metalness = metalness;
    }

    static PaintCoat of(Material material) {
        return switch (material.name()) {
            case "hull", "plate", "accent" -> PAINT;
            case "trim" -> TRIM;
            case "metal" -> METAL;
            case "glass" -> GLASS;
            case "glow" -> GLOW;
            case "window" -> WINDOWS;
            case "bay" -> BAY;
            default -> CARGO;
        };
    }

    boolean isPlated() {
        return this == PAINT || this == TRIM || this == BAY;
    }

    boolean chips() {
        return this == PAINT || this == TRIM || this == CARGO;
    }
}
