package dev.pcg.viewer.graph;

import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.viewer.overlay.LevelOverlays;
import dev.pcg.viewer.scene.ViewOptions;
import java.util.List;
import java.util.Optional;

/** The room or the link in hand, which a graph shares with the level beside it. */
public final class Selection {
    public static final int NO_LINK = -1;

    private String room = "";
    private int link = NO_LINK;
    /** The room that both agreed on in the last frame. */
    private String shared = "";

    /** The name of a level's room or of a plan's; empty if none is selected. */
    public String room() {
        return room;
    }

    public int link() {
        return link;
    }

    public void selectRoom(String name) {
        room = name;
        link = NO_LINK;
    }

    public void selectLink(int number) {
        room = "";
        link = number;
    }

    public void clear() {
        selectRoom("");
    }

    /** The rooms of a level that are selected: the one of that name, or else all that a plan's room of that name stands for. */
    public List<Room> roomsIn(Level level) {
        List<Room> named = level.rooms().stream()
                .filter(own -> LevelOverlays.titleOf(own).equals(room))
                .toList();
        return !named.isEmpty() || room.isEmpty()
                ? named
                : level.rooms().stream()
                        .filter(own -> RoomGraph.standsFor(room, LevelOverlays.titleOf(own)))
                        .toList();
    }

    /** Takes on a room that was picked in the scene since the last call, and otherwise has the scene show this one's. */
    public void shareWith(ViewOptions options, Level level) {
        String picked = options.selectedRoom(level).map(LevelOverlays::titleOf).orElse("");
        if (!picked.equals(shared)) {
            selectRoom(picked);
        }
        Optional<Room> own = roomsIn(level).stream().findFirst();
        shared = own.map(LevelOverlays::titleOf).orElse("");
        if (!shared.equals(picked)) {
            own.ifPresentOrElse(found -> options.selectRoom(level, found), () -> options.selected = null);
        }
    }

    /** A new scene has lost its selection if it lacks that room, which is not the user's doing. */
    public void adopt(ViewOptions options, Level level) {
        shared = options.selectedRoom(level).map(LevelOverlays::titleOf).orElse("");
    }
}
