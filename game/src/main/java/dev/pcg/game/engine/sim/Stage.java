package dev.pcg.game.engine.sim;

import dev.pcg.Content;
import dev.pcg.Seed;
import dev.pcg.crystal.Crystal;
import dev.pcg.data.BadInputException;
import dev.pcg.level.Level;
import dev.pcg.ship.Ship;
import java.util.List;

/**
 * All that is generated for one place.
 *
 * @param number from 1
 * @param setting a level, a galaxy to drift through, or the asteroid of a campaign's base
 * @param models ships, crystals and rocks, which figures name by their index
 */
public record Stage(int number, Content setting, List<Content> models) {
    public static final int PLAYER_MODEL = 0;

    public Stage {
        models = List.copyOf(models);
    }

    public boolean isLevel() {
        return setting instanceof Level;
    }

    public Level level() {
        return setting(Level.class);
    }

    /** A replay's file may name any generator, so one of another kind is bad input. */
    public <T> T setting(Class<T> type) {
        if (!type.isInstance(setting)) {
            throw new BadInputException("a stage cannot be set in the result of "
                    + setting.recipe().generator().id());
        }
        return type.cast(setting);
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
