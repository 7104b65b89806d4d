package dev.pcg.level.theme;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.level.prop.Pose;
import dev.pcg.level.prop.Solids;
import dev.pcg.level.prop.TriangleBatch;
import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Surface;
import dev.pcg.random.Rng;
import java.util.function.Consumer;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PropTest {
    private static final Palette PALETTE = Theme.named("crypt").palette(Seed.of(1));

    private static Mesh meshOf(Consumer<Solids> adding) {
        TriangleBatch batch = new TriangleBatch(PALETTE);
        adding.accept(new Solids(batch));
        MeshBuilder mesh = new MeshBuilder();
        batch.addTo(mesh, "test");
        return mesh.build();
    }

    @ParameterizedTest
    @EnumSource
    void isClosedSolidsOfTheSizeThatItStates(Prop prop) {
        for (int seed = 0; seed < 6; seed++) {
            Rng rng = Seed.of(seed).rng();
            Mesh mesh = meshOf(solids -> prop.addTo(solids, Pose.WORLD, rng));
            Surface.solids(mesh);
            assertTrue(prop.compareTo(Prop.BOULDER) < 0 || mesh.triangleCount() <= 60, "triangles");
            Bounds box = mesh.bounds();
            double height = switch (prop.mount()) {
                case FLOOR -> box.max().y();
                case WALL -> box.size().y();
                case CEILING -> -box.min().y();
            };
            double depth = prop.mount() == Prop.Mount.WALL
                    ? box.max().z()
                    : 2 * Math.max(box.max().z(), -box.min().z());
            double slack = 0.02;
            assertTrue(2 * Math.max(box.max().x(), -box.min().x()) <= prop.width() + slack, "width " + box);
            assertTrue(height <= prop.height() + slack && height > prop.height() / 3, "height " + box);
            assertTrue(depth <= prop.depth() + slack, "depth " + box);
        }
    }

    @Test
    void aTextureIsAsDenseAlongABentPipeAsOnABox() {
        Mesh mesh = meshOf(solids -> solids.slot("wall")
                .box(0, 0, 0, 1, 2, 3)
                .tube(7, 0.3, new Vector3d(5, 0, 0), new Vector3d(5, 2, 0), new Vector3d(7, 3, 1)));
        float[] points = mesh.vertexArray(Attribute.POSITION);
        float[] uvs = mesh.vertexArray(Attribute.UV);
        int[] indices = mesh.indexArray();
        for (int corner = 0; corner < indices.length; corner++) {
            int a = indices[corner];
            int b = indices[corner % 3 == 2 ? corner - 2 : corner + 1];
            float metres = Vector3f.distance(
                    points[3 * a],
                    points[3 * a + 1],
                    points[3 * a + 2],
                    points[3 * b],
                    points[3 * b + 1],
                    points[3 * b + 2]);
            float repeats = Vector2f.distance(uvs[2 * a], uvs[2 * a + 1], uvs[2 * b], uvs[2 * b + 1]);
            assertEquals(metres, repeats * PALETTE.repeat("wall"), 1e-4);
        }
    }

    @Test
    void aBatchTakesBackWhatFailsATestAndGivesOnePartForEachMaterial() {
        Mesh mesh = meshOf(solids -> {
            solids.slot("wall").box(0, 0, 0, 1, 1, 1).slot("lamp").box(2, 0, 0, 3, 1, 1);
            TriangleBatch.Mark mark = solids.batch().mark();
            solids.slot("metal").box(0, 5, 0, 1, 9, 1);
            assertFalse(solids.batch().keepIf(mark, (a, b, c) -> a.y() < 8));
            solids.slot("wall").box(4, 0, 0, 5, 1, 1);
        });
        assertEquals(2, mesh.parts().size());
        assertEquals(3, Surface.solids(mesh).size());
    }
}
