package dev.pcg.game.mode.raid.rules.content;

import dev.pcg.game.combat.Supply;
import dev.pcg.game.engine.data.DataRecords;
import dev.pcg.game.engine.data.GameData;
import dev.pcg.level.Room;
import java.util.List;
import java.util.Optional;

/**
 * What a room with a certain role holds. Enemies are named by their ids, or by {@link #ANY}.
 *
 * @param clears whether the director's enemies are left out of it
 * @param seals whether its doors shut behind the player until the fight is over
 * @param hidden whether its door is a secret one
 * @param springsOnKey whether its waves come when its key is taken, and not when it is entered
 * @param chest the drop that its chest holds, or empty
 */
public record SetPiece(
        String role,
        boolean clears,
        boolean seals,
        boolean hidden,
        boolean springsOnKey,
        List<String> guards,
        List<List<String>> waves,
        int hazards,
        int mines,
        String chest,
        List<Supply> supplies) {
    public static final String ANY = "any";
    public static final String REACTOR = "reactor";
    public static final String BOSS = "boss";

    private static final List<SetPiece> ALL = DataRecords.readAll(GameData.read("raid/set-pieces"), SetPiece.class);

    public static Optional<SetPiece> of(Room room) {
        return ALL.stream().filter(piece -> piece.role.equals(room.role())).findFirst();
    }
}
