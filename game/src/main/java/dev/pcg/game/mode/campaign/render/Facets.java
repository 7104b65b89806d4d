package dev.pcg.game.mode.campaign.render;

import dev.pcg.Content;
import dev.pcg.gl.Shader;
import dev.pcg.gl.render.InstancedMesh;
import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.planet.Asteroid;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Asteroids with a flat colour on each face, and with no shared vertices, so that they can be drawn as wireframes. */
final class Facets {
    /** Real asteroids are too dark to read against space. */
    private static final double PALENESS = 0.18;

    private Facets() {}

    /** An icosahedron of radius 1, whose edges can be told apart even when it is a few pixels across. */
    static InstancedMesh blip(Shader shader) {
        MeshBuilder flat = new MeshBuilder().part("blip", Material.matte("blip", 0xFFFFFF));
        for (int i = 0; i < 10; i++) {
            Vector3d first = corner(i);
            Vector3d next = corner(i + 2);
            boolean isUpper = first.y > 0;
            Vector3d pole = new Vector3d(0, isUpper ? 1 : -1, 0);
            flat.face(first, isUpper ? next : pole, isUpper ? pole : next);
            flat.face(first, isUpper ? corner(i + 1) : next, isUpper ? next : corner(i + 1));
        }
        return InstancedMesh.of(flat.build(), shader);
    }

    /** Of the ten that zigzag round an icosahedron's middle. */
    private static Vector3d corner(int index) {
        return new Vector3d(2, index % 2 == 0 ? 1 : -1, 0).normalize().rotateY(index * Math.PI / 5);
    }

    static InstancedMesh of(Content content, Shader shader) {
        if (!(content instanceof Asteroid asteroid)) {
            return InstancedMesh.of(content, shader);
        }
        Mesh smooth = asteroid.mesh();
        float[] positions = smooth.vertexArray(Attribute.POSITION);
        int[] indices = smooth.indexArray();
        MeshBuilder flat = new MeshBuilder().part("rock", Material.matte("rock", 0xFFFFFF));
        for (int first = 0; first < indices.length; first += 3) {
            List<Vector3d> corners = IntStream.range(first, first + 3)
                    .map(at -> 3 * indices[at])
                    .mapToObj(at -> new Vector3d(positions[at], positions[at + 1], positions[at + 2]))
                    .toList();
            Vector3d middle = new Vector3d(corners.get(0)).add(corners.get(1)).add(corners.get(2));
            int colour = Colours.mix(asteroid.at(middle).colour(), 0xC8C0B8, PALENESS);
            flat.face(corners, corner -> colour);
        }
        return InstancedMesh.of(flat.build(), shader);
    }
}
