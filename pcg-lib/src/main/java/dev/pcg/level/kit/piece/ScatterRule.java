package dev.pcg.level.kit.piece;

import dev.pcg.data.DataWriter;
import java.util.Collections;
import java.util.List;

/**
 * Where some props go.
 *
 * @param every the metres from one place to the next
 * @param chance that a place gets a prop
 * @param height of the lowest point of a prop on a wall, above the ground
 * @param uses the roles of the rooms that it is for; none for all rooms and corridors
 */
public record ScatterRule(
        Place place, double every, double chance, double height, List<String> uses, List<KitPiece> pieces) {
    public enum Place {
        WALL,
        CORNER,
        FLOOR,
        CEILING
    }

    /** Its pieces for a place that these words describe. */
    public List<KitPiece> piecesFor(List<String> words) {
        return uses.isEmpty() || !Collections.disjoint(uses, words) ? KitPiece.suited(pieces, words) : List.of();
    }

    void write(DataWriter out) {
        out.beginList().constant(place).value(every).value(chance).value(height).texts(uses);
        out.list(pieces, KitPiece::write).endList();
    }
}
