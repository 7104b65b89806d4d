package dev.pcg.inspect;

import dev.pcg.Listener;
import dev.pcg.Progress;
import dev.pcg.data.BadInputException;
import dev.pcg.data.DataWriter;
import dev.pcg.io.file.FileFaults;
import dev.pcg.mesh.Mesh;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * An OBJ file as a mesh. Faces are read here, as the library for the format mis-cuts concave ones and gives no lines.
 *
 * @param points the vertices of the mesh that stand alone; in a file of nothing but vertices, all of them
 * @param lines pairs of its vertices; like the points, they have colours of their own
 * @param warnings what was wrong but could be passed over, each with its line
 */
@SuppressWarnings("ArrayRecordComponent") // A scan has millions of points.
public record ObjFile(Mesh mesh, int[] points, int[] lines, Site site, List<String> warnings) {
    private static final long LARGEST_FILE = 2L << 30;

    /**
     * Where the mesh lies in the file's own coordinates, which may have more digits than its floats can hold.
     *
     * @param origin what was taken from every position: zero, or the middle of a model that lies far away
     * @param positions gives a new copy of the position of a vertex of the mesh
     */
    public record Site(Vector3dc origin, Vector3dc min, Vector3dc max, IntFunction<Vector3d> positions) {}

    /** Reads a file of up to 2 GiB. A face that names a missing position is bad input. */
    public static ObjFile read(Path file, Listener listener) {
        try (BufferedReader lines = ObjText.open(file)) {
            if (Files.size(file) > LARGEST_FILE) {
                throw new BadInputException(file + ": an OBJ file may have 2 GiB");
            }
            Remarks remarks = new Remarks(file);
            Progress progress = new Progress(listener);
            return new ObjMesher(new ObjParser(file, remarks, progress).parse(lines, Files.size(file)))
                    .build(remarks, progress);
        } catch (IOException fault) {
            throw FileFaults.unreadable(file, fault);
        }
    }

    /** Measures the mesh from the numbers in the file. */
    public MeshReport report(Edges edges) {
        return MeshReport.of(mesh, edges, site.positions);
    }

    /** Writes how many points and lines it has, if any, into an open object. */
    public void writeLooseCounts(DataWriter out) {
        if (points.length + lines.length > 0) {
            out.name("points").value(points.length).name("lines").value(lines.length / 2);
        }
    }
}
