package dev.pcg.level.grid;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.DesignerNames;
import dev.pcg.level.SpawnKind;
import dev.pcg.mesh.Vectors;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A game's own prefabs for each kind of tile. It is applied to a finished layout, and so never changes one. */
public record TileSet(List<Prefab> prefabs, PrefabModels models) {
    public static final TileSet NONE = new TileSet(List.of());

    /** Where on the level a prefab may stand. */
    public enum Use {
        CORRIDOR,
        ROOM
    }

    /** Which way a prefab's shaft leads. */
    public enum Shaft {
        UP,
        DOWN,
        BOTH
    }

    /**
     * One prefab. Of those that suit a cell, the ones with the most particular conditions are drawn from by weight: a
     * {@code shaft} outranks a {@code use}.
     *
     * @param rotation the one orientation that it was built in, or null if it is turned to fit
     * @param use null for both rooms and corridors
     * @param shaft null for any cell
     */
    public record Prefab(
            String name,
            TileKind kind,
            @Nullable Integer rotation,
            double weight,
            @Nullable Use use,
            @Nullable Shaft shaft,
            List<Point> spawns) {
        public Prefab {
            spawns = List.copyOf(spawns);
            if (name.isBlank()) {
                throw new BadInputException("a prefab needs a name");
            }
            if (rotation != null && !kind.rotations().contains(rotation)) {
                throw new BadInputException(
                        "the rotation of a " + Names.of(kind) + " is one of " + kind.rotations() + ", not " + rotation);
            }
            if (!(weight > 0 && weight <= 1e9)) {
                throw new BadInputException("the weight of " + Names.quote(name) + " must be above 0 and at most 1e9");
            }
        }

        /** A prefab for any cell of its kind, turned to fit. */
        public Prefab(String name, TileKind kind) {
            this(name, kind, null, 1, null, null, List.of());
        }
    }

    /**
     * A spawn point of a prefab, as it stands before any turning.
     *
     * @param name its kind: {@code enemy}, {@code chest}, {@code health}, {@code trap}, {@code crystal} or your own
     * @param position in metres from the middle of the tile's floor
     * @param facing a direction of any length
     */
    public record Point(String name, Vector3fc position, Vector3fc facing, float radius, CustomProperties properties) {
        public Point {
            name = DesignerNames.check("kind of spawn", name);
            position = new Vector3f(position);
            facing = new Vector3f(facing);
            if (SpawnKind.named(name).isEssential()) {
                throw new BadInputException("the generator places " + name + " spawns itself");
            }
            if (!Vectors.isFinite(position)
                    || !Vectors.isFinite(Vectors.unit(facing.x(), facing.y(), facing.z()))
                    || !(radius > 0 && Float.isFinite(radius))) {
                throw new BadInputException(
                        "a spawn needs a finite position, a facing that is not zero, and a radius above 0");
            }
        }

        /** A point of one of the library's kinds. */
        public Point(SpawnKind kind, Vector3fc position, Vector3fc facing, float radius) {
            this(kind.word(), position, facing, radius, CustomProperties.NONE);
        }

        public SpawnKind kind() {
            return SpawnKind.named(name);
        }
    }

    public TileSet {
        prefabs = List.copyOf(prefabs);
    }

    /** A set whose prefabs are only names. */
    public TileSet(List<Prefab> prefabs) {
        this(prefabs, PrefabModels.NONE);
    }

    public boolean isEmpty() {
        return prefabs.isEmpty();
    }
}
