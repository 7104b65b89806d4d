package dev.pcg.game.combat.view.walls;

import dev.pcg.Seed;
import dev.pcg.game.engine.render.gpu.Panel;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.random.Rng;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Chooses each tile's panel, so that rooms look built: courses along the walls, rows of lamps, and bare rock between. */
final class Cladding {
    private static final List<Panel> COURSES = List.of(
            Panel.PLATE, Panel.QUARTERS, Panel.RIBS, Panel.PIPES, Panel.PLATE, Panel.ROCK, Panel.ROCK, Panel.BAND);
    private static final List<Panel> FLOORS = List.of(Panel.GRATING, Panel.QUARTERS, Panel.PLATE);
    private static final List<Panel> CORRIDOR_WALLS = List.of(Panel.WINDOW, Panel.PLATE, Panel.PIPES, Panel.PIPES);
    private static final List<Panel> CABIN_WALLS = List.of(Panel.WINDOW, Panel.WINDOW, Panel.CONSOLE, Panel.PLATE);
    private static final int LAMP_SPACING = 4;

    private final Level level;
    private final Seed seed;

    Cladding(Stage stage) {
        level = stage.level();
        seed = stage.seed("cladding");
    }

    Panel panel(WallTile tile) {
        Rng own = rng(tile);
        if (level instanceof GridLevel) {
            return inStation(tile, own);
        }
        if (tile.room() == Room.NONE) {
            return own.chance(0.06)
                    ? Panel.LAMP
                    : own.chance(0.62) ? Panel.ROCK : own.chance(0.6) ? Panel.RIBS : Panel.VENT;
        }
        Seed room = seed.child(tile.room());
        Vector3f cell = tile.before(1)
                .get(new Vector3f())
                .sub(level.rooms().get(tile.room()).bounds().min())
                .div(level.cellSize())
                .floor();
        boolean xLamp = (int) cell.x % LAMP_SPACING == 1;
        boolean zLamp = (int) cell.z % LAMP_SPACING == 1;
        if (tile.normal().y() < 0) {
            return xLamp && zLamp ? Panel.LAMP : xLamp || zLamp ? Panel.QUARTERS : Panel.ROCK;
        }
        if (tile.normal().y() > 0) {
            return zLamp ? Panel.PIPES : xLamp ? Panel.GRATING : room.rng().pick(FLOORS);
        }
        Panel course = room.child((long) cell.y).rng().pick(COURSES);
        if ((int) cell.y % LAMP_SPACING == 1) {
            boolean lamp = (int) (tile.normal().x() == 0 ? cell.x : cell.z) % LAMP_SPACING == 2;
            return lamp ? Panel.LAMP : own.chance(0.2) ? Panel.CONSOLE : Panel.PLATE;
        }
        return (course == Panel.PLATE || course == Panel.QUARTERS) && own.chance(0.18) ? Panel.VENT : course;
    }

    /** Plates differ a little in brightness; rock runs on unbroken. */
    float shade(WallTile tile) {
        return panel(tile) == Panel.ROCK ? 1 : 0.75f + (rng(tile).nextLong() & 255) / 600f;
    }

    /** A station's walls are as thick as a narrow tile is wide, so those become pillars and beams. */
    private Panel inStation(WallTile tile, Rng own) {
        boolean narrow =
                Math.min(tile.width(), tile.normal().y() == 0 ? tile.width() : tile.height()) < level.cellSize() / 2;
        if (tile.normal().y() != 0) {
            return narrow
                    ? (tile.normal().y() > 0 ? Panel.GRATING : Panel.QUARTERS)
                    : tile.normal().y() > 0 ? Panel.DECK : Panel.LAMP;
        }
        if (narrow || tile.height() < 0.7f * tile.width()) {
            return narrow ? Panel.RIBS : Panel.BAND;
        }
        return own.pick(tile.room() == Room.NONE ? CORRIDOR_WALLS : CABIN_WALLS);
    }

    private Rng rng(WallTile tile) {
        Vector3fc at = tile.centre();
        return seed.child(Math.round(at.x()))
                .child(Math.round(at.y()))
                .child(Math.round(at.z()))
                .rng();
    }
}
