package dev.pcg.game.content;

import dev.pcg.Content;
import dev.pcg.Seed;
import dev.pcg.crystal.Crystal;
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
    public Stage {
        models = List.copyOf(models);
    }

    public boolean isLevel() {
        return setting instanceof Level;
    }

    public Level level() {
        return (Level) setting;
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
