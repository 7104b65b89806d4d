package dev.pcg.level.base;

import static dev.pcg.param.schema.SeedType.SEED;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.param.FileType;
import dev.pcg.param.IntType;
import dev.pcg.param.Param;
import dev.pcg.param.Values;
import dev.pcg.param.schema.Schemas;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the stored arrangements of dungeons and caves share: the seeds and parameters under which one was taken. A saved
 * recipe holds its arrangement whole.
 *
 * @param <L> the level
 * @param <A> its arrangement
 */
public abstract class ArrangementFile<L, A> implements FileType<A> {
    private static final int FORMAT = 1;
    private static final List<String> SHARED = List.of("$schema", "format", "seed", "planSeed", "params");

    private final String generator;
    private final List<Param<L, ?>> shaping;
    private final List<String> ownFields;

    /**
     * @param shaping the parameters under which the rooms would lie otherwise. One that joins them after a release needs
     *     an {@linkplain Param#absentAs earlier value}
     * @param ownFields those that follow the shared ones; all are required
     */
    protected ArrangementFile(String generator, List<Param<L, ?>> shaping, String... ownFields) {
        this.generator = generator;
        this.shaping = shaping;
        this.ownFields = List.of(ownFields);
    }

    protected abstract A read(Seed seed, Seed planSeed, Values<L> params, DataNode node);

    protected abstract void writeOwnSchema(DataWriter out);

    @Override
    public final Syntax syntax() {
        return Syntax.JSON;
    }

    @Override
    public final String describe() {
        return "a file that was exported as .arrangement.json";
    }

    @Override
    public final A read(DataNode node) {
        node.requireFormat(FORMAT);
        if (ownFields.stream().allMatch(field -> node.child(field).isEmpty())) {
            throw node.error("this is not a " + generator
                    + "'s arrangement; export one to a file that ends in .arrangement.json");
        }
        node.allowOnly(Stream.concat(SHARED.stream(), ownFields.stream()).toArray(String[]::new));
        DataNode stored = node.required("params");
        stored.allowOnly(shaping.stream().map(Param::name).toArray(String[]::new));
        Values<L> params = Values.none();
        for (Param<L, ?> param : shaping) {
            params = withStored(params, param, stored);
        }
        return read(SEED.load(node.required("seed")), SEED.load(node.required("planSeed")), params, node);
    }

    /** Opens the object, and writes the shared fields. */
    protected final void begin(Seed seed, Seed planSeed, Values<L> params, DataWriter out) {
        out.beginObject().name("format").value(FORMAT);
        SEED.write(seed, out.name("seed"));
        SEED.write(planSeed, out.name("planSeed"));
        params.write(shaping, out.name("params"));
    }

    @Override
    public final void writeSchema(DataWriter out) {
        out.name("type").texts(List.of("object", "string", "null"));
        Schemas.beginFields(
                out,
                Stream.concat(Stream.of("seed", "planSeed", "params"), ownFields.stream())
                        .toArray(String[]::new));
        Schemas.field(out, "$schema", "string");
        Schemas.field(out, "format", new IntType(1, FORMAT));
        Schemas.field(out, "seed", SEED);
        Schemas.field(out, "planSeed", SEED);
        Schemas.beginObject(
                out,
                "params",
                shaping.stream()
                        .filter(param -> param.earlierValue().isEmpty())
                        .map(Param::name)
                        .toArray(String[]::new));
        shaping.forEach(param -> Schemas.field(out, param.name(), param.type()));
        Schemas.endObject(out);
        writeOwnSchema(out);
        out.endObject();
    }

    private <V> Values<L> withStored(Values<L> params, Param<L, V> param, DataNode stored) {
        Optional<V> earlier = stored.child(param.name()).isEmpty() ? param.earlierValue() : Optional.empty();
        return params.with(param, earlier.orElseGet(() -> param.type().load(stored.required(param.name()))));
    }
}
