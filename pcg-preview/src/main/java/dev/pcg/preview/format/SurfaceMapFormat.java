package dev.pcg.preview.format;

import dev.pcg.Content;
import dev.pcg.data.Names;
import dev.pcg.io.Export;
import dev.pcg.io.Format;
import dev.pcg.io.StagedFiles;
import dev.pcg.io.file.Companion;
import dev.pcg.io.file.CompanionPng;
import dev.pcg.planet.Body;
import dev.pcg.planet.CubeFace;
import dev.pcg.planet.SurfaceMap;
import dev.pcg.preview.Picture;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.DataBufferUShort;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The colours or the 16-bit heights of a planet or asteroid: one equirectangular map, or the faces of its cube. */
public abstract class SurfaceMapFormat implements Format {
    private static final int FACES = CubeFace.values().length;

    private final boolean heights;
    private final boolean cube;

    public static final class Colour extends SurfaceMapFormat {
        public Colour() {
            super(false, false);
        }
    }

    public static final class Height extends SurfaceMapFormat {
        public Height() {
            super(true, false);
        }
    }

    public static final class ColourCube extends SurfaceMapFormat {
        public ColourCube() {
            super(false, true);
        }
    }

    public static final class HeightCube extends SurfaceMapFormat {
        public HeightCube() {
            super(true, true);
        }
    }

    private SurfaceMapFormat(boolean heights, boolean cube) {
        this.heights = heights;
        this.cube = cube;
    }

    @Override
    public String extension() {
        return (heights ? "height" : "colour") + (cube ? "-cube" : "") + ".png";
    }

    @Override
    public boolean accepts(Class<? extends Content> type) {
        return Body.class.isAssignableFrom(type);
    }

    /** A cube's file is a strip of its six faces, and each face also gets a file beside it. */
    @Override
    public List<Companion> companions(Path file) {
        String name = String.valueOf(file.getFileName());
        String stem = name.substring(0, name.length() - "png".length());
        return cube
                ? Stream.of(CubeFace.values())
                        .map(face -> Companion.beside(file, stem + Names.of(face) + ".png"))
                        .toList()
                : List.of();
    }

    @Override
    public void write(Export export, Path file, StagedFiles files) throws IOException {
        Body body = (Body) export.content();
        int size = body.mapSize();
        if (!cube) {
            files.create(file).write(Picture.png(image(body.equirectangularMap(2 * size))));
            return;
        }
        List<Companion> faces = companions(file);
        requireReplaceable(faces, file, files);
        BufferedImage strip = blank(FACES * size, size);
        for (CubeFace face : CubeFace.values()) {
            BufferedImage image = image(body.map(face, size));
            strip.getRaster().setRect(face.ordinal() * size, 0, image.getRaster());
            CompanionPng.write(Picture.png(image), faces.get(face.ordinal()), files);
        }
        files.create(file).write(Picture.png(strip));
    }

    /** The first release wrote no checksums, but its unedited faces are still the squares of their strip. */
    private static void requireReplaceable(List<Companion> faces, Path stripFile, StagedFiles files)
            throws IOException {
        Optional<BufferedImage> strip = Optional.empty();
        for (int index = 0; index < FACES; index++) {
            Optional<byte[]> old = files.replacedBy(faces.get(index), CompanionImage.MOST_BYTES);
            if (old.isEmpty() || CompanionPng.isUnedited(old.get())) {
                continue;
            }
            if (strip.isEmpty()
                    && Files.isRegularFile(stripFile)
                    && Files.size(stripFile) <= CompanionImage.MOST_BYTES) {
                strip = CompanionImage.decode(
                        Files.readAllBytes(stripFile), (width, height) -> width == FACES * height);
            }
            if (strip.isEmpty() || !isSquareOf(strip.get(), index, old.get())) {
                throw faces.get(index).inTheWay();
            }
        }
    }

    private static boolean isSquareOf(BufferedImage strip, int index, byte[] png) {
        int size = strip.getHeight();
        return CompanionImage.decode(png, size, size)
                .filter(face -> CompanionImage.haveSamePixels(face, strip.getSubimage(index * size, 0, size, size)))
                .isPresent();
    }

    private BufferedImage image(SurfaceMap map) {
        BufferedImage image = blank(map.width(), map.height());
        DataBuffer pixels = image.getRaster().getDataBuffer();
        if (heights) {
            map.heights().get(((DataBufferUShort) pixels).getData());
        } else {
            map.colours().get(((DataBufferInt) pixels).getData());
        }
        return image;
    }

    private BufferedImage blank(int width, int height) {
        return new BufferedImage(width, height, heights ? BufferedImage.TYPE_USHORT_GRAY : BufferedImage.TYPE_INT_RGB);
    }
}
