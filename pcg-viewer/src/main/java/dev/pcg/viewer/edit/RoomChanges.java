package dev.pcg.viewer.edit;

import dev.pcg.data.BadInputException;
import dev.pcg.level.cave.CaveLevel;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.dungeon.edit.Edit;
import dev.pcg.level.plan.PlannedLevel;
import dev.pcg.param.ParamException;
import dev.pcg.viewer.graph.Selection;
import dev.pcg.viewer.overlay.LevelOverlays;
import dev.pcg.viewer.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What can be done to the selected rooms where they lie. A change that cannot be made says why, and changes nothing. */
public final class RoomChanges {
    /** How many variations of a reroll are tried for one that finds a place. */
    private static final int REROLLS = 6;

    private final EditedLevel piece;
    private final Selection selection;
    private final Session session;
    private int variation;

    public RoomChanges(EditedLevel piece, Selection selection, Session session) {
        this.piece = piece;
        this.selection = selection;
        this.session = session;
    }

    /** The names of the level's rooms that are selected. */
    public List<String> selected() {
        return selection.roomsIn(piece.level()).stream()
                .map(LevelOverlays::titleOf)
                .toList();
    }

    public boolean isLocked() {
        return selected().stream().anyMatch(piece.locked()::contains);
    }

    /** Why the selected rooms cannot be locked or unlocked just now; empty if they can. */
    public String reasonAgainstLock() {
        if (piece.isMap()) {
            return "The rooms of a map stay where they are drawn.";
        }
        if (selected().isEmpty()) {
            return selection.room().isEmpty() ? "Select a room first." : "This room is not in the level.";
        }
        if (piece.level().plan().rooms().stream()
                .noneMatch(room -> room.id().equals(selected().get(0)))) {
            return "This room is only paint, and is not in the plan.";
        }
        return piece.trouble().isPresent() && !isLocked() ? "Mend the fault first." : "";
    }

    /** The same for moving and rerolling them. */
    public String reasonAgainstMove() {
        return isLocked() ? "This room is locked; unlock it first." : reasonAgainstLock();
    }

    public void toggleLock() {
        attempt(this::reasonAgainstLock, () -> {
            List<String> locked = new ArrayList<>(piece.locked());
            if (!locked.removeAll(selected())) {
                locked.addAll(selected());
            }
            piece.change("", edits -> edits.with(piece.lockedParam(), locked));
        });
    }

    public void unlockAll() {
        piece.change("", edits -> edits.with(piece.lockedParam(), List.of()));
    }

    public void reroll() {
        attempt(this::reasonAgainstMove, () -> piece.adopt(rerolled()));
    }

    /** In a dungeon's tiles, or a cave's metres. */
    public void move(int east, int south) {
        attempt(this::reasonAgainstMove, () -> piece.adopt(moved(east, south)));
    }

    /** The level as a move would leave it; one that cannot be made is bad input. */
    public PlannedLevel moved(int east, int south) {
        if (piece.level() instanceof DungeonLevel dungeon) {
            return after(dungeon, Edit.move(east, south, selected().toArray(new String[0])));
        }
        CaveLevel cave = (CaveLevel) piece.level();
        for (String room : selected()) {
            cave = cave.withMoved(room, east, south);
        }
        return cave;
    }

    public static String reasonOf(BadInputException fault) {
        return Trouble.sentence(
                fault instanceof ParamException own && !own.param().equals(Dungeon.PAINT.name())
                        ? own.problem()
                        : String.valueOf(fault.getMessage()));
    }

    private PlannedLevel rerolled() {
        if (!(piece.level() instanceof DungeonLevel dungeon)) {
            CaveLevel cave = (CaveLevel) piece.level();
            for (String room : selected()) {
                cave = cave.withRerolled(room);
            }
            return cave;
        }
        for (int tried = 0; tried < REROLLS; tried++) {
            DungeonLevel other = after(
                    dungeon, Edit.reroll(selected().toArray(new String[0])).variation(++variation));
            if (!other.layout().equals(dungeon.layout())) {
                return other;
            }
        }
        throw new BadInputException("no other shape or place was found for it; move or unlock a room beside it");
    }

    private static DungeonLevel after(DungeonLevel level, Edit edit) {
        return level.settled().with(Dungeon.EDITS, List.of(edit)).generate();
    }

    private void attempt(Supplier<String> reasonAgainst, Runnable change) {
        try {
            piece.awaitLayout();
            String reason = reasonAgainst.get();
            if (reason.isEmpty()) {
                change.run();
            } else {
                session.complain(reason);
            }
        } catch (BadInputException fault) {
            session.complain(reasonOf(fault));
        }
    }
}
