package dev.pcg.level.layout;

/**
 * A rectangular hole in the floor of a gallery, through which one sees the room below.
 *
 * @param x its north-west tile
 * @param gallery the id of the room around it
 * @param below that of the room under it
 */
public record Well(int x, int y, int floor, int width, int height, int gallery, int below) {}
