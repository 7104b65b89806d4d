package dev.pcg.preview;

import dev.pcg.mesh.Material;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.RasterPen;
import dev.pcg.preview.draw.Typeface;
import dev.pcg.preview.shade.Film;
import dev.pcg.preview.shade.SurfacePoint;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Materials side by side, each lit from the upper left. A little more than one repeat shows, so its joins do too. */
public final class MaterialSheet {
    private static final int SIDE = 480;
    private static final int CAPTION = 28;
    private static final float REPEATS = 1.25f;
    /** Brighter glows would hide their own pattern. */
    private static final float MOST_GLOW = 1.3f;

    private static final Vector3fc KEY = new Vector3f(-0.5f, 0.62f, 0.6f).normalize();
    private static final Vector3fc HALFWAY = new Vector3f(KEY).add(0, 0, 1).normalize();
    private static final Vector3fc KEY_LIGHT = new Vector3f(1.3f, 1.25f, 1.17f);
    private static final Vector3fc SKY_LIGHT = new Vector3f(0.2f, 0.22f, 0.26f);

    /** One material, and the words under it. */
    public record Swatch(String caption, Material material) {}

    private MaterialSheet() {}

    public static Picture of(String title, List<Swatch> swatches) {
        return new ContactSheet(
                title, swatches.parallelStream().map(MaterialSheet::tile).toList());
    }

    private static BufferedImage tile(Swatch swatch) {
        return RasterPen.paint(SIDE, SIDE + CAPTION, pen -> {
            pen.image(lit(swatch.material()), new Rectangle(SIDE, SIDE));
            pen.text(Typeface.fit(swatch.caption(), 15, SIDE - 20), 10, SIDE + 19, 15, Inks.TEXT);
        });
    }

    private static BufferedImage lit(Material material) {
        SurfacePoint finish = new SurfacePoint(material.withGlow(Math.min(MOST_GLOW, material.glow())));
        Film film = new Film(SIDE, SIDE);
        Vector3f light = new Vector3f();
        Vector3f halo = new Vector3f();
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                finish.moveTo(REPEATS * (x + 0.5f) / SIDE, REPEATS * (y + 0.5f) / SIDE);
                float key = Math.max(0, finish.normal.dot(KEY));
                light.set(SKY_LIGHT).mul(finish.openness).fma(key, KEY_LIGHT);
                finish.reflect(finish.albedo, key, finish.normal.dot(HALFWAY), light);
                film.record(x, y, 1, light.add(finish.emission), finish.emission.mul(0.3f, halo));
            }
        }
        return film.develop();
    }
}
