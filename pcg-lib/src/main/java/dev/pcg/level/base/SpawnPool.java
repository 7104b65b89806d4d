package dev.pcg.level.base;

import dev.pcg.data.DataWriter;
import dev.pcg.internal.IntList;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Spawn points in flat arrays. Its generator fills it before anyone else sees it. */
public final class SpawnPool extends AbstractList<Spawn> implements RandomAccess {
    private static final List<SpawnKind> KINDS = List.of(SpawnKind.values());
    private static final int WORDS = 9;

    private final IntList words;
    /** Those with a key, properties or a name of their own, which are few. Each has ~its index in place of a kind. */
    private final List<Spawn> keptWhole = new ArrayList<>();

    public SpawnPool() {
        this(0);
    }

    public SpawnPool(int expected) {
        words = new IntList(WORDS * expected);
    }

    /** The same spawns in a pool, which is the list itself if that is one. */
    static SpawnPool of(List<Spawn> spawns) {
        if (spawns instanceof SpawnPool pool) {
            return pool;
        }
        SpawnPool pool = new SpawnPool(spawns.size());
        spawns.forEach(pool::put);
        return pool;
    }

    public void put(Spawn spawn) {
        SpawnKind kind = spawn.kind();
        boolean isPlain = kind != SpawnKind.CUSTOM
                && spawn.namedKey() == null
                && spawn.properties().isEmpty();
        put(
                isPlain ? kind.ordinal() : ~keptWhole.size(),
                spawn.position(),
                spawn.facing(),
                spawn.radius(),
                spawn.room());
        if (!isPlain) {
            keptWhole.add(spawn);
        }
    }

    /** Puts a spawn of one of the library's kinds that is not a key. */
    public void put(SpawnKind kind, Vector3fc position, Vector3fc facing, float radius, int room) {
        put(kind.ordinal(), position, facing, radius, room);
    }

    private void put(int kind, Vector3fc position, Vector3fc facing, float radius, int room) {
        int at = words.extend(WORDS);
        putVector(at, position);
        putVector(at + 3, facing);
        words.set(at + 6, Float.floatToRawIntBits(radius));
        words.set(at + 7, kind);
        words.set(at + 8, room);
    }

    @Override
    public Spawn get(int index) {
        int at = WORDS * Objects.checkIndex(index, size());
        int kind = words.get(at + 7);
        if (kind < 0) {
            return keptWhole.get(~kind);
        }
        return new Spawn(
                KINDS.get(kind),
                new Vector3f(number(at), number(at + 1), number(at + 2)),
                new Vector3f(number(at + 3), number(at + 4), number(at + 5)),
                number(at + 6),
                words.get(at + 8),
                null);
    }

    @Override
    public int size() {
        return words.size() / WORDS;
    }

    /** Writes the list with no object for each spawn, as a large level has hundreds of thousands. */
    void write(DataWriter out) {
        Vector3f position = new Vector3f();
        Vector3f facing = new Vector3f();
        out.beginList();
        for (int at = 0; at < words.size(); at += WORDS) {
            int kind = words.get(at + 7);
            if (kind < 0) {
                LevelFields.writeSpawn(keptWhole.get(~kind), out);
            } else {
                position.set(number(at), number(at + 1), number(at + 2));
                facing.set(number(at + 3), number(at + 4), number(at + 5));
                LevelFields.writeSpawnFields(
                        KINDS.get(kind).word(), position, facing, number(at + 6), words.get(at + 8), out.beginObject());
                out.endObject();
            }
        }
        out.endList();
    }

    private void putVector(int at, Vector3fc vector) {
        words.set(at, Float.floatToRawIntBits(vector.x()));
        words.set(at + 1, Float.floatToRawIntBits(vector.y()));
        words.set(at + 2, Float.floatToRawIntBits(vector.z()));
    }

    private float number(int at) {
        return Float.intBitsToFloat(words.get(at));
    }
}
