package dev.pcg.level.kit.piece;

import dev.pcg.ContentHash;
import java.util.List;
import java.util.Map;

/**
 * What a kit's file says.
 *
 * @param tile the width of the tile that the pieces were made for, in metres
 * @param colour of the plain blocks that stand in for what it lacks
 * @param spawns the models for each kind of spawn
 * @param candidates the kinds of spawn that get a model even where the level only offers a place for one
 */
public record KitContents(
        double tile,
        int colour,
        Map<PieceKind, List<KitPiece>> pieces,
        Map<String, List<KitPiece>> spawns,
        List<String> candidates,
        List<ScatterRule> scatter) {
    public List<KitPiece> of(PieceKind kind) {
        return pieces.getOrDefault(kind, List.of());
    }

    public String hash() {
        return ContentHash.of(out -> {
            out.value(tile).value(colour).texts(candidates).list(scatter, ScatterRule::write);
            PieceKind.ALL.forEach(kind -> out.name(kind.field).list(of(kind), KitPiece::write));
            spawns.forEach((kind, models) -> out.name(kind).list(models, KitPiece::write));
        });
    }
}
