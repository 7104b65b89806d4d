package dev.pcg.io.tiled;

import dev.pcg.level.tiles.Flips;
import dev.pcg.level.tiles.Tileset;
import java.util.Collection;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The tilesets of a map, each with its range of global ids. */
final class MapTilesets {
    /**
     * One of them.
     *
     * @param reference what stands in the map, less its first id: the whole tileset, or a link to its file
     * @param definition the whole tileset, wherever it stood
     */
    record Entry(int firstGid, Element reference, Element definition, Tileset tileset) {
        /** The id within this tileset of a global id with any flags. */
        int idOf(int gid) {
            return (gid & Flips.NUMBER) - firstGid;
        }

        Element element() {
            Element element = new Element("tileset").set("firstgid", firstGid);
            Element rest = reference.copy();
            element.attributes.putAll(rest.attributes);
            element.children.addAll(rest.children);
            return element;
        }
    }

    private static final int MOST = 256;

    private final NavigableMap<Integer, Entry> entries = new TreeMap<>();
    private final Map<String, Entry> byIdentity = new TreeMap<>();

    /** Reads the {@code tileset} elements of a map, with the files that they name. */
    static MapTilesets of(Element map, XmlAllowance allowance) {
        MapTilesets tilesets = new MapTilesets();
        if (map.all("tileset").size() > MOST) {
            throw map.error("a map may have " + MOST + " tilesets");
        }
        for (Element reference : map.all("tileset")) {
            Entry entry = load(reference, reference.whole("firstgid", 1, Flips.NUMBER), allowance);
            tilesets.entries.put(entry.firstGid(), entry);
        }
        return tilesets;
    }

    static Entry load(Element given, int firstGid, XmlAllowance allowance) {
        Element reference = given.without("firstgid");
        Element definition = reference.has("source")
                ? reference.blame(
                        () -> FileLinks.read(FileLinks.path(reference, reference.get("source")), "tileset", allowance))
                : reference;
        return new Entry(firstGid, reference, definition, TsxReader.read(definition));
    }

    Collection<Entry> all() {
        return entries.values();
    }

    /** The tileset of a global id, which the given element is blamed for if there is none. */
    Entry holding(int gid, Element owner) {
        Map.Entry<Integer, Entry> found = entries.floorEntry(gid & Flips.NUMBER);
        if (found == null
                || found.getValue().idOf(gid) >= found.getValue().tileset().tileCount()) {
            throw owner.error("no tileset of the map has tile " + (gid & Flips.NUMBER));
        }
        return found.getValue();
    }

    /** The entry for another map's tileset, which is added unless this map has it too. */
    Entry adopt(Entry other) {
        if (byIdentity.isEmpty()) {
            entries.values().forEach(entry -> byIdentity.putIfAbsent(identityOf(entry), entry));
        }
        return byIdentity.computeIfAbsent(identityOf(other), identity -> add(other));
    }

    private Entry add(Entry other) {
        Entry last = entries.isEmpty() ? null : entries.lastEntry().getValue();
        int firstGid =
                last == null ? 1 : last.firstGid() + Math.max(1, last.tileset().tileCount());
        if (firstGid + other.tileset().tileCount() > Flips.NUMBER) {
            throw other.definition().error("the tilesets of a map may have " + Flips.NUMBER + " tiles in all");
        }
        Entry added = new Entry(firstGid, other.reference(), other.definition(), other.tileset());
        entries.put(firstGid, added);
        return added;
    }

    private static String identityOf(Entry entry) {
        Element reference = entry.reference().copy();
        FileLinks.change(
                reference,
                (owner, link) ->
                        FileLinks.path(owner, link).toAbsolutePath().normalize().toString());
        return reference.toString();
    }
}
