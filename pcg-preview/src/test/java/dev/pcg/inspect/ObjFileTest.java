package dev.pcg.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.data.BadInputException;
import dev.pcg.io.Export;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.planet.Planets;
import dev.pcg.ship.Ship;
import dev.pcg.ship.Ships;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjFileTest {
    /** An L of area 3, whose fan from the first corner would cover more. */
    private static final String ELL = "v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\nf 1 2 3 4 5 6\n";

    @TempDir
    Path folder;

    static Stream<String> asPeopleWriteIt() {
        return Stream.of(
                ELL,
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
                "f 1|p 1|no faces"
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
        Vector2f[] corners = new Vector2f[count];
        for (int i = 0; i < count; i++) {
            int along = Math.min(i, count - 1 - i);
            double angle = shape.equals("spiral") ? 0.05 * along : 2 * Math.PI * i / count;
            double out = shape.equals("spiral")
                    ? 10 + angle + (i == along ? 2 : 0)
                    : shape.equals("star") && i % 2 == 0 ? 50 : 100;
            corners[i] = new Vector2f((float) (out * Math.cos(angle)), (float) (out * Math.sin(angle)));
        }
        StringBuilder text = new StringBuilder();
        StringBuilder face = new StringBuilder("f");
        double area = 0;
        for (int i = 0; i < count; i++) {
            Vector2f next = corners[(i + 1) % count];
            area += ((double) corners[i].x * next.y - (double) corners[i].y * next.x) / 2;
            text.append("v ")
                    .append(corners[i].x)
                    .append(" 0 ")
                    .append(corners[i].y)
                    .append('\n');
            face.append(' ').append(i + 1);
        }
        Mesh mesh = read(text.append(face).toString()).mesh();
        MeshReport report = MeshReport.of(mesh, Edges.of(mesh));
        assertEquals(1, report.area() / area, 1e-9);
        assertEquals(count, report.openEdges());
    }

    @Test
    void everyEdgeOfAFaceThatIsRepeatedIsOpen() throws IOException {
        Mesh mesh = read("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 3 2 1\n" + "f 1 2 3\n".repeat(50))
                .mesh();
        assertEquals(3 * 51, MeshReport.of(mesh, Edges.of(mesh)).openEdges());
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

    private ObjFile read(String text) throws IOException {
        return ObjFile.read(Files.writeString(folder.resolve("a.obj"), text), Listener.NONE);
    }
}
