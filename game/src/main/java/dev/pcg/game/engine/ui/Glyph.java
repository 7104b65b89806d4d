package dev.pcg.game.engine.ui;

import dev.pcg.gl.Box;
import dev.pcg.gl.Canvas;

/** A small picture in one colour. */
public interface Glyph {
    void paint(Canvas canvas, Box box, int argb);
}
