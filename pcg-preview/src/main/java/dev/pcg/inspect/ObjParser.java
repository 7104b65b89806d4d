package dev.pcg.inspect;

import dev.pcg.Progress;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import java.awt.Color;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** The state of reading one OBJ file. */
final class ObjParser {
    static final int GREY = 0xB4B8BF;

    private static final int MOST_WARNINGS = 20;
    private static final int MOST_CORNERS = 20_000;
    private static final int NO_COLOUR = -1;

    /** Beyond this, volumes would not fit a float. */
    private static final double LARGEST_NUMBER = 1e11;

    private final Path file;
    private final Progress progress;
    private final VectorList positions = new VectorList();
    private final VectorList normals = new VectorList();
    private final VectorList uvs = new VectorList();
    private final VectorList colours = new VectorList();
    private final Map<String, Material> materials = new HashMap<>();
    private final Set<Path> libraries = new HashSet<>();
    private final MeshBuilder mesh = new MeshBuilder();
    private final List<String> warnings = new ArrayList<>();
    private String group = "default";
    private Material material = Material.matte("default", GREY);
    private int line;

    ObjParser(Path file, Progress progress) {
        this.file = file;
        this.progress = progress;
        mesh.part(group, material);
    }

    static int rgb(float red, float green, float blue) {
        return new Color(Math.max(0, Math.min(1, red)), Math.max(0, Math.min(1, green)), Math.max(0, Math.min(1, blue)))
                        .getRGB()
                & 0xFFFFFF;
    }

    ObjFile parse(BufferedReader lines, long size) throws IOException {
        progress.phase("reading " + file.getFileName());
        long read = 0;
        StringBuilder statement = new StringBuilder();
        for (String text = lines.readLine(); text != null; text = lines.readLine()) {
            read += text.length() + 1;
            if (++line % 4096 == 0 || text.length() > 4096) {
                progress.report(read, size);
            }
            int comment = text.indexOf('#');
            String content = (comment < 0 ? text : text.substring(0, comment)).stripTrailing();
            if (content.endsWith("\\")) {
                statement.append(content, 0, content.length() - 1).append(' ');
            } else {
                take(statement.append(content).toString());
                statement.setLength(0);
            }
        }
        take(statement.toString());
        Mesh built = mesh.build();
        if (built.triangleCount() == 0) {
            throw new BadInputException(
                    file + ": there are no faces in it; an OBJ file is UTF-8 text with v and f lines");
        }
        return new ObjFile(built, warnings);
    }

    private void take(String statement) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(statement, " \t\u00A0\uFEFF"); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        if (words.isEmpty()) {
            return;
        }
        List<String> values = words.subList(1, words.size());
        switch (words.get(0)) {
            case "v" -> {
                positions.add(vector(values, 0, 3));
                colours.add(
                        values.size() >= 6 ? vector(values, values.size() == 7 ? 4 : 3, 3) : new Vector3f(NO_COLOUR));
            }
            case "vn" -> normals.add(vector(values, 0, 3));
            case "vt" -> uvs.add(vector(values, 0, 1));
            case "f" -> face(values);
            case "g", "o" -> {
                group = String.join(" ", values);
                mesh.part(group, material);
            }
            case "usemtl" -> {
                String name = String.join(" ", values);
                material = materials.getOrDefault(name, Material.matte(name, GREY));
                mesh.part(group, material);
            }
            case "mtllib" -> library(values);
            default -> {}
        }
    }

    private void face(List<String> corners) {
        if (corners.size() < 3) {
            warn("a face with fewer than three corners was left out");
            return;
        }
        if (corners.size() > MOST_CORNERS) {
            throw fault("a face may have " + MOST_CORNERS + " corners");
        }
        List<String[]> references =
                corners.stream().map(corner -> corner.split("/", -1)).toList();
        int[] places = references.stream()
                .mapToInt(reference -> index(reference, 0, positions, "position"))
                .toArray();
        List<Vector3f> points = IntStream.of(places).mapToObj(positions::get).toList();
        Vector3f flat = Polygon.normal(points);
        int[] vertices = new int[places.length];
        for (int i = 0; i < places.length; i++) {
            int uv = index(references.get(i), 1, uvs, "UV");
            int given = index(references.get(i), 2, normals, "normal");
            Vector3f normal = given < 0 ? flat : normals.get(given).normalize();
            Vector3f texture = uv < 0 ? new Vector3f() : uvs.get(uv);
            Vector3f tint = colours.get(places[i]);
            vertices[i] = tint.x == NO_COLOUR
                    ? mesh.vertex(points.get(i), normal.isFinite() ? normal : flat, texture.x, 1 - texture.y)
                    : mesh.vertex(
                            points.get(i),
                            normal.isFinite() ? normal : flat,
                            texture.x,
                            1 - texture.y,
                            rgb(tint.x, tint.y, tint.z));
        }
        Polygon.triangulate(points, flat, (a, b, c) -> mesh.triangle(vertices[a], vertices[b], vertices[c]));
    }

    /** The place in a list that part of a corner names, or -1 for a normal or UV that is not given or not there. */
    private int index(String[] reference, int part, VectorList list, String what) {
        if (part > 0 && (part >= reference.length || reference[part].isEmpty())) {
            return -1;
        }
        try {
            int number = Integer.parseInt(reference[part]);
            int index = number < 0 ? list.size() + number : number - 1;
            if (index >= 0 && index < list.size()) {
                return index;
            }
        } catch (NumberFormatException notWhole) {
            throw fault("expected an index, found " + Names.quote(reference[part]));
        }
        String problem =
                "the face names " + what + " " + reference[part] + ", but there are " + list.size() + " so far";
        if (part == 0) {
            throw fault(problem);
        }
        warn(problem);
        return -1;
    }

    private Vector3f vector(List<String> values, int first, int fewest) {
        if (values.size() < first + fewest) {
            throw fault("expected " + fewest + " numbers, found " + values.size());
        }
        Vector3f vector = new Vector3f();
        for (int axis = 0; axis < 3 && first + axis < values.size(); axis++) {
            try {
                vector.setComponent(axis, Float.parseFloat(values.get(first + axis)));
            } catch (NumberFormatException notNumber) {
                vector.setComponent(axis, Float.NaN);
            }
            if (!(Math.abs(vector.get(axis)) <= LARGEST_NUMBER)) {
                throw fault("expected a number with a decimal point, within 1e11 of 0, found "
                        + Names.quote(values.get(first + axis)));
            }
        }
        return vector;
    }

    /** The words are one name with blanks if there is such a file, and otherwise several. */
    private void library(List<String> words) {
        String whole = String.join(" ", words);
        for (String name : new File(file.toFile().getParentFile(), whole).isFile() ? List.of(whole) : words) {
            try {
                Path library = file.resolveSibling(name.replace('\\', '/'));
                if (!Files.isRegularFile(library)) {
                    throw new NoSuchFileException(name);
                }
                if (libraries.add(library.toRealPath())) {
                    ObjFile.readMaterials(library).forEach(each -> materials.put(each.name(), each));
                }
            } catch (IOException | RuntimeException unusable) {
                // The reader reports a line that is cut short by whatever exception it happens to meet.
                warn("the materials in " + Names.quote(name) + " are missing or cannot be read");
            }
        }
    }

    private void warn(String problem) {
        String warning = new DataNode.Place(file.toString(), line, "") + ": " + problem;
        if (warnings.size() <= MOST_WARNINGS && !warnings.contains(warning)) {
            warnings.add(warnings.size() < MOST_WARNINGS ? warning : "there are more warnings after these");
        }
    }

    private BadInputException fault(String problem) {
        return new BadInputException(new DataNode.Place(file.toString(), line, "") + ": " + problem);
    }
}
