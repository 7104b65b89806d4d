package dev.pcg.io.obj;

import dev.pcg.io.text.Digits;
import dev.pcg.io.text.TextBuffer;
import java.io.IOException;
import java.nio.IntBuffer;

/** The lines of an OBJ file's triangles. A vertex is in several, so its numbers are spelled once, in advance. */
public final class FaceOutput {
    private static final int CORNERS_AT_ONCE = 384;
    /** Three indices of ten digits with the signs before them, and a share of the keyword and the line end. */
    private static final int LONGEST_CORNER = 34;
    /** From here an index and the sign before it no longer fit in a word. */
    private static final int LONG_INDEX = Digits.EIGHT_DIGITS / 10;

    private final TextBuffer buffer;
    private final int[] normals;
    private final int[] corners = new int[CORNERS_AT_ONCE];
    /** For each vertex of a range, the words of its own number and of its normal's, each after a slash. */
    private long[] words = {};

    private int firstVertex;
    private boolean isSpelled;

    /** @param normals the number of each vertex's normal, which counts from 1, and so is at most 1 above the vertex */
    public FaceOutput(TextBuffer buffer, int[] normals) {
        this.buffer = buffer;
        this.normals = normals;
    }

    /** Gets ready for triangles that use only this range of vertices, which count from 0. */
    public void useVertices(int first, int count) {
        firstVertex = first;
        isSpelled = first + count < LONG_INDEX;
        if (!isSpelled) {
            return;
        }
        if (words.length < 2 * count) {
            words = new long[Math.max(2 * count, words.length + words.length / 2)];
        }
        for (int i = 0; i < count; i++) {
            words[2 * i] = afterSlash(first + i + 1);
        }
        int normal = 0;
        long word = 0;
        for (int i = 0; i < count; i++) {
            if (normals[first + i] != normal) {
                normal = normals[first + i];
                word = normal == first + i + 1 ? words[2 * i] : afterSlash(normal);
            }
            words[2 * i + 1] = word;
        }
    }

    /** Takes so many triangles from the buffer's position on. */
    public void write(IntBuffer indices, int triangles) throws IOException {
        for (int left = 3 * triangles; left > 0; left -= CORNERS_AT_ONCE) {
            int count = Math.min(CORNERS_AT_ONCE, left);
            indices.get(corners, 0, count);
            int at = buffer.reserve(LONGEST_CORNER * count);
            buffer.endAt(isSpelled ? putSpelled(count, at) : putLong(count, at));
        }
    }

    private int putSpelled(int count, int start) {
        int at = start;
        for (int i = 0; i < count; i += 3) {
            at = putCorner(corners[i], buffer.putLetter('f', at));
            at = buffer.putLetter('\n', putCorner(corners[i + 2], putCorner(corners[i + 1], at)));
        }
        return at;
    }

    /** A blank, then {@code vertex/vertex/normal}. */
    private int putCorner(int vertex, int at) {
        int place = 2 * (vertex - firstVertex);
        long own = words[place];
        long normal = words[place + 1];
        return buffer.putWord(normal, buffer.putWord(own, buffer.putWord(own ^ ('/' ^ ' '), at)));
    }

    private int putLong(int count, int start) {
        int at = start;
        for (int i = 0; i < count; i++) {
            int number = corners[i] + 1;
            String corner = number + "/" + number + "/" + normals[corners[i]];
            at = buffer.putAscii((i % 3 == 0 ? "f " : " ") + corner + (i % 3 == 2 ? "\n" : ""), at);
        }
        return at;
    }

    private static long afterSlash(int number) {
        return Digits.whole(number) << Byte.SIZE | '/';
    }
}
