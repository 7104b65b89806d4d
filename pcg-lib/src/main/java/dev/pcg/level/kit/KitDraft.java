package dev.pcg.level.kit;

import static dev.pcg.level.kit.piece.PieceShape.X;
import static dev.pcg.level.kit.piece.PieceShape.Y;
import static dev.pcg.level.kit.piece.PieceShape.Z;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataWriter;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.kit.piece.KitPiece;
import dev.pcg.level.kit.piece.PieceKind;
import dev.pcg.level.kit.piece.PieceShape;
import dev.pcg.level.kit.piece.Turns;
import dev.pcg.scene.Model;
import dev.pcg.scene.ModelSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** A first kit file for a folder of pieces, from their names and shapes. */
public final class KitDraft {
    /** A name has the first of these kinds whose word is in it, so "wall_corner" is a corner. */
    private static final List<Map.Entry<String, PieceKind>> WORDS = List.of(
            Map.entry("stair|steps", PieceKind.STAIRS),
            Map.entry("ceiling|roof", PieceKind.CEILING),
            Map.entry("floor|ground", PieceKind.FLOOR),
            Map.entry("doorway|door ?frame|arch|wall.* door", PieceKind.DOORWAY),
            Map.entry("door|gate\\b", PieceKind.DOOR),
            Map.entry("rail|fence|barrier|balustrade", PieceKind.RAILING),
            Map.entry("outer corner|corner outer|corner out\\b", PieceKind.OUTER_CORNER),
            Map.entry("corner", PieceKind.INNER_CORNER),
            Map.entry("wall", PieceKind.WALL),
            Map.entry("pillar|column", PieceKind.PILLAR),
            Map.entry("trim|beam|lintel", PieceKind.TRIM));

    /** Walls here are whole tiles thick, so they never branch or end. */
    private static final String JUNCTIONS = "t ?split|crossing|junction|end ?cap";

    private static final String LIGHTS = "torch|sconce|lantern|lamp";
    private static final String CLUTTER = "barrel|crate|box|urn|pot\\b|keg|sack|rubble";
    private static final String HANGINGS = "banner|flag|shield";
    private static final String FLAME = "#ffb066";
    private static final double OVERHEAD = 1.9;
    private static final double LIGHT_HEIGHT = 0.8;
    private static final double BANNER_HEIGHT = 0.6;

    private record Entry(String file, PieceShape shape, String part, String node) {}

    private final Map<PieceKind, List<Entry>> pieces = new EnumMap<>(PieceKind.class);
    private final Map<String, List<Entry>> spawns = new TreeMap<>();
    private final Map<String, List<Entry>> props = new TreeMap<>();
    private final List<String> leftOut = new ArrayList<>();
    private final double tile;

    /** The files are those that the source can open. */
    public KitDraft(List<String> files, ModelSource models) {
        for (String file : files) {
            try {
                add(file, models);
            } catch (BadInputException fault) {
                leftOut.add(String.valueOf(fault.getMessage()));
            }
        }
        tile = pieces.getOrDefault(PieceKind.FLOOR, List.of()).stream()
                .mapToDouble(floor -> Math.min(floor.shape.size(X), floor.shape.size(Z)))
                .map(side -> Math.max(KitReader.TILE.min(), Math.rint(100 * side) / 100))
                .min()
                .orElse(KitReader.USUAL_TILE);
    }

    /** For each file that it has no use for, a line that says why. */
    public List<String> leftOut() {
        return Collections.unmodifiableList(leftOut);
    }

    /** Writes the kit's file. */
    public void write(DataWriter out) {
        out.beginObject().name("format").value(KitReader.FORMAT).name("tile").value(tile);
        pieces.forEach((kind, entries) -> out.name(kind.field)
                .list(entries, (entry, list) -> begin(entry, 1, list).endObject()));
        out.name("spawns").beginObject();
        spawns.forEach((kind, entries) -> out.name(kind)
                .list(entries, (entry, list) -> begin(entry, toMetres(), list).endObject()));
        out.endObject().name("scatter").list(props.keySet(), this::writeRule).endObject();
    }

    private void add(String file, ModelSource models) {
        String words = file.replaceAll("(?i).*/|(\\.gltf|\\.glb)+$", "")
                .replaceAll("(?<=[a-z])(?=[A-Z])|[-_.]+", " ")
                .toLowerCase(Locale.ROOT);
        Optional<String> prop = Stream.of(LIGHTS, CLUTTER, HANGINGS)
                .filter(names -> has(words, names))
                .findFirst();
        Optional<PieceKind> kind = WORDS.stream()
                .filter(word -> has(words, word.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
        Optional<String> spawn = Stream.of(SpawnKind.values())
                .filter(each -> each != SpawnKind.CUSTOM && has(words, each.word() + "\\b"))
                .map(SpawnKind::word)
                .findFirst();
        if (prop.isPresent()) {
            props.computeIfAbsent(prop.get(), none -> new ArrayList<>()).add(whole(models.open(file)));
        } else if (has(words, JUNCTIONS)) {
            leftOut.add(file + " is for thin walls, and a dungeon's are whole tiles thick");
        } else if (kind.isPresent()) {
            addPiece(models.open(file), kind.get(), !has(words, "inner|in\\b"));
        } else if (spawn.isPresent()) {
            spawns.computeIfAbsent(spawn.get(), none -> new ArrayList<>()).add(whole(models.open(file)));
        } else {
            leftOut.add(file + " has a name that tells nothing of its use");
        }
    }

    private void addPiece(Model model, PieceKind kind, boolean hasTwoSides) {
        Optional<String> leaf = model.nodeNames().stream()
                .skip(1)
                .filter(node -> kind == PieceKind.DOORWAY && node.matches("(?i).*(door(?!way|_?frame)|leaf).*"))
                .reduce((first, last) -> last);
        if (leaf.isPresent()) {
            addChecked(model.without(leaf.get()), kind, "without", leaf.get());
            addChecked(model.only(leaf.get()), PieceKind.DOOR, "only", leaf.get());
        } else {
            addChecked(model, kind, "", "");
        }
        if (kind == PieceKind.INNER_CORNER && hasTwoSides) {
            addChecked(model, PieceKind.OUTER_CORNER, "", "");
        }
    }

    private void addChecked(Model model, PieceKind kind, String part, String node) {
        KitPiece piece = new KitPiece(model, 1, List.of(), Turns.of(model, kind), 1, new Vector3f(), null);
        // The size of a tile is not known yet, so each piece is judged by its own.
        double own = kind == PieceKind.WALL ? piece.shape.size(X) : Math.min(piece.shape.size(X), piece.shape.size(Z));
        List<KitCheck.Finding> findings = KitCheck.judge(piece, kind, own, List.of());
        if (findings.isEmpty()) {
            pieces.computeIfAbsent(kind, none -> new ArrayList<>())
                    .add(new Entry(model.name(), piece.shape, part, node));
        } else {
            leftOut.add(findings.get(0).message());
        }
    }

    private void writeRule(String names, DataWriter out) {
        out.beginObject();
        switch (names) {
            case LIGHTS -> out.name("place").value("wall").name("height").value(OVERHEAD);
            case HANGINGS ->
                out.name("place")
                        .value("wall")
                        .name("height")
                        .value(BANNER_HEIGHT)
                        .name("chance")
                        .value(0.3);
            default -> out.name("place").value("corner").name("chance").value(0.5);
        }
        out.name("pieces").beginList();
        for (Entry entry : props.getOrDefault(names, List.of())) {
            if (names.equals(LIGHTS)) {
                // It has to fit between a person's head and a corridor's ceiling.
                begin(entry, Math.min(toMetres(), Math.floor(100 * LIGHT_HEIGHT / entry.shape.size(Y)) / 100), out);
                out.name("light").beginObject().name("colour").value(FLAME).endObject();
            } else {
                begin(entry, toMetres(), out);
            }
            out.endObject();
        }
        out.endList().endObject();
    }

    /** The scale at which props suit a tile of the usual size. */
    private double toMetres() {
        return KitReader.USUAL_TILE / tile;
    }

    private static DataWriter begin(Entry entry, double scale, DataWriter out) {
        out.beginObject().name("file").value(entry.file);
        if (!entry.part.isEmpty()) {
            out.name(entry.part).value(entry.node);
        }
        return scale == 1 ? out : out.name("scale").value((float) Math.max(KitReader.SCALE.min(), scale));
    }

    private static Entry whole(Model model) {
        return new Entry(model.name(), new PieceShape(model, 0, 1), "", "");
    }

    private static boolean has(String words, String starts) {
        return Pattern.compile("\\b(" + starts + ")").matcher(words).find();
    }
}
