package example.libgdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.pcg.level.LinkKind;
import dev.pcg.level.tiles.Autotiler;
import dev.pcg.level.tiles.Tileset;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/** Draws a floor around its player. The tileset is a blob that allows no flips, so its tiles are drawn as they are. */
final class FloorView {
    private static final int TILE = 32;
    private static final int SIGHT = 22;

    private final Autotiler tiler;
    private final TextureRegion[][] sheet;
    private final int playerTile;

    FloorView(Autotiler tiler) {
        this.tiler = tiler;
        Tileset tileset = tiler.tileset();
        sheet = TextureRegion.split(new Texture("crypt.png"), tileset.tileWidth(), tileset.tileHeight());
        playerTile = tileset.tilesOf("player").get(0) + 1;
    }

    void draw(SpriteBatch batch, Floor floor, int middleX, int middleY) {
        for (int down = -SIGHT; down <= SIGHT; down++) {
            for (int across = -SIGHT; across <= SIGHT; across++) {
                Vector2ic at = new Vector2i(floor.player).add(across, down);
                float light = Math.max(0.3f, 1.1f - 0.04f * (float) at.distance(floor.player));
                float redness = floor.isBossRoom(at.x(), at.y()) ? 0.65f : 1;
                batch.setColor(light, light * redness, light * redness, 1);
                for (int tile : stack(floor, at)) {
                    draw(batch, tile, middleX + TILE * (across - 0.5f), middleY - TILE * (down + 0.5f));
                }
            }
        }
        batch.setColor(Color.WHITE);
        for (int i = 0; i < floor.keysHeld.size(); i++) {
            draw(batch, tiler.spriteOf(floor.keysHeld.get(i)), 12 + 40 * i, 2 * middleY - 44);
        }
    }

    /** The tiles at a place, lowest first. They count from 1, and 0 is none. */
    private List<Integer> stack(Floor floor, Vector2ic at) {
        // Beyond the map there is rock.
        int ground = floor.ground.at(at.x(), at.y());
        return List.of(
                ground == 0 ? tiler.tileset().tilesOf("rock").get(0) + 1 : ground,
                floor.map
                        .doorAt(at.x(), at.y())
                        .filter(door -> !floor.opened.contains(door) || door.kind() == LinkKind.ONE_WAY)
                        .map(tiler::spriteOf)
                        .orElse(0),
                Optional.ofNullable(floor.things.get(at)).map(tiler::spriteOf).orElse(0),
                at.equals(floor.player) ? playerTile : 0);
    }

    private void draw(SpriteBatch batch, int tile, float x, float y) {
        if (tile != 0) {
            batch.draw(sheet[(tile - 1) / sheet[0].length][(tile - 1) % sheet[0].length], x, y, TILE, TILE);
        }
    }
}
