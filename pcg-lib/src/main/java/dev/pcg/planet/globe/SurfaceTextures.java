package dev.pcg.planet.globe;

import dev.pcg.internal.Lazy;
import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.TextureMaps;
import dev.pcg.planet.Biome;
import dev.pcg.planet.Projection;
import dev.pcg.planet.bake.Baker;
import dev.pcg.planet.bake.CubeAtlas;
import dev.pcg.planet.bake.SurfaceBrush;
import dev.pcg.planet.terrain.SurfaceDetail;
import dev.pcg.planet.terrain.SurfaceSample;
import dev.pcg.planet.terrain.Terrain;
import java.util.List;

/** Gives a body's surface one material with maps, in place of its biomes' materials and vertex colours. */
final class SurfaceTextures {
    private static final float LAVA_GLOW = 1.5f;

    private SurfaceTextures() {}

    static Mesh cover(Mesh surface, int quads, Terrain terrain, Projection projection, int size, int meanColour) {
        CubeAtlas atlas = new CubeAtlas(size, projection::onCube);

        Lazy<SurfaceDetail> finish = new Lazy<>(() -> terrain.finish(atlas.texelSize()));
        TextureMaps maps = Baker.maps(
                atlas, surface, quads, terrain.glows(), () -> brush(terrain, finish.get(), atlas.texelSize()));
        Material rock = terrain.colours().material(Biome.ROCK);
        Material material = new Material("surface", meanColour, 0, rock.roughness(), rock.metallic())
                .withMaps(maps)
                .withGlow(terrain.glows() ? LAVA_GLOW : 1);

        float[] uvs = surface.vertexArray(Attribute.UV);
        for (int vertex = 0; vertex < surface.vertexCount(); vertex++) {
            int face = vertex / ((quads + 1) * (quads + 1));
            uvs[2 * vertex] = atlas.u(face, uvs[2 * vertex]);
            uvs[2 * vertex + 1] = atlas.v(face, uvs[2 * vertex + 1]);
        }
        return new Mesh(
                surface.vertexArray(Attribute.POSITION),
                surface.vertexArray(Attribute.NORMAL),
                uvs,
                null,
                surface.indexArray(),
                surface.vertexCount(),
                List.of(new Mesh.Part("surface", material, 0, surface.triangleCount(), 0, surface.vertexCount())));
    }

    private static SurfaceBrush brush(Terrain terrain, SurfaceDetail finish, double texelSize) {
        SurfaceSample ground = new SurfaceSample(terrain);
        ground.footprint = texelSize;
        ground.grain = finish.grain();
        return (x, y, z, count, texel, painted) -> ground.survey(x, y, z, 0, count, i -> {
            texel.isWet = ground.depth > 0;
            double distance = 1 + terrain.relief() * ground.elevation + finish.apply(ground, texel);
            texel.x = distance * ground.x;
            texel.y = distance * ground.y;
            texel.z = distance * ground.z;
            painted.accept(i);
        });
    }
}
