package dev.pcg.texture;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.param.IntType;
import dev.pcg.param.ValueType;

/** The side of a texture. It is a power of two, which every engine can repeat and make mipmaps of. */
final class SideType implements ValueType<Integer> {
    private static final int LEAST = 16;
    private static final int MOST = 2048;
    private static final IntType WHOLE = new IntType(LEAST, MOST);

    @Override
    public String describe() {
        return "a power of two from " + LEAST + " to " + MOST;
    }

    @Override
    public Integer parse(String text) {
        return WHOLE.parse(text);
    }

    @Override
    public Integer check(Integer side) {
        if (side < LEAST || side > MOST || Integer.bitCount(side) != 1) {
            throw reject(side);
        }
        return side;
    }

    @Override
    public Integer read(DataNode node) {
        return WHOLE.read(node);
    }

    @Override
    public void write(Integer side, DataWriter out) {
        WHOLE.write(side, out);
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("enum").beginList();
        for (int side = LEAST; side <= MOST; side *= 2) {
            out.value(side);
        }
        out.endList();
    }
}
