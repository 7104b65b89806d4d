package dev.pcg.texture;

/** What a texture shows. Each has its own colours, size and finish, which a {@link TextureRecipe} starts from. */
public enum TexturePattern {
    /** One colour, and no textures at all. */
    FLAT(0xA8A8A8, 0xA8A8A8, 0x404040, 1, 1, 16, 0.85, 0),
    /** Wall panels with bevels, bolts, vents and hatches; with an emission, lit strips and displays too. */
    PANELS(0x9AA3AD, 0xC8641E, 0x1A1C20, 4, 4, 512, 0.5, 0.2),
    /** Bolted floor plates with raised treads. */
    TREAD(0x7A8088, 0x5C626A, 0x17181A, 4, 4, 512, 0.5, 0.3),
    /** A grid of bars over darkness, or over the emission. */
    GRATING(0x70767C, 0x565C64, 0x0C0D0F, 1, 12, 128, 0.5, 0.6),
    /** Slanting stripes of the colour and the accent. */
    HAZARD(0xE0AE1C, 0x1E1E20, 0x2A241C, 1, 4, 128, 0.55, 0),
    /** Brushed and scratched sheet metal. */
    METAL(0x8E949B, 0xB8BEC4, 0x26241F, 1, 1, 128, 0.42, 0.7),
    /** Painted iron, with rust of the accent's colour. */
    RUST(0x5C6266, 0x7A4A2E, 0x2A1A12, 2, 4, 256, 0.6, 0.4),
    /** The ribbed cover of a lamp, which glows all over. */
    LAMP(0xF2EEE4, 0xFFFFFF, 0x807C70, 0.5, 8, 32, 0.3, 0),
    /** Courses of large dressed stones. */
    ASHLAR(0x9C9484, 0x7F8078, 0x3B362E, 4, 8, 512, 0.88, 0),
    BRICK(0x915A46, 0x68443A, 0x8C8578, 2, 20, 512, 0.88, 0),
    /** Square and oblong paving stones. */
    FLAGSTONES(0x87827A, 0x756C5E, 0x2E2B25, 4, 6, 512, 0.8, 0),
    COBBLES(0x86827C, 0x7A6B58, 0x332D24, 2, 10, 256, 0.75, 0),
    /** Nailed boards that run along u. */
    PLANKS(0x8D6A44, 0x6F5238, 0x22170E, 2, 8, 256, 0.8, 0),
    /** One piece of wood, whose grain runs along u. */
    TIMBER(0x7C5B3A, 0x5A3F28, 0x22170E, 1.5, 6, 256, 0.82, 0),
    /** Woven cloth or carpet, with a lattice of diamonds in the accent. */
    CLOTH(0x7C1C20, 0xB8903C, 0x2C1412, 1, 2, 256, 0.95, 0),
    /** Cast slabs with tie holes and stains. */
    CONCRETE(0x9C9A94, 0x88857C, 0x45423C, 4, 2, 256, 0.9, 0),
    /** Faceted and cracked rock; with an emission, glinting veins too. */
    ROCK(0xA39A8E, 0x8E7C68, 0x3C352E, 5, 6, 512, 0.85, 0),
    /** Level beds of rock, with joints and pits. */
    LIMESTONE(0xCAC0AA, 0xAE9A78, 0x574832, 5, 9, 512, 0.85, 0),
    /** Upright columns; with an emission, some of their cracks glow. */
    BASALT(0x6E6A6C, 0x5E5450, 0x1C1818, 5, 9, 512, 0.8, 0),
    /** Scalloped ice with cracks and frost. */
    ICE(0xA9D2EA, 0xEAF6FC, 0x4C8CC0, 5, 8, 512, 0.2, 0),
    /** Rippled curtains of stone, which run along v. */
    FLOWSTONE(0xD8C8A8, 0xBC9660, 0x6C5434, 2, 8, 256, 0.4, 0),
    GRAVEL(0x948A7C, 0x7D6C58, 0x4A4034, 2, 20, 256, 0.92, 0),
    /** Rippled sand, or in white, drifted snow. */
    SAND(0xCDB68C, 0xB0956A, 0x6C583C, 3, 10, 256, 0.9, 0),
    MOSS(0x55722F, 0x8A9A3C, 0x1E2C14, 1.5, 10, 128, 0.95, 0),
    /** The spotted skin of a toadstool; with an emission, it glows. */
    FUNGUS(0x4FA89C, 0xC8F4E0, 0x1C4448, 0.6, 7, 64, 0.55, 0),
    /** Flawed facets; with an emission, they glow. */
    CRYSTAL(0x9C74E0, 0xDCC8FA, 0x48288C, 3, 4, 256, 0.15, 0),
    WATER(0x2C6470, 0x5A9CA4, 0x16363E, 4, 6, 128, 0.06, 0),
    /** Plates of crust, between which the emission shows. */
    LAVA(0x3A2420, 0x7A2A14, 0x160E0C, 5, 7, 256, 0.75, 0);

    final int colour;
    final int accent;
    final int dirt;
    final double repeat;
    final int cells;
    final int pixels;
    final double roughness;
    final double metalness;

    TexturePattern(
            int colour,
            int accent,
            int dirt,
            double repeat,
            int cells,
            int pixels,
            double roughness,
            double metalness) {
        this.colour = colour;
        this.accent = accent;
        this.dirt = dirt;
        this.repeat = repeat;
        this.cells = cells;
        this.pixels = pixels;
        this.roughness = roughness;
        this.metalness = metalness;
    }

    void paint(PatternCanvas canvas) {
        switch (this) {
            case FLAT -> throw new IllegalStateException("a flat material has no textures");
            case PANELS -> PanelPattern.paint(canvas);
            case TREAD -> Metals.tread(canvas);
            case GRATING -> Metals.grating(canvas);
            case HAZARD -> Metals.hazard(canvas);
            case METAL -> Metals.brushed(canvas);
            case RUST -> Metals.rust(canvas);
            case LAMP -> Metals.lamp(canvas);
            case ASHLAR -> Masonry.ashlar(canvas);
            case BRICK -> Masonry.brick(canvas);
            case FLAGSTONES -> Masonry.flagstones(canvas);
            case COBBLES -> Grounds.cobbles(canvas);
            case PLANKS -> Wood.planks(canvas);
            case TIMBER -> Wood.timber(canvas);
            case CLOTH -> Cloth.paint(canvas);
            case CONCRETE -> Masonry.concrete(canvas);
            case ROCK -> Rocks.rock(canvas);
            case LIMESTONE -> Rocks.limestone(canvas);
            case BASALT -> Rocks.basalt(canvas);
            case ICE -> Rocks.ice(canvas);
            case FLOWSTONE -> Rocks.flowstone(canvas);
            case GRAVEL -> Grounds.gravel(canvas);
            case SAND -> Grounds.sand(canvas);
            case MOSS -> Grounds.moss(canvas);
            case FUNGUS -> Grounds.fungus(canvas);
            case CRYSTAL -> Rocks.crystal(canvas);
            case WATER -> Grounds.water(canvas);
            case LAVA -> Grounds.lava(canvas);
        }
        if (canvas.glows && !hasLights()) {
            for (int at = 0; at < canvas.area; at++) {
                canvas.glow[at] = PatternCurves.smooth(0.4f, 1, canvas.dirt[at]);
            }
        }
    }

    /** The others glow from their joints and cracks. */
    private boolean hasLights() {
        return switch (this) {
            case PANELS, TREAD, GRATING, LAMP, ROCK, BASALT, ICE, CLOTH, SAND, MOSS, FUNGUS, CRYSTAL, WATER, LAVA ->
                true;
            default -> false;
        };
    }

    /** About how bright its emission is on average, for programs that draw no textures. */
    double meanGlow() {
        return switch (this) {
            case FLAT, LAMP -> 1;
            case CRYSTAL, FUNGUS, LAVA, GRATING, WATER -> 0.65;
            default -> 0.05;
        };
    }
}
