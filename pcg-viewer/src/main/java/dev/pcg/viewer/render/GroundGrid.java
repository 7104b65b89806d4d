package dev.pcg.viewer.render;

import dev.pcg.gl.Lines;
import dev.pcg.mesh.Bounds;
import java.util.List;
import org.joml.Vector3f;

/** A grid under a scene, spaced by a power of ten, and the three axes at the origin. */
final class GroundGrid {
    private static final List<Integer> AXIS_COLOURS = List.of(0xC0E5605A, 0xC05FC98A, 0xC05B9BF0);

    private GroundGrid() {}

    static Lines under(Bounds bounds) {
        float reach = 0.75f * Math.max(1e-6f, bounds.longestSide());
        float spacing = (float) Math.pow(10, Math.floor(Math.log10(reach / 3)));
        int count = (int) (reach / spacing);
        Vector3f middle = new Vector3f(bounds.centre())
                .div(spacing)
                .round()
                .mul(spacing)
                .setComponent(1, bounds.min().y() - 0.002f * reach);
        Lines lines = new Lines();
        for (int along = -count; along < count; along++) {
            for (int across = -count; across <= count; across++) {
                // In pieces that fade toward the rim.
                int alpha = (int) (52 * (1 - Math.hypot(along + 0.5, across) / count));
                for (int axis = 0; axis < 3 && alpha > 0; axis += 2) {
                    Vector3f from = new Vector3f()
                            .setComponent(axis, along * spacing)
                            .setComponent(2 - axis, across * spacing)
                            .add(middle);
                    lines.line(
                            from,
                            new Vector3f(from).setComponent(axis, from.get(axis) + spacing),
                            (alpha << 24) | 0x8E99AA,
                            1);
                }
            }
        }
        for (int axis = 0; axis < 3; axis++) {
            lines.line(new Vector3f(), new Vector3f().setComponent(axis, 0.12f * reach), AXIS_COLOURS.get(axis), 1.5f);
        }
        return lines;
    }
}
