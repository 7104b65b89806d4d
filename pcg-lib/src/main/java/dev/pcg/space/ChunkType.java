package dev.pcg.space;

import dev.pcg.param.ValueType;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Chunks as text, which is also how they are stored, as many readers of JSON corrupt 64-bit numbers. */
final class ChunkType implements ValueType<Chunk> {
    private static final Pattern THREE = Pattern.compile("([^, ]+) *, *([^, ]+) *, *([^, ]+)");

    @Override
    public String describe() {
        return "three 64-bit whole numbers X,Y,Z";
    }

    @Override
    public Chunk parse(String text) {
        Matcher three = THREE.matcher(text);
        if (!three.matches()) {
            throw reject(text);
        }
        try {
            return new Chunk(
                    Long.parseLong(three.group(1)), Long.parseLong(three.group(2)), Long.parseLong(three.group(3)));
        } catch (NumberFormatException notWhole) {
            throw reject(text);
        }
    }
}
