package dev.pcg.param.schema;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.param.ValueType;
import java.util.List;

/** A seed in a file. It is written as text, since JavaScript would round a long number. */
public final class SeedType implements ValueType<Seed> {
    public static final SeedType SEED = new SeedType();

    private SeedType() {}

    @Override
    public String describe() {
        return "any text, or a whole number";
    }

    @Override
    public Seed parse(String text) {
        return Seed.of(text);
    }

    @Override
    public Seed read(DataNode node) {
        return node.isText() ? parse(node.text()) : Seed.of(node.integer());
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("type").texts(List.of("string", "integer"));
    }
}
