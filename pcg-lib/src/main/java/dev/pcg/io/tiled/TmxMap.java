package dev.pcg.io.tiled;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.tiles.TileTerrain;
import dev.pcg.level.tiles.Tileset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A Tiled map as it was read: finite, with its groups undone and its object templates filled in. */
final class TmxMap {
    /**
     * A layer of tiles or of objects.
     *
     * @param element with the offsets, opacity and visibility of its groups folded in. It holds any objects
     * @param names its class and name, and then those of its groups
     * @param gids row after row over the whole map; empty for a layer of objects
     */
    @SuppressWarnings("ArrayRecordComponent") // A layer is equal only to itself.
    record Layer(Element element, List<String> names, CustomProperties properties, int[] gids) {
        boolean hasTiles() {
            return element.name.equals("layer");
        }

        /** The floor that its name gives, or else that of a group around it. */
        Optional<Integer> floor() {
            return names.stream().flatMap(name -> floorNamed(name).stream()).findFirst();
        }

        /** Whether any word of its names matches a pattern. */
        boolean isNamed(String word) {
            return names.stream()
                    .flatMap(name -> TileTerrain.wordsOf(name).stream())
                    .anyMatch(own -> own.matches(word));
        }
    }

    /** In all its layers together. */
    private static final int MOST_TILES = 1 << 24;

    private static final int FARTHEST_CHUNK = 1 << 20;
    private static final Pattern FLOOR_NAME = Pattern.compile("(?i) *floor[ _-]*(\\d{1,9})( .*)?");

    final Element element;
    final MapTilesets tilesets;
    final List<Layer> layers = new ArrayList<>();
    final int tileWidth;
    final int tileHeight;
    /** The tile of Tiled's that is 0, 0 here; an infinite map may start anywhere. */
    final int west;

    final int north;
    final int width;
    final int height;

    /** Which of several floors its layers are, or empty if they are the whole map's. */
    final OptionalInt floor;

    private final Map<String, Element> objectTemplates = new TreeMap<>();
    private final XmlAllowance allowance;
    private long tiles;

    /** Takes an element whose paths start from the working folder. */
    TmxMap(Element map, XmlAllowance allowance) {
        this.allowance = allowance;
        element = map;
        floor = OptionalInt.empty();
        if (map.has("orientation") && !map.get("orientation").equals("orthogonal")) {
            throw map.error("the map must be orthogonal, not " + Names.quote(map.get("orientation")));
        }
        tileWidth = map.whole("tilewidth", 1, TsxReader.LARGEST_TILE);
        tileHeight = map.whole("tileheight", 1, TsxReader.LARGEST_TILE);
        List<Element> chunks = new ArrayList<>();
        map.walk(part -> chunks.addAll(part.all("chunk")));
        west = chunks.stream().mapToInt(chunk -> start(chunk, "x")).min().orElse(0);
        north = chunks.stream().mapToInt(chunk -> start(chunk, "y")).min().orElse(0);
        width = extent(chunks, "x", "width") - west;
        height = extent(chunks, "y", "height") - north;
        count(map);
        tilesets = MapTilesets.of(map, allowance);
        readLayers(map, new Element("group"), List.of());
    }

    private TmxMap(TmxMap whole, int floor) {
        this.floor = OptionalInt.of(floor);
        element = whole.element;
        allowance = whole.allowance;
        tilesets = whole.tilesets;
        tileWidth = whole.tileWidth;
        tileHeight = whole.tileHeight;
        west = whole.west;
        north = whole.north;
        width = whole.width;
        height = whole.height;
    }

    /** Tells of each tileset, picture and other file that the map names. */
    static TmxMap read(Path file, Consumer<Path> named, XmlAllowance allowance) {
        Element root = FileLinks.read(file, "map", allowance.forNextMap());
        FileLinks.list(root, named);
        TmxMap map = new TmxMap(root, allowance);
        map.objectTemplates.values().forEach(object -> FileLinks.list(object, named));
        for (MapTilesets.Entry entry : map.tilesets.all()) {
            FileLinks.list(entry.reference(), named);
            FileLinks.list(entry.definition(), named);
        }
        return map;
    }

    /** The number in a name such as "floor 2" or "floor 2 doors". */
    static Optional<Integer> floorNamed(String name) {
        Matcher numbered = FLOOR_NAME.matcher(name);
        return numbered.matches() ? Optional.of(Integer.parseInt(numbered.group(1))) : Optional.empty();
    }

    /**
     * A map for each floor, from the bottom up. There are several only if the names count from floor 0, as a map of one
     * floor may well have the layers "floor 1" and "floor 2". A layer with no number goes with the one below it.
     */
    List<TmxMap> floors() {
        Set<Integer> named =
                layers.stream().flatMap(layer -> layer.floor().stream()).collect(Collectors.toCollection(TreeSet::new));
        if (!named.contains(0) || named.size() == 1) {
            return List.of(this);
        }
        List<TmxMap> floors = new ArrayList<>();
        while (named.contains(floors.size()) && floors.size() < Layout.MOST_FLOORS) {
            floors.add(new TmxMap(this, floors.size()));
        }
        int current = 0;
        for (Layer layer : layers) {
            current = layer.floor().orElse(current);
            if (current >= floors.size()) {
                throw layer.element()
                        .error(
                                current >= Layout.MOST_FLOORS
                                        ? "floors are numbered from 0 to " + (Layout.MOST_FLOORS - 1) + ", not "
                                                + current
                                        : "this layer is of floor " + current + ", but none is of floor "
                                                + floors.size());
            }
            floors.get(current).layers.add(layer);
        }
        return floors;
    }

    boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    /** The tile of a global id, which may be 0. */
    Tileset.Tile tileOf(int gid, Element owner) {
        if (gid == 0) {
            return Tileset.Tile.PLAIN;
        }
        MapTilesets.Entry entry = tilesets.holding(gid, owner);
        return entry.tileset().tile(entry.idOf(gid));
    }

    /** The objects of a layer. */
    List<MapObject> objectsOf(Layer layer) {
        return layer.element().all("object").stream()
                .map(object -> MapObject.of(object, layer, this))
                .collect(toReadOnlyList());
    }

    /** A tile as Tiled's status bar shows it. */
    String describe(int x, int y) {
        return "tile " + (x + west) + ", " + (y + north) + ofFloor();
    }

    /** For a message; empty in a map of one floor. */
    String ofFloor() {
        return floor.isPresent() ? " of floor " + floor.getAsInt() : "";
    }

    BadInputException error(String problem) {
        return new DataNode.PlacedException(element.place.file() + ": " + problem);
    }

    private static int start(Element chunk, String axis) {
        return chunk.whole(axis, -FARTHEST_CHUNK, FARTHEST_CHUNK);
    }

    private int extent(List<Element> chunks, String axis, String size) {
        return chunks.stream()
                .mapToInt(chunk -> start(chunk, axis) + chunk.whole(size, 1, FARTHEST_CHUNK))
                .max()
                .orElseGet(() -> element.whole(size, 1, Layout.LONGEST_SIDE));
    }

    private void count(Element owner) {
        if (tiles + (long) width * height > MOST_TILES) {
            throw owner.error("too large: the layers of a map may have " + MOST_TILES + " tiles in all");
        }
    }

    private void readLayers(Element parent, Element inherited, List<String> groupNames) {
        for (Element child : parent.children) {
            if (!child.name.matches("layer|objectgroup|group")) {
                continue;
            }
            List<String> names = new ArrayList<>(List.of(child.type(), child.get("name")));
            names.addAll(groupNames);
            inherit(child, inherited);
            if (child.name.equals("group")) {
                readLayers(child, child, names);
            } else if (child.name.equals("layer")) {
                layers.add(new Layer(child, names, TiledProperties.read(child), readTiles(child)));
                child.children.removeIf(part -> part.name.equals("data"));
            } else {
                child.all("object").forEach(this::complete);
                layers.add(new Layer(child, names, TiledProperties.read(child), new int[0]));
            }
        }
    }

    private static void inherit(Element layer, Element group) {
        for (String offset : List.of("offsetx", "offsety")) {
            if (group.has(offset)) {
                layer.set(offset, layer.number(offset, 0) + group.number(offset, 0));
            }
        }
        for (String factor : List.of("opacity", "visible", "parallaxx", "parallaxy")) {
            if (group.has(factor)) {
                layer.set(factor, layer.number(factor, 1) * group.number(factor, 1));
            }
        }
        if (group.has("tintcolor") && !layer.has("tintcolor")) {
            layer.set("tintcolor", group.get("tintcolor"));
        }
    }

    private int[] readTiles(Element layer) {
        count(layer);
        tiles += (long) width * height;
        Element data = layer.first("data").orElseThrow(() -> layer.error("this layer has no <data>"));
        if (element.number("infinite", 0) == 0 && data.first("chunk").isEmpty()) {
            return LayerData.read(data, data, width * height);
        }
        int[] gids = new int[width * height];
        long covered = 0;
        for (Element chunk : data.all("chunk")) {
            int across = chunk.whole("width", 1, width);
            int down = chunk.whole("height", 1, height);
            covered += (long) across * down;
            if (covered > gids.length) {
                throw chunk.error("the chunks of this layer lie on top of each other");
            }
            int[] part = LayerData.read(data, chunk, across * down);
            int first = (start(chunk, "y") - north) * width + start(chunk, "x") - west;
            for (int row = 0; row < down; row++) {
                System.arraycopy(part, row * across, gids, first + row * width, across);
            }
        }
        return gids;
    }

    /** Gives an object what it takes from its template, and counts its place from this map's corner. */
    private void complete(Element object) {
        object.set("x", object.number("x", 0) - (double) west * tileWidth);
        object.set("y", object.number("y", 0) - (double) north * tileHeight);
        String link = object.attributes.remove("template");
        if (link == null) {
            return;
        }
        Element template = objectTemplates
                .computeIfAbsent(link, unused -> object.blame(() -> readTemplate(object, link)))
                .copy();
        template.walk(allowance::take);
        if (!object.type().isEmpty()) {
            template.attributes.keySet().removeAll(List.of("type", "class"));
        }
        template.attributes.forEach(object.attributes::putIfAbsent);
        Map<String, Element> given = new TreeMap<>();
        object.children.forEach(part -> given.putIfAbsent(part.name, part));
        for (Element part : template.children) {
            Element own = given.remove(part.name);
            if (own == null) {
                object.add(part);
            } else if (part.name.equals("properties")) {
                Set<String> kept = new TreeSet<>();
                own.children.forEach(property -> kept.add(property.get("name")));
                part.children.removeIf(property -> kept.contains(property.get("name")));
                own.children.addAll(0, part.children);
            }
        }
    }

    private Element readTemplate(Element user, String link) {
        Element file = FileLinks.read(FileLinks.path(user, link), "template", allowance);
        Element object = file.first("object").orElseThrow(() -> file.error("this template has no <object>"));
        int gid = LayerData.gidOf(object);
        if (gid != 0) {
            MapTilesets.Entry own = MapTilesets.of(file, allowance).holding(gid, object);
            object.set(
                    "gid",
                    Integer.toUnsignedString(
                            gid - own.firstGid() + tilesets.adopt(own).firstGid()));
        }
        return object;
    }
}
