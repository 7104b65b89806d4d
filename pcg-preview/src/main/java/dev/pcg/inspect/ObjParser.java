package dev.pcg.inspect;

import dev.pcg.Progress;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.inspect.ObjElements.Kind;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;

/** Reads the statements of one OBJ file. */
final class ObjParser {
    private static final int MOST_CORNERS = 20_000;

    /** Beyond this, volumes would not fit a float. */
    private static final double LARGEST_NUMBER = 1e11;

    private final Path file;
    private final Progress progress;
    private final Remarks remarks;
    private final MaterialLibraries libraries;
    private final ObjElements elements = new ObjElements();
    private int line;

    ObjParser(Path file, Remarks remarks, Progress progress) {
        this.file = file;
        this.remarks = remarks;
        this.progress = progress;
        libraries = new MaterialLibraries(file, remarks);
    }

    ObjElements parse(BufferedReader lines, long size) throws IOException {
        progress.phase("reading " + file.getFileName());
        long read = 0;
        StringBuilder statement = new StringBuilder();
        for (String text = lines.readLine(); text != null; text = lines.readLine()) {
            read += text.length() + 1;
            if (++line % 4096 == 0 || text.length() > 4096) {
                progress.report(read, size);
            }
            String content = ObjText.withoutComment(text).stripTrailing();
            if (content.endsWith("\\")) {
                statement.append(content, 0, content.length() - 1).append(' ');
            } else {
                take(statement.append(content).toString());
                statement.setLength(0);
            }
        }
        take(statement.toString());
        if (elements.positions.size() == 0) {
            throw new BadInputException(file + ": no vertices were found in it; an OBJ file is UTF-8 text with v and f"
                    + " lines, so if it was saved as UTF-16 (\"Unicode\"), save it as UTF-8");
        }
        return elements;
    }

    private void take(String statement) {
        List<String> words = ObjText.words(statement);
        if (words.isEmpty()) {
            return;
        }
        List<String> values = words.subList(1, words.size());
        switch (words.get(0)) {
            case "v" -> vertex(values);
            case "vn" -> elements.normals.add(normal(values));
            case "vt" -> elements.uvs.add(uv(values));
            case "f" -> element(Kind.FACE, values);
            case "l" -> element(Kind.LINE, values);
            case "p" -> element(Kind.POINT, values);
            case "curv", "surf" -> remarks.warn(line, "a free-form shape was left out; export it as polygons");
            case "g", "o" -> elements.startGroup(String.join(" ", values));
            case "usemtl" -> elements.startMaterial(libraries.use(String.join(" ", values), line));
            case "mtllib" -> libraries.add(values, line);
            default -> {}
        }
    }

    private void vertex(List<String> values) {
        if (values.size() < 3) {
            throw remarks.fault(line, "expected 3 numbers, found " + values.size());
        }
        Vector3d position = vector(values);
        for (int axis = 0; axis < 3; axis++) {
            if (Double.isNaN(position.get(axis))) {
                throw remarks.fault(
                        line,
                        "expected a number with a decimal point, within 1e11 of 0, found "
                                + Names.quote(values.get(axis)));
            }
        }
        if (values.size() >= 6) {
            double[] colour =
                    values.stream().skip(3).mapToDouble(ObjParser::number).toArray();
            if (Arrays.stream(colour).anyMatch(Double::isNaN)) {
                remarks.warn(line, "the vertex's colour is not made of numbers, and was left out");
            } else {
                elements.colours.set(elements.positions.size(), colour);
            }
        }
        elements.positions.add(position);
    }

    /** Of unit length, or not finite. */
    private Vector3d normal(List<String> values) {
        Vector3d normal =
                values.size() < 3 ? new Vector3d(Double.NaN) : vector(values).normalize();
        if (!normal.isFinite()) {
            remarks.warn(line, "the normal " + quote(values) + " has no direction; its faces use their own");
        }
        return normal;
    }

    private Vector3d uv(List<String> values) {
        Vector3d uv = vector(values.subList(0, Math.min(2, values.size())));
        if (values.isEmpty() || !uv.isFinite()) {
            remarks.warn(line, "the UV " + quote(values) + " is not made of numbers; 0 0 is used");
            return uv.zero();
        }
        return uv;
    }

    private void element(Kind kind, List<String> corners) {
        if (corners.size() < kind.fewestCorners) {
            remarks.warn(line, "a " + Names.of(kind) + " with too few corners was left out");
            return;
        }
        if (kind == Kind.FACE && corners.size() > MOST_CORNERS) {
            throw remarks.fault(line, "a face may have " + MOST_CORNERS + " corners");
        }
        int[] references = new int[ObjElements.CORNER * corners.size()];
        for (int i = 0, at = 0; i < corners.size(); i++) {
            String[] parts = corners.get(i).split("/", -1);
            int position = index(kind, parts, 0, elements.positions, "position");
            if (position < 0) {
                return;
            }
            references[at++] = position;
            references[at++] = index(kind, parts, 1, elements.uvs, "UV");
            references[at++] = index(kind, parts, 2, elements.normals, "normal");
        }
        elements.add(kind, references);
    }

    /**
     * The place in a list that part of a corner names, or -1 if it is not given or not there. Only a face is worth
     * refusing the file for, since the measures would be wrong without it.
     */
    private int index(Kind kind, String[] reference, int part, VectorList list, String what) {
        if (part > 0 && (part >= reference.length || reference[part].isEmpty())) {
            return -1;
        }
        String problem;
        boolean isFatal = kind == Kind.FACE;
        try {
            int number = Integer.parseInt(reference[part]);
            int index = number < 0 ? list.size() + number : number - 1;
            if (index >= 0 && index < list.size()) {
                return index;
            }
            problem = "the " + Names.of(kind) + " names " + what + " " + number + ", but there are " + list.size()
                    + " so far";
            isFatal &= part == 0;
        } catch (NumberFormatException notWhole) {
            problem = "expected an index, found " + Names.quote(reference[part]);
        }
        if (isFatal) {
            throw remarks.fault(line, problem);
        }
        remarks.warn(line, problem);
        return -1;
    }

    /** Up to three numbers; those that are left out are 0. */
    private static Vector3d vector(List<String> values) {
        Vector3d vector = new Vector3d();
        for (int axis = 0; axis < 3 && axis < values.size(); axis++) {
            vector.setComponent(axis, number(values.get(axis)));
        }
        return vector;
    }

    /** NaN for anything but a number within the limit. */
    private static double number(String word) {
        try {
            double number = Double.parseDouble(word);
            return Math.abs(number) <= LARGEST_NUMBER ? number : Double.NaN;
        } catch (NumberFormatException notNumber) {
            return Double.NaN;
        }
    }

    private static String quote(List<String> values) {
        return Names.quote(String.join(" ", values));
    }
}
