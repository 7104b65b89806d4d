package dev.pcg.game.engine.sim;

import dev.pcg.Content;
import dev.pcg.Seed;
import dev.pcg.crystal.Crystal;
import dev.pcg.data.BadInputException;
import dev.pcg.game.engine.collision.Walls;
import dev.pcg.level.Level;
import dev.pcg.level.Spawn;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.TriangleTree;
import dev.pcg.ship.Ship;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** All that is generated for one place. */
public final class Stage {
    public static final int PLAYER_MODEL = 0;
    /** The share of a walker's height at which things fly. */
    private static final float HOVER = 0.6f;

    private final int number;
    private final Content setting;
    private final List<Content> models;
    private final List<Mesh> sections;
    private final @Nullable TriangleTree triangles;

    /**
     * Meshes a level's walls, but paints no texture.
     *
     * @param number from 1
     * @param setting a level, a galaxy to drift through, or the asteroid of a campaign's base
     * @param models ships, crystals and rocks, which figures name by their index
     */
    public Stage(int number, Content setting, List<Content> models) {
        this.number = number;
        this.setting = setting;
        this.models = List.copyOf(models);
        sections = setting instanceof Level level
                ? level.sections().stream().map(level::mesh).toList()
                : List.of();
        triangles = sections.isEmpty() ? null : TriangleTree.of(Mesh.join(sections));
    }

    public int number() {
        return number;
    }

    public Content setting() {
        return setting;
    }

    /** A replay's file may name any generator, so one of another kind is bad input. */
    public <T> T setting(Class<T> type) {
        if (!type.isInstance(setting)) {
            throw new BadInputException("a stage cannot be set in the result of "
                    + setting.recipe().generator().id());
        }
        return type.cast(setting);
    }

    public List<Content> models() {
        return models;
    }

    public boolean isLevel() {
        return setting instanceof Level;
    }

    public Level level() {
        return setting(Level.class);
    }

    /** The walls and props of each section of a level: what is drawn, and what is collided with. */
    public List<Mesh> sections() {
        return sections;
    }

    /** Their triangles, for one more thread or user. */
    public Walls newWalls() {
        return triangles == null ? Walls.none() : new Walls(triangles);
    }

    /** The player's ship is made smaller for a level that is too narrow for it. */
    public double shipRadius() {
        return Math.min(Flight.RADIUS, level().clearance());
    }

    /** Where something that flies starts. The spawns of a level for walking stand on its floor. */
    public Vector3fc aloft(Spawn spawn) {
        float lift = level().walker().map(walker -> HOVER * walker.height()).orElse(0f);
        return new Vector3f(spawn.position()).add(0, lift, 0);
    }

    public Ship ship(int model) {
        return (Ship) models.get(model);
    }

    public Crystal crystal(int model) {
        return (Crystal) models.get(model);
    }

    /** For looks and music that belong to this place. */
    public Seed seed(String purpose) {
        return setting.recipe().seed().child(purpose);
    }
}
