package dev.pcg.game.combat.view.walls;

import dev.pcg.game.engine.render.scene.Girders;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A block with the material, grain and shade of the upright walls round it. */
final class WallPatch {
    private static final float NEARBY_METRES = 6;

    /** Of one material's triangles, in sums that are weighted by area. */
    private static final class Sample {
        double area;
        double textureArea;
        int colour = 0xFFFFFF;
    }

    private WallPatch() {}

    static Mesh of(Bounds block, List<Mesh> sections) {
        Map<Material, Sample> samples = new LinkedHashMap<>();
        sections.forEach(section -> section.parts().forEach(part -> sample(section, part, block, samples)));
        Material material = samples.keySet().stream()
                .max(Comparator.comparingDouble(each -> Objects.requireNonNull(samples.get(each)).area))
                .orElse(Girders.DARK);
        Sample sample = samples.getOrDefault(material, new Sample());
        float grain = sample.textureArea > 0 ? (float) Math.sqrt(sample.textureArea / sample.area) : 1;
        Vector3fc centre = block.centre();
        Vector3fc size = block.size();
        Mesh box = new Girders()
                .bar(material, centre.x(), centre.y(), centre.z(), size.x() / 2, size.y() / 2, size.z() / 2)
                .build();
        MeshBuilder patch = new MeshBuilder().part("patch", material);
        FloatBuffer uvs = box.uvs();
        for (int i = 0; i < box.vertexCount(); i++) {
            patch.vertex(
                    point(box.positions(), i),
                    point(box.normals(), i),
                    grain * uvs.get(2 * i),
                    grain * uvs.get(2 * i + 1),
                    sample.colour);
        }
        int[] corners = box.indexArray();
        for (int i = 0; i < corners.length; i += 3) {
            patch.triangle(corners[i], corners[i + 1], corners[i + 2]);
        }
        return patch.build();
    }

    private static void sample(Mesh mesh, Mesh.Part part, Bounds block, Map<Material, Sample> samples) {
        IntBuffer indices = mesh.indices();
        FloatBuffer positions = mesh.positions();
        FloatBuffer uvs = mesh.uvs();
        Vector3fc centre = block.centre();
        for (int at = 3 * part.firstTriangle(); at < 3 * (part.firstTriangle() + part.triangleCount()); at += 3) {
            int a = indices.get(at);
            Vector3f corner = point(positions, a);
            if (corner.distance(centre) > NEARBY_METRES) {
                continue;
            }
            int b = indices.get(at + 1);
            int c = indices.get(at + 2);
            Vector3f normal =
                    point(positions, b).sub(corner).cross(point(positions, c).sub(corner));
            if (Math.abs(normal.y) < normal.length() / 2) {
                Sample sample = samples.computeIfAbsent(part.material(), absent -> new Sample());
                sample.area += normal.length();
                sample.textureArea +=
                        Math.abs((uvs.get(2 * b) - uvs.get(2 * a)) * (uvs.get(2 * c + 1) - uvs.get(2 * a + 1))
                                - (uvs.get(2 * c) - uvs.get(2 * a)) * (uvs.get(2 * b + 1) - uvs.get(2 * a + 1)));
                sample.colour =
                        mesh.colours().map(colours -> colours.get(a) & 0xFFFFFF).orElse(sample.colour);
            }
        }
    }

    private static Vector3f point(FloatBuffer triples, int index) {
        return new Vector3f(triples.get(3 * index), triples.get(3 * index + 1), triples.get(3 * index + 2));
    }
}
