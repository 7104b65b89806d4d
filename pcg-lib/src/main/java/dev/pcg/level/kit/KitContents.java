package dev.pcg.level.kit;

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
record KitContents(
        double tile,
        int colour,
        Map<PieceKind, List<Piece>> pieces,
        Map<String, List<Piece>> spawns,
        List<String> candidates,
        List<ScatterRule> scatter) {
    List<Piece> of(PieceKind kind) {
        return pieces.getOrDefault(kind, List.of());
    }

    String hash() {
        return ContentHash.of(out -> {
            out.value(tile).value(colour).texts(candidates).list(scatter, ScatterRule::write);
            PieceKind.ALL.forEach(kind -> out.name(kind.field).list(of(kind), Piece::write));
            spawns.forEach((kind, models) -> out.name(kind).list(models, Piece::write));
        });
    }
}
