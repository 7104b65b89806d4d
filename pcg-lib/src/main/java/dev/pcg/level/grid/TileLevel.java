package dev.pcg.level.grid;

import dev.pcg.level.Level;

/** A level that can be played on square tiles: a grid or a dungeon. */
public interface TileLevel extends Level {
    /** How many tile maps it has. */
    int floors();

    /** One floor, counted from 0 at the bottom, as wall and floor tiles for a 2D game. */
    TileMap tileMap(int floor);
}
