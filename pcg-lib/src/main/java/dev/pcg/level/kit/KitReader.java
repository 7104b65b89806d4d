package dev.pcg.level.kit;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.level.DesignerNames;
import dev.pcg.level.kit.KitCheck.Finding;
import dev.pcg.level.kit.KitCheck.Severity;
import dev.pcg.level.kit.piece.KitContents;
import dev.pcg.level.kit.piece.KitPiece;
import dev.pcg.level.kit.piece.PieceKind;
import dev.pcg.level.kit.piece.PieceShape;
import dev.pcg.level.kit.piece.ScatterRule;
import dev.pcg.level.kit.piece.Turns;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.ColourType;
import dev.pcg.param.IntType;
import dev.pcg.param.NumberType;
import dev.pcg.scene.Model;
import dev.pcg.scene.ModelSource;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The file format of kits. A piece that cannot be used is reported and left out, so that a check can name them all. */
final class KitReader {
    static final int FORMAT = 1;
    static final NumberType TILE = new NumberType(0.001, 10_000);
    static final NumberType WEIGHT = new NumberType(0.000_001, 1e9);
    static final NumberType SCALE = new NumberType(0.000_1, 10_000);
    static final NumberType EVERY = new NumberType(0.1, 10_000);
    static final NumberType HEIGHT = new NumberType(0, 100);
    static final NumberType BRIGHTNESS = new NumberType(0.001, 1e6);
    static final IntType TURN = new IntType(-360, 360);
    static final ColourType COLOUR = new ColourType();
    static final ChoiceType<ScatterRule.Place> PLACE = ChoiceType.of(ScatterRule.Place.class);
    static final double USUAL_TILE = 2;

    private static final NumberType OFFSET = new NumberType(-1000, 1000);
    private static final int STONE = 0x7B8286;
    private static final int MOST_PIECES = 1000;
    private static final int MOST_RULES = 100;
    private static final long MOST_TRIANGLES = 5_000_000;
    private static final double USUAL_SPACING = 8;
    private static final double USUAL_INTENSITY = 30;
    private static final double USUAL_RANGE = 12;

    private final ModelSource models;
    private final Consumer<Finding> findings;
    private int pieces;
    private long triangles;

    KitReader(ModelSource models, Consumer<Finding> findings) {
        this.models = models;
        this.findings = findings;
    }

    KitContents read(DataNode document) {
        document.requireFormat(FORMAT);
        document.allowOnly(Stream.concat(
                        Stream.of("$schema", "format", "tile", "colour", "spawns", "candidates", "scatter"),
                        PieceKind.ALL.stream().map(kind -> kind.field))
                .toArray(String[]::new));
        double tile = document.optional("tile").map(TILE::load).orElse(USUAL_TILE);
        Map<PieceKind, List<KitPiece>> byKind = new EnumMap<>(PieceKind.class);
        PieceKind.ALL.forEach(kind -> byKind.put(kind, readKind(document, kind, tile)));
        Map<String, List<KitPiece>> spawns = new TreeMap<>();
        document.optional("spawns")
                .ifPresent(kinds -> kinds.fields()
                        .forEach((kind, list) ->
                                spawns.put(list.convert(node -> DesignerNames.spawnKind(kind)), readProps(list))));
        List<String> candidates = each(document, "candidates").stream()
                .map(kind -> kind.convert(node -> Names.find(
                        "model for a spawn", DesignerNames.spawnKind(node.text()), spawns.keySet(), name -> name)))
                .collect(toReadOnlyList());
        if (each(document, "scatter").size() > MOST_RULES) {
            throw document.required("scatter").error("a kit may have " + MOST_RULES + " scatter rules");
        }
        return new KitContents(
                tile,
                document.optional("colour").map(COLOUR::load).orElse(STONE),
                byKind,
                spawns,
                candidates,
                each(document, "scatter").stream().map(this::readRule).collect(toReadOnlyList()));
    }

    private List<KitPiece> readKind(DataNode document, PieceKind kind, double tile) {
        List<DataNode> entries = each(document, kind.field);
        if (entries.stream().allMatch(entry -> entry.isObject() && !words(entry).isEmpty())) {
            String lack = "no " + kind.field + (entries.isEmpty() ? "" : " without a \"for\"");
            findings.accept(
                    kind.fallback.isEmpty()
                            ? new Finding(
                                    Severity.ERROR,
                                    document.place() + ": there are " + lack + ", which every kit needs")
                            : new Finding(Severity.NOTE, "there are " + lack + ", so " + kind.fallback));
        }
        List<KitPiece> read = new ArrayList<>();
        for (DataNode entry : entries) {
            readPiece(entry, model -> Turns.of(model, kind)).ifPresent(piece -> {
                KitCheck.judge(piece, kind, tile, read)
                        .forEach(finding -> findings.accept(
                                new Finding(finding.severity(), entry.place() + ": " + finding.message())));
                read.add(piece);
            });
        }
        return read;
    }

    private ScatterRule readRule(DataNode rule) {
        rule.allowOnly("place", "pieces", "every", "chance", "height", "for");
        ScatterRule.Place place = PLACE.load(rule.required("place"));
        if (place != ScatterRule.Place.WALL && rule.optional("height").isPresent()) {
            throw rule.required("height").error("only props on a wall have a height; give the piece an offset instead");
        }
        if (place == ScatterRule.Place.CORNER && rule.optional("every").isPresent()) {
            throw rule.required("every").error("corners have no spacing; give a chance instead");
        }
        return new ScatterRule(
                place,
                rule.optional("every").map(EVERY::load).orElse(USUAL_SPACING),
                rule.optional("chance").map(NumberType.FRACTION::load).orElse(1.0),
                rule.optional("height").map(HEIGHT::load).orElse(0.0),
                words(rule),
                readProps(rule.required("pieces")));
    }

    private List<KitPiece> readProps(DataNode list) {
        return each(list).stream()
                .flatMap(entry -> readPiece(entry, model -> 0).stream())
                .collect(toReadOnlyList());
    }

    private Optional<KitPiece> readPiece(DataNode entry, ToIntFunction<Model> usualTurn) {
        if (++pieces > MOST_PIECES || triangles > MOST_TRIANGLES) {
            throw entry.error(
                    "a kit may have " + MOST_PIECES + " pieces, with " + MOST_TRIANGLES + " triangles in all");
        }
        Map<String, DataNode> justFile = new TreeMap<>();
        justFile.put("file", entry);
        try {
            return Optional.of(pieceOf(entry.isText() ? DataNode.of(justFile, entry.place()) : entry, usualTurn));
        } catch (BadInputException fault) {
            findings.accept(new Finding(Severity.ERROR, String.valueOf(fault.getMessage())));
            return Optional.empty();
        }
    }

    private KitPiece pieceOf(DataNode entry, ToIntFunction<Model> usualTurn) {
        entry.allowOnly("file", "only", "without", "weight", "for", "turn", "scale", "offset", "light");
        Model whole =
                entry.required("file").convert(file -> models.open(file.text().strip()));
        Model part = entry.optional("only")
                .map(node -> node.convert(name -> whole.only(name.text())))
                .orElse(whole);
        Model model = entry.optional("without")
                .map(node -> node.convert(name -> part.without(name.text())))
                .orElse(part);
        triangles += model.triangles().remaining() / 9;
        return new KitPiece(
                model,
                entry.optional("weight").map(WEIGHT::load).orElse(1.0),
                words(entry),
                entry.optional("turn").map(KitReader::readTurn).orElseGet(() -> usualTurn.applyAsInt(model)),
                entry.optional("scale").map(SCALE::load).orElse(1.0),
                entry.optional("offset").map(KitReader::readPoint).orElse(new Vector3f()),
                entry.optional("light").map(light -> readLamp(light, model)).orElse(null));
    }

    private static int readTurn(DataNode turn) {
        int degrees = TURN.load(turn);
        if (degrees % 90 != 0) {
            throw turn.error("expected 0, 90, 180 or 270, found " + degrees);
        }
        return Math.floorMod(degrees, 360);
    }

    private static KitPiece.Lamp readLamp(DataNode light, Model model) {
        light.allowOnly("colour", "intensity", "range", "at");
        PieceShape shape = new PieceShape(model, 0, 1);
        return new KitPiece.Lamp(
                light.optional("colour").map(COLOUR::load).orElse(null),
                light.optional("intensity")
                        .map(BRIGHTNESS::load)
                        .orElse(USUAL_INTENSITY)
                        .floatValue(),
                light.optional("range")
                        .map(BRIGHTNESS::load)
                        .orElse(USUAL_RANGE)
                        .floatValue(),
                light.optional("at")
                        .map(KitReader::readPoint)
                        .orElse(new Vector3f()
                                .set(
                                        shape.at(PieceShape.X, 0.5),
                                        shape.at(PieceShape.Y, 1.1),
                                        shape.at(PieceShape.Z, 0.5))));
    }

    private static Vector3fc readPoint(DataNode point) {
        point.items().forEach(OFFSET::load);
        return point.point();
    }

    /** A word may be a role, which is known whatever its capitals, or the name of a key, which is not. */
    private static List<String> words(DataNode owner) {
        return each(owner, "for").stream()
                .map(word -> word.<String>convert(node -> DesignerNames.check("role", node.text())))
                .flatMap(word -> Stream.of(word, DesignerNames.role(word)).distinct())
                .collect(toReadOnlyList());
    }

    private static List<DataNode> each(DataNode owner, String field) {
        return owner.optional(field).map(KitReader::each).orElse(List.of());
    }

    /** One entry may stand for a list of one. */
    private static List<DataNode> each(DataNode list) {
        return list.isList() ? list.items() : List.of(list);
    }
}
