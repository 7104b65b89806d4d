package dev.pcg.scene;

import java.nio.FloatBuffer;
import java.util.List;

/** Something that a scene can show many times: a glTF file or a part of one, or a {@link MeshModel}. */
public interface Model {
    /** Its file, as the kit or tile set names it. */
    String name();

    /** A SHA-256 of the files that it was read from, in hex. */
    String hash();

    /** The corners of its triangles with every node's transform applied, nine numbers for each; read-only. */
    FloatBuffer triangles();

    /** The names of its nodes, parents first. */
    List<String> nodeNames();

    /** Just one of its nodes with that node's children, where they stand. An unknown name is bad input. */
    Model only(String node);

    /** All but one of its nodes and that node's children. An unknown name is bad input. */
    Model without(String node);
}
