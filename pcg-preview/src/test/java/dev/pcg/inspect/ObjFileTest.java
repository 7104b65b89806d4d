package dev.pcg.inspect;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.data.BadInputException;
import dev.pcg.io.Export;
import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.planet.Planets;
import dev.pcg.ship.Ship;
import dev.pcg.ship.Ships;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjFileTest {
    /** An L of area 3, whose fan from the first corner would cover more. */
    private static final String ELL = "v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\nf 1 2 3 4 5 6\n";

    private static final String CORNERS = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n";
    private static final String TETRAHEDRON = CORNERS + "f 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";

    @TempDir
    Path folder;

    static Stream<String> asPeopleWriteIt() {
        return Stream.of(
                ELL,
                ELL.replace("\n", "#note \\\n"),
                "\uFEFF" + ELL.replace("\n", " # note\r\n"),
                ELL.strip().replace(' ', '\t'),
                ELL.replace("f 1 2 3 4 5 6", "f -6 -5 -4 \\\n -3 -2 -1"),
                ELL.replace(" 0\n", " 0e0 1.0\n"),
                ELL.replace("f 1 2 3 4 5 6", "s off\nl 1 2\nf 6// 5// 4// 3// 2// 1//"));
    }

    @ParameterizedTest
    @MethodSource("asPeopleWriteIt")
    void aConcaveFaceKeepsItsArea(String text) throws IOException {
        ObjFile file = read(text);
        MeshReport report = MeshReport.of(file.mesh(), Edges.of(file.mesh()));
        assertEquals(
                List.of(4, 3.0, 6, List.of()),
                List.of(report.triangles(), report.area(), report.openEdges(), file.warnings()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "f 1 |f 7 |line 7: the face names position 7",
                "f 1 |f 0 |line 7",
                "f 1 |f a |line 7: expected an index",
                "v 1 2 0|v 1 2,5 0|line 3: expected a number",
                "v 1 2 0|v 1 NaN 0|line 3",
                "v 1 2 0|v 1 3e38 0|line 3",
                "v 1 2 0|v 1 2|line 3",
                "v 1 2 0|v 1 -1.#IND00 0|line 3: expected a number",
                "v |x |line 7"
            })
    void anErrorNamesItsLine(String from, String to, String message) {
        String found = assertThrows(BadInputException.class, () -> read(ELL.replace(from, to)))
                .getMessage();
        assertTrue(found.contains(message), found);
    }

    @ParameterizedTest
    @ValueSource(strings = {"circle", "star", "spiral"})
    void aLargeFaceKeepsItsAreaAndItsRim(String shape) throws IOException {
        int count = 4000;
        Vector2d[] corners = new Vector2d[count];
        for (int i = 0; i < count; i++) {
            int along = Math.min(i, count - 1 - i);
            double angle = shape.equals("spiral") ? 0.05 * along : 2 * Math.PI * i / count;
            double out = shape.equals("spiral")
                    ? 10 + angle + (i == along ? 2 : 0)
                    : shape.equals("star") && i % 2 == 0 ? 50 : 100;
            corners[i] = new Vector2d(out * Math.cos(angle), out * Math.sin(angle));
        }
        StringBuilder text = new StringBuilder();
        StringBuilder face = new StringBuilder("f");
        double area = 0;
        for (int i = 0; i < count; i++) {
            Vector2d next = corners[(i + 1) % count];
            area += (corners[i].x * next.y - corners[i].y * next.x) / 2;
            text.append("v ")
                    .append(corners[i].x)
                    .append(" 0 ")
                    .append(corners[i].y)
                    .append('\n');
            face.append(' ').append(i + 1);
        }
        MeshReport report = report(text.append(face).toString());
        assertEquals(1, report.area() / area, 1e-9);
        assertEquals(count, report.openEdges());
    }

    /** Each case replaces the last face of a tetrahedron. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "f 2 3 4|0|0|0",
                "f 2 4 3|0|3|0",
                "|3|0|0",
                "f 2 3 4;f 2 3 4|0|0|3",
                "f 2 3 4;v 5 5 5;f 1 2 5|2|0|1",
                "f 2 3 4 4|0|0|0",
                "v 0 0 1;f 2 3 5;f 4 5 1|0|0|0"
            })
    void openFlippedAndNonManifoldEdgesAreToldApart(String last, int open, int flipped, int nonManifold)
            throws IOException {
        MeshReport report = report(TETRAHEDRON.replace("f 2 3 4", last == null ? "" : last.replace(';', '\n')));
        assertEquals(
                List.of(open, flipped, nonManifold, open + flipped + nonManifold == 0),
                List.of(report.openEdges(), report.flippedEdges(), report.nonManifoldEdges(), report.closed()));
    }

    @Test
    void anEdgeOfManyFacesCountsOnce() throws IOException {
        MeshReport report = report(CORNERS + "f 3 2 1\n".repeat(20) + "f 1 2 3\n".repeat(50));
        assertEquals(List.of(0, 0, 3), List.of(report.openEdges(), report.flippedEdges(), report.nonManifoldEdges()));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 700.3, -4_100_000.7, 6e9})
    void aModelMeasuresTheSameWhereverItLies(double away) throws IOException {
        ObjFile file = read(wedgeAt(away));
        MeshReport report = file.report(Edges.of(file.mesh()));
        assertTrue(report.closed());
        assertEquals(0.09 * (3 + Math.sqrt(3)) / 2, report.area(), 1e-5);
        assertEquals(0.027 / 6, report.volume(), 1e-6);
        assertEquals(away + 0.3, file.site().max().x());
        assertEquals(0.3, file.mesh().bounds().longestSide(), 1e-5, "what is drawn keeps its shape");
    }

    @Test
    void modelsFarFromEachOtherKeepTheirMeasures() throws IOException {
        MeshReport report = report(wedgeAt(-1_000_000.1) + wedgeAt(1_000_000.1));
        assertEquals(0.09 * (3 + Math.sqrt(3)), report.area(), 1e-8);
        assertEquals(0.027 / 3, report.volume(), 1e-8);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "vn nan nan nan",
                "vn -1.#IND00 1.#QNAN0 0",
                "vn inf 0 0",
                "vn 0 0 0",
                "vn 0 1",
                "vt -nan(ind) 0",
                "vt",
                "v 0 0 0 nan 0 0",
                "l 1 9",
                "p x",
                "surf 0 1 0 1 1 2 3 4"
            })
    void whatTheShapeDoesNotNeedOnlyWarns(String statement) throws IOException {
        ObjFile file = read(CORNERS + statement + "\nvt 0 0\nvn 0 0 1\nf 1/1/1 2/1/1 3/1/1");
        assertEquals(1, file.warnings().size(), file.warnings()::toString);
        assertTrue(file.warnings().get(0).contains("line 5: "), file.warnings()::toString);
        float[] first = Arrays.copyOf(file.mesh().vertexArray(Attribute.NORMAL, Attribute.UV), 5);
        assertArrayEquals(new float[] {0, 0, 1, 0, 1}, first, 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "wall#1|wall#2|wall#1|wall#2",
                "Material #25|Material #26|Material #25|Material #26",
                "'#ff0000'|'#0000ff'|'#ff0000'|'#0000ff'",
                "red|blue|red # warm|blue #cold",
                "red # warm|blue #cold|red|blue",
                "dark  red|dark blue|dark red|dark\tblue"
            })
    void aNameMayHoldTheSignThatStartsAComment(String red, String blue, String usedRed, String usedBlue)
            throws IOException {
        Files.writeString(
                folder.resolve("set #2.mtl"), "\uFEFFnewmtl " + red + "\nKd 1 0 0\nnewmtl " + blue + "\nKd 0 0 1\n");
        ObjFile file = read("mtllib set #2.mtl # paints\n" + CORNERS + "g part#1\nusemtl " + usedRed
                + "\nf 1 2 3\ng part#2\nusemtl " + usedBlue + "\nf 1 2 4");
        assertEquals(List.of(0xFF0000, 0x0000FF), materialColours(file));
        assertEquals(2, file.mesh().pieces().size());
        assertEquals(List.of(), file.warnings());
    }

    @Test
    void aLibraryMayComeAfterItsMaterialsAreUsed() throws IOException {
        Files.writeString(folder.resolve("a.mtl"), "newmtl paint\nKd 0 1 0\n");
        ObjFile file = read("usemtl paint\n" + TETRAHEDRON + "mtllib a.mtl");
        assertEquals(List.of(0x00FF00), materialColours(file));
        assertEquals(List.of(), file.warnings());
    }

    @Test
    void filesJoinedEndToEndKeepTheirOwnMaterials() throws IOException {
        Files.writeString(folder.resolve("a.mtl"), "newmtl paint\nKd 0 1 0\n");
        Files.writeString(folder.resolve("b.mtl"), "newmtl paint\nKd 1 1 0\n");
        String use = "usemtl paint\n" + wedgeAt(0);
        assertEquals(
                List.of(0x00FF00, 0xFFFF00), materialColours(read("mtllib a.mtl\n" + use + "mtllib b.mtl\n" + use)));
    }

    @Test
    void aLibraryInUtf16WarnsOfThat() throws IOException {
        Files.writeString(folder.resolve("a.mtl"), "newmtl paint\nKd 0 1 0\n", UTF_16);
        List<String> warnings =
                read("mtllib a.mtl\nusemtl paint\n" + TETRAHEDRON).warnings();
        assertTrue(warnings.size() == 1 && warnings.get(0).contains("UTF-8"), warnings::toString);
    }

    @Test
    void aMaterialThatNoLibraryHasWarnsOnce() throws IOException {
        Files.writeString(folder.resolve("a.mtl"), "newmtl varnish\nKd 0 1 0\n");
        List<String> warnings = read("mtllib a.mtl\n" + ("usemtl paint\n" + TETRAHEDRON).repeat(2))
                .warnings();
        assertEquals(1, warnings.size());
        assertTrue(warnings.get(0).matches(".*line 2: .*'paint'.*"), warnings::toString);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 0 0|0 0.2 1",
                "1 0 0 1|0 0.2 1 1",
                "1 0 0 0.5|0 0.2 1 0",
                "255 0 0|0 51 255",
                "255 0 0 255|0 51 255 255",
                "1 1 0 0|1 0 0.2 1",
                "1 1 0 0 1|1 0 0.2 1 1"
            })
    void vertexColoursAreReadAsTheirWriterMeantThem(String red, String blue) throws IOException {
        IntBuffer colours = read("v 0 0 0 " + red + "\nv 1 0 0 " + blue + "\nv 0 1 0\nf 1 2 3")
                .mesh()
                .colours()
                .orElseThrow();
        assertEquals(
                List.of(0xFF0000, 0x0033FF, MaterialLibraries.DEFAULT.colour()),
                List.of(colours.get(0), colours.get(1), colours.get(2)));
    }

    @Test
    void fourNumbersThatCouldBeEitherAreRedGreenBlueAndAlpha() throws IOException {
        Mesh mesh = read(TETRAHEDRON.replaceAll("(v .*)", "$1 1 0 0 1")).mesh();
        assertEquals(0xFF0000, mesh.colours().orElseThrow().get(0));
    }

    @ParameterizedTest
    @CsvSource({"'', 4, 0, 1", "p 1 2, 2, 0, 0", "l 1 2 3 -1, 0, 3, 1", "f 1 2 3;l 1/1 4;p 2, 1, 1, 1"})
    void pointsAndLinesAreKept(String elements, int points, int lines, double depth) throws IOException {
        ObjFile file = read(CORNERS + "vt 0 0\n" + elements.replace(';', '\n'));
        assertEquals(
                List.of(points, lines, depth, false),
                List.of(
                        file.points().length,
                        file.lines().length / 2,
                        file.site().max().z(),
                        file.report(Edges.of(file.mesh())).closed()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "x-UTF-16LE-BOM"})
    void utf16IsRefusedWithHowToSaveIt(String charset) throws IOException {
        Path file = Files.writeString(folder.resolve("a.obj"), TETRAHEDRON, Charset.forName(charset));
        String found = assertThrows(BadInputException.class, () -> ObjFile.read(file, Listener.NONE))
                .getMessage();
        assertTrue(found.contains("UTF-16") && found.endsWith("save it as UTF-8"), found);
    }

    @Test
    void aMaterialThatIsCutShortOnlyWarns() throws IOException {
        Files.writeString(folder.resolve("a.mtl"), "Kd 1 1 1\nnewmtl red\nmap_Kd -mm");
        assertEquals(1, read("mtllib a.mtl\n" + ELL).warnings().size());
    }

    @Test
    void danglingNormalsAndUvsAndMissingMaterialsOnlyWarn() throws IOException {
        ObjFile file = read("mtllib gone.mtl\nusemtl red\n" + ELL.replace("f 1 2", "f 1/9 2//9"));
        assertEquals(4, file.mesh().triangleCount());
        assertEquals(
                List.of("line 1", "line 9", "line 9"),
                file.warnings().stream()
                        .map(warning -> warning.replaceAll(".*obj, |: .*", ""))
                        .toList());
    }

    @Test
    void ourOwnExportComesBackClosedAndColoured() throws IOException {
        Ship ship = Ships.recipe(1).generate();
        Export.write(ship, folder.resolve("my ship.obj"));
        Mesh mesh = ObjFile.read(folder.resolve("my ship.obj"), Listener.NONE).mesh();
        MeshReport expected = MeshReport.of(ship.mesh(), Edges.of(ship.mesh()));
        MeshReport found = MeshReport.of(mesh, Edges.of(mesh));
        assertTrue(found.closed() && found.triangles() == expected.triangles());
        assertEquals(1, found.volume() / expected.volume(), 1e-4);
        assertEquals(
                ship.mesh().materials().stream().map(Material::colour).toList(),
                mesh.materials().stream().map(Material::colour).toList());
    }

    @Test
    void theDiagonalsOfQuadsAreToldFromTheirSides() {
        Edges sphere = Edges.of(Planets.recipe(1)
                .preset("sphere")
                .with(Planets.RESOLUTION, 1)
                .generate()
                .mesh());
        // A cube's twelve edges each belong to two faces that share no vertex.
        assertEquals(
                List.of(2 * 24, 2 * 6, 0),
                List.of(sphere.outlines().length, sphere.diagonals().length, sphere.open().length));
    }

    /** A tetrahedron with three sides of 0.3, which no float holds exactly. */
    private static String wedgeAt(double away) {
        double far = away + 0.3;
        return "v %s %s 0\nv %s %s 0\nv %s %s 0\nv %s %s 0.3\n".formatted(away, away, far, away, away, far, away, away)
                + "f -4 -2 -3\nf -4 -3 -1\nf -4 -1 -2\nf -3 -2 -1\n";
    }

    private static List<Integer> materialColours(ObjFile file) {
        return file.mesh().materials().stream().map(Material::colour).toList();
    }

    private MeshReport report(String text) throws IOException {
        ObjFile file = read(text);
        return file.report(Edges.of(file.mesh()));
    }

    private ObjFile read(String text) throws IOException {
        return ObjFile.read(Files.writeString(folder.resolve("a.obj"), text), Listener.NONE);
    }
}
