package dev.pcg.level.dungeon.stamp;

/** Tiles from {@code x0, y0} up to but not including {@code x1, y1}. */
public record Rect(int x0, int y0, int x1, int y1) {
    public static Rect sized(int x, int y, int width, int height) {
        return new Rect(x, y, x + width, y + height);
    }

    public int width() {
        return x1 - x0;
    }

    public int height() {
        return y1 - y0;
    }

    public boolean isEmpty() {
        return x1 <= x0 || y1 <= y0;
    }

    public Rect grown(int tiles) {
        return new Rect(x0 - tiles, y0 - tiles, x1 + tiles, y1 + tiles);
    }

    public Rect moved(int east, int south) {
        return new Rect(x0 + east, y0 + south, x1 + east, y1 + south);
    }

    public Rect union(Rect other) {
        return new Rect(Math.min(x0, other.x0), Math.min(y0, other.y0), Math.max(x1, other.x1), Math.max(y1, other.y1));
    }

    public Rect intersection(Rect other) {
        return new Rect(Math.max(x0, other.x0), Math.max(y0, other.y0), Math.min(x1, other.x1), Math.min(y1, other.y1));
    }

    public boolean overlaps(Rect other) {
        return x0 < other.x1 && other.x0 < x1 && y0 < other.y1 && other.y0 < y1;
    }
}
