package dev.pcg.io.tiled;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.tiles.Flips;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.joml.Vector2d;
import org.joml.Vector2ic;

/** The layers of a level's templates, laid where the rooms are. Layers that are alike but for their contents become one. */
final class TemplateLayers {
    /** A layer of the level, with its objects; its tiles are by their index, row after row. */
    record Merged(int floor, Element element, Map<Integer, Integer> gids) {}

    /** Lowest first. */
    final List<Merged> layers = new ArrayList<>();
    /** Their ids run from 1 up to this. */
    int objects;

    private final MapStyle style;
    private final MapTilesets tilesets;
    private final Map<String, Merged> byHeader = new TreeMap<>();
    private final Map<List<Integer>, Element> sprites = new LinkedHashMap<>();
    private final Map<Element, MapTilesets.Entry> adopted = new LinkedHashMap<>();

    TemplateLayers(MapStyle style, MapTilesets tilesets) {
        this.style = style;
        this.tilesets = tilesets;
    }

    void add(LaidTemplate laid, Layout layout) {
        Map<String, Integer> ids = new TreeMap<>();
        List<Element> added = new ArrayList<>();
        int position = 0;
        for (TmxMap.Layer layer : laid.art().layers) {
            Merged merged = layerFor(laid, layer, position, layout.floors());
            position = layers.indexOf(merged) + 1;
            if (layer.hasTiles()) {
                addTiles(laid, layer, layout, merged.gids());
            }
            for (MapObject object : laid.art().objectsOf(layer)) {
                place(laid, layer, object).ifPresent(element -> {
                    ids.put(element.get("id"), ++objects);
                    merged.element().add(element.set("id", objects));
                    added.add(element);
                });
            }
        }
        // A property that points at an object follows it, or points at none if that became a spawn or a door.
        added.forEach(object -> object.walk(property -> {
            if (property.name.equals("property") && property.get("type").equals("object")) {
                property.set("value", ids.getOrDefault(property.get("value"), 0));
            }
        }));
    }

    /** The tile object that a template had for the spawn on a tile. */
    Optional<Element> spriteAt(Vector2ic tile, int floor) {
        return Optional.ofNullable(sprites.get(List.of(tile.x(), tile.y(), floor)));
    }

    private Merged layerFor(LaidTemplate laid, TmxMap.Layer layer, int position, int floors) {
        Element header = layer.element().copy();
        header.children.removeIf(child -> !child.name.equals("properties"));
        header.attributes.keySet().removeAll(List.of("offsetx", "offsety"));
        Vector2d offset = laid.stepOf(
                layer.element().number("offsetx", 0), layer.element().number("offsety", 0));
        if (layer.hasTiles() && (offset.x != 0 || offset.y != 0)) {
            header.set("offsetx", offset.x).set("offsety", offset.y);
        }
        if (TmxMap.floorNamed(header.get("name")).isPresent()
                || (floors > 1 && header.get("name").matches("rooms|doors|spawns|stairs"))) {
            header.set("name", "template " + header.get("name"));
        }
        if (floors > 1) {
            header.set("name", "floor " + laid.floor() + " " + header.get("name"));
        }
        if (laid.floor() > 0) {
            header.set("visible", 0);
        }
        header.first("properties")
                .ifPresent(all -> all.children.removeIf(own -> own.get("name").equals(MapGround.ART)));
        TiledProperties.add(header, MapGround.ART, true);
        return byHeader.computeIfAbsent(header.toString(), unused -> {
            Merged merged = new Merged(laid.floor(), header, new TreeMap<>());
            layers.add(position, merged);
            return merged;
        });
    }

    /** A tile is left out where the level differs from the template, as at a door that is used. */
    private void addTiles(LaidTemplate laid, TmxMap.Layer layer, Layout layout, Map<Integer, Integer> gids) {
        TmxMap art = laid.art();
        for (int i = 0; i < layer.gids().length; i++) {
            int gid = layer.gids()[i];
            Vector2ic at = laid.tileAt(i % art.width, i / art.width);
            if (gid == 0
                    || at.x() < 0
                    || at.y() < 0
                    || at.x() >= layout.width()
                    || at.y() >= layout.height()
                    || layout.at(at.x(), at.y(), laid.floor()) != laid.typeAt(i % art.width, i / art.width)
                    || isPickedAfresh(art.tilesets.holding(gid, layer.element()), gid)) {
                continue;
            }
            if (art.tileWidth != style.tileWidth() || art.tileHeight != style.tileHeight()) {
                throw new BadInputException("the template "
                        + Names.quote(laid.template().id()) + " has tiles of "
                        + art.tileWidth + " by " + art.tileHeight + " pixels, but the map's are " + style.tileWidth()
                        + " by " + style.tileHeight() + "; use one size for the tileset and every template");
            }
            gids.put(
                    at.y() * layout.width() + at.x(),
                    Flips.turned(
                            renumbered(gid, art, layer.element()), laid.use().orientation()));
        }
    }

    /** Tiles of the Wang set that draws the level are picked again, so that they meet the doors and are never upside down. */
    private boolean isPickedAfresh(MapTilesets.Entry entry, int gid) {
        return LaidTemplate.isStandardGround(entry, gid)
                || (adopt(entry).firstGid() == style.entry().firstGid()
                        && style.tiler().drawsWith(entry.idOf(gid)));
    }

    private Optional<Element> place(LaidTemplate laid, TmxMap.Layer layer, MapObject object) {
        Element original = object.element().copy();
        int gid = LayerData.gidOf(original);
        Vector2d pivot = new Vector2d();
        if (gid != 0) {
            pivot = MapObject.pivotOf(laid.art().tilesets.holding(gid, original));
            original.set("gid", Integer.toUnsignedString(renumbered(gid, laid.art(), original)));
        }
        TurnedObjects turning = new TurnedObjects(laid, style);
        if (!original.has(TiledTemplates.SPRITE)) {
            return Optional.of(turning.turn(original, layer.element(), pivot));
        }
        Vector2ic at = laid.tileAt(object.box().x(), object.box().y());
        sprites.put(List.of(at.x(), at.y(), laid.floor()), turning.scaled(original));
        return Optional.empty();
    }

    /** A template's global id as one of the level's. */
    private int renumbered(int gid, TmxMap art, Element owner) {
        MapTilesets.Entry entry = art.tilesets.holding(gid, owner);
        return gid - entry.firstGid() + adopt(entry).firstGid();
    }

    private MapTilesets.Entry adopt(MapTilesets.Entry entry) {
        return adopted.computeIfAbsent(entry.reference(), unused -> tilesets.adopt(entry));
    }
}
