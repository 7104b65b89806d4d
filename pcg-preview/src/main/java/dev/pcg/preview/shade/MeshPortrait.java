package dev.pcg.preview.shade;

import dev.pcg.Content;
import dev.pcg.mesh.Mesh;
import dev.pcg.planet.Body;
import dev.pcg.planet.Planet;
import dev.pcg.preview.draw.Figure;
import dev.pcg.preview.draw.Pen;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.joml.Matrix3f;
import org.joml.Vector3fc;

/** A mesh under studio lights, from the front quarter. */
public final class MeshPortrait implements Figure {
    private final Mesh mesh;
    private final Matrix3f view;

    public MeshPortrait(Mesh mesh, Content content) {
        this.mesh = mesh;
        // Long, flat things such as ships show best from higher up.
        Vector3fc size = mesh.bounds().size();
        float pitch = content instanceof Body || size.y() > 0.8f * size.z() ? 0.36f : 0.56f;
        view = new Matrix3f()
                .rotateZ(content instanceof Planet ? 0.2f : 0)
                .rotateX(pitch)
                .rotateY(-0.85f);
    }

    @Override
    public Dimension size() {
        return new Dimension(1040, 780);
    }

    @Override
    public void draw(Pen pen, Rectangle2D area) {
        Rectangle pixels = area.getBounds();
        pen.image(image(pixels.width, pixels.height), pixels);
    }

    /** It needs no pen, and so any thread can make it. */
    public BufferedImage image(int width, int height) {
        List<Mesh.Part> opaque = mesh.parts().stream()
                .filter(part -> part.material().translucency().opacity() >= 1)
                .toList();
        List<Mesh.Part> solid = opaque.isEmpty() ? mesh.parts() : opaque;
        Studio studio = new Studio(mesh, solid, view, width, height);
        Film film = studio.expose();
        mesh.parts().stream()
                .filter(part ->
                        !opaque.isEmpty() && part.material().translucency().opacity() < 1)
                .collect(Collectors.groupingBy(Mesh.Part::material, LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(veil -> studio.veil(veil, film));
        return film.develop();
    }
}
