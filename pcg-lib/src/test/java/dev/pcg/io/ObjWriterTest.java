package dev.pcg.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Mtl;
import de.javagl.obj.MtlReader;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import dev.pcg.io.obj.DecimalOutput;
import dev.pcg.io.obj.FaceOutput;
import dev.pcg.io.text.TextBuffer;
import dev.pcg.level.Level;
import dev.pcg.level.Side;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Surface;
import dev.pcg.random.Rng;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjWriterTest {
    @TempDir
    Path folder;

    @Test
    void anotherReaderGetsTheSameMesh() throws IOException {
        Level level = Tunnels.recipe(1)
                .preset("stronghold")
                .with(Tunnels.TUNNEL_WIDTH, 3.3)
                .generate();
        Export.write(level, folder.resolve("my #1 mine.obj"));
        Obj obj = ObjReader.read(new StringReader(Files.readString(folder.resolve("my #1 mine.obj"))));
        Mesh mesh = level.mesh();
        assertEquals(mesh.triangleCount(), obj.getNumFaces());
        for (int corner = 0; corner < 3 * obj.getNumFaces(); corner++) {
            ObjFace face = obj.getFace(corner / 3);
            int vertex = mesh.indices().get(corner);
            assertSameVector(mesh.positions(), vertex, obj.getVertex(face.getVertexIndex(corner % 3)));
            assertSameVector(mesh.normals(), vertex, obj.getNormal(face.getNormalIndex(corner % 3)));
            assertEquals(
                    1 - mesh.uvs().get(2 * vertex + 1),
                    obj.getTexCoord(face.getTexCoordIndex(corner % 3)).getY(),
                    1e-3);
        }
        assertEquals(List.of("my%20%231%20mine.mtl"), obj.getMtlFileNames());
        List<Mtl> materials = MtlReader.read(new StringReader(
                Files.readString(folder.resolve(obj.getMtlFileNames().get(0)))));
        assertEquals(
                mesh.materials().stream().map(Material::name).toList(),
                materials.stream().map(Mtl::getName).toList());
        assertEquals(
                (mesh.materials().get(0).colour() >> 16) / 255f,
                materials.get(0).getKd().getX(),
                1e-5);
    }

    @Test
    void numbersAreRoundedToSevenDigits() throws IOException {
        Rng rng = new Rng(1);
        List<Float> values = new ArrayList<>(List.of(0f, -0f, -1e-9f, -Float.MAX_VALUE));
        for (float edge : new float[] {1, 10, 100, 1000, 10_000, 99_999}) {
            values.addAll(List.of(Math.nextDown(edge), edge, Math.nextUp(edge)));
        }
        for (int i = 0; i < 200_000; i++) {
            values.add((float) (rng.uniform(-1, 1) * Math.pow(10, rng.between(-7, 8))));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DecimalOutput out = new DecimalOutput(new TextBuffer(bytes, 0));
        for (float value : values) {
            bytes.reset();
            out.number(value).flush();
            assertEquals(sevenDigitsOf(value), bytes.toString(UTF_8));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 9, 10, 100, 10_000, 1_234_567, 9_999_999, 10_000_000})
    void indicesOfEveryLengthAreWritten(int index) throws IOException {
        int[] normals = new int[index];
        normals[index - 1] = 1;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        TextBuffer buffer = new TextBuffer(bytes, 0);
        FaceOutput out = new FaceOutput(buffer, normals);
        out.useVertices(index - 1, 1);
        out.write(IntBuffer.wrap(new int[] {index - 1, index - 1, index - 1}), 1);
        buffer.drain();
        assertEquals("f" + (" " + index + "/" + index + "/1").repeat(3) + "\n", bytes.toString(UTF_8));
    }

    /** Few round numbers come from the memo, many are spelled in bulk, and large ones one by one. */
    @ParameterizedTest
    @CsvSource({"20, 2, 100", "700, 2, 100", "700, 4, 1e9", "20, 1, 1e9", "700, 6, 1e9"})
    void aNumberReadsTheSameInALineAsAlone(int kinds, int digits, double steps) throws IOException {
        Rng rng = new Rng(5);
        List<Float> values =
                new ArrayList<>(List.of(0f, -0f, -5e-7f, Math.nextDown(-5e-7f)).subList(0, steps > 100 ? 4 : 3));
        while (values.size() < kinds) {
            values.add((float) (Math.rint(steps * rng.uniform(-1, 1) * Math.pow(10, rng.between(0, digits))) / steps));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DecimalOutput out = new DecimalOutput(new TextBuffer(bytes, 0));
        float[] batch = new float[DecimalOutput.BATCH];
        for (int batches = 0; batches < 6; batches++) {
            for (int i = 0; i < batch.length; i++) {
                batch[i] = values.get(rng.below(1 + rng.below(values.size())));
            }
            int inLine = 2 + batches % 2;
            StringBuilder expected = new StringBuilder();
            for (int i = 0; i < batch.length; i++) {
                expected.append(i % inLine == 0 ? "vt" : "").append(sevenDigitsOf(batch[i]));
                expected.append((i + 1) % inLine == 0 ? "\n" : "");
            }
            bytes.reset();
            out.lines("vt", inLine, batch, batch.length);
            out.flush();
            assertEquals(expected.toString(), bytes.toString(UTF_8));
        }
    }

    @Test
    void namesStayOneWordAndLargeGroupsAreSplit() throws IOException {
        MeshBuilder mesh = new MeshBuilder().part("a.b\nf 1 2 3", Material.matte("x y", 0));
        IntStream.range(0, 3)
                .forEach(axis -> mesh.vertex(new Vector3f().setComponent(axis, 1), Side.UP.direction(), 0, 0));
        IntStream.range(0, 10_923).forEach(i -> mesh.triangle(0, 1, 2));
        mesh.part("a_b_f_1_2_3", Material.matte("x.y", 0)).triangle(0, 1, 2);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ObjWriter.write(mesh.build(), "m.mtl", bytes);
        assertEquals(
                List.of(
                        "g a_b_f_1_2_3_x_y",
                        "usemtl x_y",
                        "g a_b_f_1_2_3_x_y_2",
                        "usemtl x_y",
                        "g a_b_f_1_2_3_x_y_3",
                        "usemtl x_y_2"),
                bytes.toString(UTF_8)
                        .lines()
                        .filter(line -> line.matches("[gu].*"))
                        .toList());
    }

    @Test
    void aLargeMineStaysWithinGodotsSurfacesUnlessItsPartsAreKept() throws IOException {
        Mesh mesh = Tunnels.recipe(1).with(Tunnels.ROOMS, 60).generate().mesh();
        assertTrue(mesh.parts().size() > 256);
        for (boolean keepsParts : new boolean[] {false, true}) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            ObjWriter.write(mesh, "m.mtl", keepsParts, bytes);
            Obj obj = ObjReader.read(new StringReader(bytes.toString(UTF_8)));
            assertEquals(
                    keepsParts ? mesh.parts().size() : mesh.materials().size(),
                    bytes.toString(UTF_8)
                            .lines()
                            .filter(line -> line.startsWith("usemtl "))
                            .count());
            Mesh.byMaterial(mesh.parts())
                    .forEach((material, parts) -> assertEquals(
                            mesh.only(parts).triangleCount(),
                            obj.getMaterialGroup(material.name()).getNumFaces()));
        }
    }

    /** Godot sets the metalness from each Ns and Ks line in turn, and Blender the roughness from Ns. */
    @ParameterizedTest
    @ValueSource(floats = {0, 0.8f})
    void theLastWordOnMetalnessIsRight(float metallic) throws IOException {
        MeshBuilder mesh = new MeshBuilder().part("a", new Material("a", 0, 0, 0.75f, metallic));
        mesh.face(new Vector3d(), new Vector3d(1, 0, 0), new Vector3d(0, 1, 0));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ObjWriter.writeMaterials(mesh.build(), bytes);
        List<String> lines = bytes.toString(UTF_8)
                .lines()
                .filter(line -> line.matches("[NK]s .*"))
                .toList();
        assertEquals("Ns 62.5", lines.get(0));
        assertEquals(metallic, Double.parseDouble(lines.get(1).split(" ", -1)[1]), 0.03);
    }

    private static String sevenDigitsOf(float value) {
        float size = Math.abs(value);
        int decimals = size < 10 ? 6 : size < 100 ? 5 : size < 1000 ? 4 : 3;
        BigDecimal rounded = new BigDecimal(value).setScale(decimals, RoundingMode.HALF_UP);
        return " " + rounded.stripTrailingZeros().toPlainString();
    }

    private static void assertSameVector(FloatBuffer expected, int vertex, FloatTuple found) {
        assertEquals(0, Surface.vector(expected, vertex).distance(found.getX(), found.getY(), found.getZ()), 1e-3);
    }
}
