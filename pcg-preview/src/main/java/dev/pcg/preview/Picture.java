package dev.pcg.preview;

import dev.pcg.Content;
import dev.pcg.Meshable;
import dev.pcg.io.Export;
import dev.pcg.item.ItemRoll;
import dev.pcg.item.Items;
import dev.pcg.level.Level;
import dev.pcg.preview.draw.Figure;
import dev.pcg.preview.draw.ImagePng;
import dev.pcg.preview.draw.Pen;
import dev.pcg.preview.draw.RasterPen;
import dev.pcg.preview.draw.SvgPen;
import dev.pcg.space.Galaxy;
import dev.pcg.space.StarSystem;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;

/** Something that can be drawn at a size of its own. */
public abstract class Picture {
    Picture() {}

    /** Whether there is a picture for a kind of content. */
    public static boolean exists(Class<? extends Content> type) {
        return Meshable.class.isAssignableFrom(type) || type == ItemRoll.class || isMap(type);
    }

    /** Whether a kind of content has a map, which is drawn in shapes and so suits SVG. */
    public static boolean isMap(Class<? extends Content> type) {
        return Level.class.isAssignableFrom(type) || type == Galaxy.class || type == StarSystem.class;
    }

    /** The content with its title, measures and legend. */
    public static Picture of(Export export) {
        return new Poster(export.content(), Figures.of(export));
    }

    /** An item's card, with the odds of its rarity, base and affixes, so many pixels wide. */
    public static BufferedImage cardWithOdds(ItemRoll roll, int width) {
        Figure card =
                new ItemCard(roll.item(), Items.roller(roll.recipe().values()).odds());
        int height = width * card.size().height / card.size().width;
        return RasterPen.paint(width, height, pen -> card.draw(pen, new Rectangle(2, 2, width - 4, height - 4)));
    }

    public abstract int width();

    public abstract int height();

    abstract void draw(Pen pen);

    public final BufferedImage image() {
        return RasterPen.paint(width(), height(), this::draw);
    }

    public final void writePng(OutputStream out) throws IOException {
        out.write(ImagePng.of(width(), height(), RasterPen.bitmap(width(), height(), this::draw).pixels));
    }

    public final void writeSvg(OutputStream out) throws IOException {
        SvgPen.write(width(), height(), this::draw, out);
    }

    public static byte[] png(BufferedImage image) {
        return ImagePng.of(image);
    }
}
