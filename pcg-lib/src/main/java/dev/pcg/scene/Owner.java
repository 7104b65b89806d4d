package dev.pcg.scene;

/**
 * What a part of a scene belongs to.
 *
 * @param floor counted from 0 at the bottom
 * @param group the name of its room or corridors, such as {@code room_3}
 * @param marker the index among the scene's markers of the door or spawn that it shows, or {@link #NO_MARKER}
 */
public record Owner(int floor, String group, int marker) {
    public static final int NO_MARKER = -1;

    public Owner(int floor, String group) {
        this(floor, group, NO_MARKER);
    }

    public Owner withMarker(int index) {
        return new Owner(floor, group, index);
    }
}
