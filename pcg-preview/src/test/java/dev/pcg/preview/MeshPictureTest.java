package dev.pcg.preview;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.crystal.Crystals;
import dev.pcg.io.Export;
import dev.pcg.item.Items;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import dev.pcg.mesh.Translucency;
import dev.pcg.planet.CubeFace;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.preview.draw.Figure;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.RasterPen;
import dev.pcg.preview.shade.MeshPortrait;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MeshPictureTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {0xE02020, 0x2020E0})
    void aPortraitShowsTheMeshInItsColour(int colour) {
        BufferedImage tile = ContactSheet.tile(new Export(
                Crystals.recipe(1).with(Crystals.COLOURS, List.of(colour)).generate(), Listener.NONE));
        Color middle = new Color(tile.getRGB(tile.getWidth() / 2, tile.getHeight() / 2));
        assertEquals(colour > 0xFFFFFF / 2 ? 1 : -1, Integer.signum((middle.getRed() - middle.getBlue()) / 40));
        assertEquals(Inks.BACKGROUND.getRGB(), tile.getRGB(12, 12));
    }

    @Test
    void aPortraitShowsColourAndEmissionMapsAndWhatLiesUnderAVeil() {
        Material black = Material.matte("black", 0);
        Color painted = middleOf(black.withMaps(new TextureMaps(flat(0xFFC00000), null, null, null)));
        assertTrue(painted.getRed() > 100 && painted.getBlue() < 50, painted.toString());
        Material glowing = black.withMaps(new TextureMaps(null, null, null, flat(0xFF0000A0)));
        assertTrue(middleOf(glowing).getBlue() > 150);
        Material veil = black.withMaps(new TextureMaps(flat(0x80FF0000), null, null, null))
                .withTranslucency(new Translucency(0.5f, 0, 1.5f, 0, 1));
        Color both = middleOf(glowing, veil);
        assertTrue(both.getRed() > 100 && both.getBlue() > 100, both.toString());
        assertTrue(middleOf(veil, glowing).getRed() < 50, "a veil behind a wall is hidden");
    }

    @Test
    void aGlobeLooksTheSameWhetherOrNotItsFarSideWasPainted() {
        Planet planet = Planets.recipe(2)
                .preset("lava")
                .with(Planets.RESOLUTION, 12)
                .with(Planets.TEXTURE_SIZE, 32)
                .generate();
        Mesh painted = planet.texturedMesh();
        painted.materials().get(0).maps().all().forEach(Texture::pixels);
        assertArrayEquals(
                Picture.png(new MeshPortrait(painted, planet).image(120, 120)),
                Picture.png(new MeshPortrait(planet.texturedMesh(), planet).image(120, 120)));
    }

    private static Texture flat(int pixel) {
        return new Texture("flat", 1, 1, Texture.Wrap.REPEAT, () -> new int[] {pixel});
    }

    /** The middle of a picture of level squares, each just above the last. */
    private static Color middleOf(Material... layers) {
        MeshBuilder builder = new MeshBuilder();
        for (int layer = 0; layer < layers.length; layer++) {
            double y = 0.1 * layer;
            builder.part("layer" + layer, layers[layer])
                    .face(
                            new Vector3d(-1, y, -1),
                            new Vector3d(-1, y, 1),
                            new Vector3d(1, y, 1),
                            new Vector3d(1, y, -1));
        }
        Figure portrait = new MeshPortrait(builder.build(), Items.recipe(1).generate());
        return new Color(RasterPen.paint(60, 60, pen -> portrait.draw(pen, new Rectangle(60, 60)))
                .getRGB(30, 30));
    }

    @Test
    void mapsKeepEveryBitOfColourAndHeight() throws IOException {
        Planet planet =
                Planets.recipe(1).preset("moon").with(Planets.MAP_SIZE, 8).generate();
        Export.write(planet, folder.resolve("m.colour.png"), folder.resolve("m.height-cube.png"));
        BufferedImage world = ImageIO.read(folder.resolve("m.colour.png").toFile());
        assertEquals(planet.equirectangularMap(16).colours().get(5 * 32 + 20), world.getRGB(20, 5) & 0xFFFFFF);
        int height =
                Short.toUnsignedInt(planet.map(CubeFace.NEGATIVE_X, 8).heights().get(3 * 8 + 2));
        assertEquals(
                height,
                ImageIO.read(folder.resolve("m.height-cube.negative-x.png").toFile())
                        .getRaster()
                        .getSample(2, 3, 0));
        assertEquals(
                height,
                ImageIO.read(folder.resolve("m.height-cube.png").toFile())
                        .getRaster()
                        .getSample(8 + 2, 3, 0));
    }
}
