package dev.pcg.param;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import java.util.List;
import java.util.stream.IntStream;

/** A power of two between two others, such as the side of a texture, which every engine can then make mipmaps of. */
public record PowerOfTwoType(int min, int max) implements ValueType<Integer> {
    @Override
    public String describe() {
        return "a power of two from " + min + " to " + max;
    }

    @Override
    public Integer parse(String text) {
        return new IntType(min, max).parse(text);
    }

    @Override
    public Integer check(Integer side) {
        if (side < min || side > max || Integer.bitCount(side) != 1) {
            throw reject(side);
        }
        return side;
    }

    @Override
    public Integer read(DataNode node) {
        return new IntType(min, max).read(node);
    }

    @Override
    public void write(Integer side, DataWriter out) {
        new IntType(min, max).write(side, out);
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("enum").beginList();
        powers().forEach(out::value);
        out.endList();
    }

    @Override
    public List<String> choices() {
        return powers().mapToObj(Integer::toString).collect(toReadOnlyList());
    }

    private IntStream powers() {
        return IntStream.rangeClosed(Integer.numberOfTrailingZeros(min), Integer.numberOfTrailingZeros(max))
                .map(power -> 1 << power);
    }
}
