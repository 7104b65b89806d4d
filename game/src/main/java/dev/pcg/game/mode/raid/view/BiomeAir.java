package dev.pcg.game.mode.raid.view;

import dev.pcg.game.combat.view.SignalColours;
import dev.pcg.game.engine.render.scene.Atmosphere;
import dev.pcg.game.engine.render.scene.Spray;
import dev.pcg.game.mode.raid.rules.content.RaidBiome;
import dev.pcg.gl.render.Tint;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The light and air of a biome, or of a meltdown.
 *
 * @param lamps multiplies the light of the level's own lamps
 * @param weather drifts through the air round the ship, along the wind
 */
record BiomeAir(Atmosphere air, Tint lamps, Spray weather, Vector3dc wind, Tint weatherColour) {
    private static final Spray DUST = new Spray(1, 0.4f, 0.03f, 0.4f, 3, 1, 12, 0, 0, 0, 0);
    private static final Spray SNOW = new Spray(4, 0.9f, 0.045f, 2, 3.5f, 0.4f, 14, 0, 0, 0, 0);
    private static final Spray ASH = new Spray(3, 4, 0.035f, 3, 2.5f, 0.5f, 14, 0, 0, 0.03f, 0);
    private static final Vector3dc UP = new Vector3d(0, 1, 0);
    private static final Vector3dc DOWN = new Vector3d(0, -1, 0);

    private static final Map<String, BiomeAir> BIOMES = Map.of(
            "mine",
                    new BiomeAir(
                            air(0xC89858, 0.03f, 0.012f, 0xFFE0B8, 0.075f),
                            Tint.of(0xFFF0DC),
                            DUST,
                            DOWN,
                            Tint.of(0xFFD8A0)),
            "ice",
                    new BiomeAir(
                            air(0x78B8FF, 0.1f, 0.016f, 0x98C8FF, 0.13f), Tint.of(0xD8ECFF), SNOW, DOWN, Tint.WHITE),
            "lava",
                    new BiomeAir(
                            air(0xFF7028, 0.05f, 0.014f, 0xFFB890, 0.1f),
                            Tint.of(0xFFECD8),
                            ASH,
                            UP,
                            SignalColours.FIRE),
            "station",
                    new BiomeAir(
                            air(0x9078FF, 0.035f, 0.008f, 0xC8C0FF, 0.09f),
                            Tint.of(0xECE8FF),
                            DUST,
                            UP,
                            Tint.of(0xB0A0FF)));

    static BiomeAir of(RaidBiome biome) {
        return Objects.requireNonNull(BIOMES.get(biome.id()), biome.id());
    }

    /** Dimmed, so that the menus read over it. */
    static BiomeAir hangar() {
        BiomeAir station = of(RaidBiome.named("station"));
        return new BiomeAir(
                air(0, 0, 0.07f, 0xC8C0FF, 0.03f), station.lamps.times(0.4f), DUST, UP, station.weatherColour);
    }

    /** Every lamp is a red alarm, which swells once a second. */
    static BiomeAir meltdown(double seconds) {
        float alarm = 0.5f + 0.5f * (float) Math.sin(2 * Math.PI * seconds);
        return new BiomeAir(
                air(0xFF1808, 0.07f + 0.06f * alarm, 0.018f, 0xFF5038, 0.16f + 0.12f * alarm),
                Tint.of(0xFF4830).times(0.7f + 0.7f * alarm),
                ASH,
                UP,
                SignalColours.FIRE);
    }

    private static Atmosphere air(int haze, float hazeLight, float density, int ambient, float ambientLight) {
        return new Atmosphere(
                Tint.of(haze).times(hazeLight), density, Tint.of(ambient).times(ambientLight));
    }
}
