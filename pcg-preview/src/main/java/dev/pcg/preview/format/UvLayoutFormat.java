package dev.pcg.preview.format;

import dev.pcg.Content;
import dev.pcg.data.BadInputException;
import dev.pcg.io.Export;
import dev.pcg.io.Format;
import dev.pcg.io.StagedFiles;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Mesh;
import dev.pcg.preview.Picture;
import dev.pcg.ship.Finish;
import dev.pcg.ship.Ship;
import dev.pcg.ship.Ships;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;

/** A painted ship's UV layout, as a layer to put over its textures: each face in outline, tinted by its piece. */
public final class UvLayoutFormat implements Format {
    private static final int TINT_ALPHA = 70;
    /** Steps of this many turns keep the hues of neighbouring pieces far apart. */
    private static final double HUE_STEP = 0.382;

    @Override
    public String extension() {
        return "uv.png";
    }

    @Override
    public boolean accepts(Class<? extends Content> type) {
        return type == Ship.class;
    }

    @Override
    public void write(Export export, Path file, StagedFiles files) throws IOException {
        Ship ship = (Ship) export.content();
        if (ship.recipe().get(Ships.FINISH) != Finish.PAINTED) {
            throw new BadInputException(
                    "cannot write " + file + ": only a painted ship has a UV layout; add --finish painted");
        }
        int side = ship.recipe().get(Ships.TEXTURE_SIZE);
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        Mesh mesh = export.mesh();
        double hue = 0;
        for (Mesh.Part piece : mesh.parts()) {
            Path2D faces = facesOf(mesh, piece, side);
            graphics.setColor(new Color(TINT_ALPHA << 24 | Colours.hsv(hue, 0.6, 1), true));
            graphics.fill(faces);
            graphics.setColor(new Color(Colours.hsv(hue, 0.8, 0.7)));
            graphics.draw(faces);
            hue += HUE_STEP;
        }
        graphics.dispose();
        files.create(file).write(Picture.png(image));
    }

    /** A ship's faces are fans of triangles, which are joined again here. */
    private static Path2D facesOf(Mesh mesh, Mesh.Part piece, int side) {
        IntBuffer indices = mesh.indices();
        FloatBuffer uvs = mesh.uvs();
        Path2D faces = new Path2D.Float();
        int end = 3 * (piece.firstTriangle() + piece.triangleCount());
        for (int at = 3 * piece.firstTriangle(); at < end; ) {
            int hub = indices.get(at);
            faces.moveTo(side * uvs.get(2 * hub), side * uvs.get(2 * hub + 1));
            faces.lineTo(side * uvs.get(2 * indices.get(at + 1)), side * uvs.get(2 * indices.get(at + 1) + 1));
            for (; at < end && indices.get(at) == hub; at += 3) {
                faces.lineTo(side * uvs.get(2 * indices.get(at + 2)), side * uvs.get(2 * indices.get(at + 2) + 1));
            }
            faces.closePath();
        }
        return faces;
    }
}
