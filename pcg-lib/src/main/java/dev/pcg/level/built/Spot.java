package dev.pcg.level.built;

import dev.pcg.level.theme.Prop;
import org.joml.Vector3dc;

/**
 * A place where a prop could be fixed, with the space that it may take there.
 *
 * @param facing level, and away from the nearest wall
 * @param height on a ceiling, how far it may hang
 * @param depth on a wall, how far it may stand out
 */
record Spot(Kind kind, Vector3dc point, Vector3dc facing, double width, double height, double depth) {
    enum Kind {
        /** On the floor, with its point against a wall. */
        WALL_FOOT(Prop.Mount.FLOOR),
        OPEN_FLOOR(Prop.Mount.FLOOR),
        /** In an inner corner of hewn rock, for something natural that is half buried there. */
        CORNER(Prop.Mount.FLOOR),
        /** On the sill of an alcove, with its point against the back. */
        ALCOVE(Prop.Mount.FLOOR),
        /** Above the heads of people. */
        WALL(Prop.Mount.WALL),
        HIGH_WALL(Prop.Mount.WALL),
        CEILING(Prop.Mount.CEILING);

        final Prop.Mount mount;

        Kind(Prop.Mount mount) {
            this.mount = mount;
        }
    }
}
