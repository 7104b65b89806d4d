package dev.pcg.preview;

import dev.pcg.io.Export;
import dev.pcg.preview.draw.Figure;
import dev.pcg.preview.draw.Inks;
import dev.pcg.preview.draw.Pen;
import dev.pcg.preview.draw.RasterPen;
import dev.pcg.preview.draw.Typeface;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;

/** Small pictures of many seeds, in rows, each labelled with its seed. */
public final class ContactSheet extends Picture {
    public static final int MOST_TILES = 400;

    private static final int TILE_WIDTH = 320;
    private static final int TILE_HEIGHT = 264;
    private static final int HEADING = 52;
    private static final int GAP = 4;

    private final String title;
    private final List<BufferedImage> tiles;
    private final int columns;
    private final int tileWidth;
    private final int tileHeight;

    /** A sheet of images of one size, such as those from {@link #tile}. */
    public ContactSheet(String title, List<BufferedImage> tiles) {
        this.title = title;
        this.tiles = List.copyOf(tiles);
        columns = Math.min(tiles.size(), (int) Math.ceil(Math.sqrt(1.2 * tiles.size())));
        tileWidth = tiles.isEmpty() ? TILE_WIDTH : tiles.get(0).getWidth();
        tileHeight = tiles.isEmpty() ? TILE_HEIGHT : tiles.get(0).getHeight();
    }

    /** One seed's part of a sheet. */
    public static BufferedImage tile(Export export) {
        return RasterPen.paint(TILE_WIDTH, TILE_HEIGHT, pen -> {
            // A tile is too small to show what a textured mesh adds.
            Figure figure = Figures.of(export, export::mesh);
            figure.draw(pen, new Rectangle(10, 8, TILE_WIDTH - 20, TILE_HEIGHT - 28));
            String seed = (export.content().recipe().seed() + "  " + figure.name()).strip();
            pen.text(Typeface.fit(seed, 13, TILE_WIDTH - 20), 10, TILE_HEIGHT - 8, 13, Inks.FAINT_TEXT);
        });
    }

    @Override
    public int width() {
        return columns * (tileWidth + GAP) + GAP;
    }

    @Override
    public int height() {
        return HEADING + (tiles.size() + columns - 1) / columns * (tileHeight + GAP);
    }

    @Override
    void draw(Pen pen) {
        pen.fill(new Rectangle(width(), height()), Inks.PANEL);
        pen.text(Typeface.fit(title, 20, width() - 28), 14, 34, 20, Inks.TEXT);
        for (int i = 0; i < tiles.size(); i++) {
            int x = GAP + i % columns * (tileWidth + GAP);
            pen.image(
                    tiles.get(i), new Rectangle(x, HEADING + i / columns * (tileHeight + GAP), tileWidth, tileHeight));
        }
    }
}
