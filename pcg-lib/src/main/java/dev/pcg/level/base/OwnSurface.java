package dev.pcg.level.base;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.ContentHash;
import dev.pcg.data.DataWriter;
import dev.pcg.internal.Indexes;
import dev.pcg.internal.Lazy;
import dev.pcg.level.Section;
import dev.pcg.level.surface.Mesher;
import dev.pcg.level.volume.Volume;
import dev.pcg.mesh.Attribute;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.scene.Lit;
import dev.pcg.scene.PlacedLight;
import java.util.List;

/** What a user's mesher made of each section. It is kept, so that the level is the one that was checked. */
final class OwnSurface {
    private final List<Mesh> sections;
    private final List<PlacedLight> lights;
    private final Lazy<String> hash = new Lazy<>(() -> ContentHash.of(this::writeMeshes));

    OwnSurface(Mesher mesher, Volume volume) {
        sections = volume.sections().stream()
                .map(section -> mesher.mesh(volume, section))
                .collect(toReadOnlyList());
        lights = mesher instanceof Lit lit ? List.copyOf(lit.lights()) : List.of();
    }

    List<PlacedLight> lights() {
        return lights;
    }

    Mesh mesh(Section section) {
        return sections.get(Indexes.check("section", section.id(), sections.size()));
    }

    /** It stands for the triangles in the level's JSON, so that the level's hash tells surfaces apart. */
    String hash() {
        return hash.get();
    }

    private void writeMeshes(DataWriter out) {
        for (Mesh mesh : sections) {
            for (Mesh.Part part : mesh.parts()) {
                Material material = part.material();
                out.value(part.name()).value(part.triangleCount()).value(material.name());
                out.value(material.emission()).value(material.roughness()).value(material.metallic());
            }
            for (float number :
                    mesh.vertexArray(Attribute.POSITION, Attribute.NORMAL, Attribute.UV, Attribute.COLOUR)) {
                out.value(number);
            }
            for (int index : mesh.indexArray()) {
                out.value(index);
            }
        }
    }
}
