package dev.pcg.game.mode.raid.view.model;

import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A machine as a heap of faceted solids, from which its mesh is made whole, battered or in pieces. Its nose is along z. */
public final class Sculpt {
    static final Vector3dc MIDDLE = new Vector3d();
    static final Vector3dc X = new Vector3d(1, 0, 0);
    static final Vector3dc Y = new Vector3d(0, 1, 0);
    static final Vector3dc Z = new Vector3d(0, 0, 1);

    private static final Material CHARRED = Material.matte("charred", 0x241E1C);
    private static final int BALL_SIDES = 10;
    private static final int BALL_BANDS = 6;
    private static final int RING_PIECES = 14;

    /** What flies off in one piece, about its own middle. */
    public record Fragment(Mesh mesh, Vector3dc middle) {}

    /** A straight edge of a face, which reaches half its length each way from its middle. */
    public record Edge(Vector3dc middle, Vector3dc half) {}

    private record Solid(Material material, List<List<Vector3dc>> faces, Vector3dc middle) {}

    private final List<Solid> body = new ArrayList<>();
    private final List<Solid> rotor = new ArrayList<>();
    private final Vector3d spin = new Vector3d();
    private Matrix3d frame = new Matrix3d();

    static Vector3dc at(double x, double y, double z) {
        return new Vector3d(x, y, z);
    }

    static Material paint(int rgb) {
        return new Material("paint", rgb, 0, 0.45f, 0);
    }

    static Material light(int rgb) {
        return Material.glowing("light", rgb);
    }

    /** With each step of damage, more of it is burnt and more has fallen off. The first solid always stays whole. */
    public Mesh body(int damage) {
        List<Solid> left = new ArrayList<>();
        for (int i = 0; i < body.size(); i++) {
            Solid solid = body.get(i);
            int luck = i == 0 ? Integer.MAX_VALUE : 5 * i % 11;
            if (luck >= damage) {
                boolean burnt = luck < 2 * damage && solid.material.emission() == 0;
                left.add(burnt ? new Solid(CHARRED, solid.faces, solid.middle) : solid);
            }
        }
        return mesh(left, MIDDLE);
    }

    /** What turns about its middle, if anything does. */
    public Optional<Mesh> rotor() {
        return rotor.isEmpty() ? Optional.empty() : Optional.of(mesh(rotor, MIDDLE));
    }

    /** The rotor's axis, as long as the radians that it turns in a second. */
    public Vector3dc spin() {
        return spin;
    }

    /** One for each octant that has any solids. */
    public List<Fragment> fragments() {
        Map<Integer, List<Solid>> octants = Stream.concat(body.stream(), rotor.stream())
                .collect(Collectors.groupingBy(solid -> octant(solid.middle), TreeMap::new, Collectors.toList()));
        return octants.values().stream()
                .map(solids -> {
                    Vector3dc middle = mean(solids.stream().map(Solid::middle).toList());
                    return new Fragment(mesh(solids, middle), middle);
                })
                .toList();
    }

    /** Its longest edges, which are enough to suggest its shape. */
    public List<Edge> outline(int count) {
        Map<Vector3dc, Edge> byMiddle = new LinkedHashMap<>();
        for (Solid solid : body) {
            for (List<Vector3dc> face : solid.faces) {
                for (int i = 0; i < face.size(); i++) {
                    Vector3dc middle = mean(List.of(face.get(i), face.get((i + 1) % face.size())));
                    byMiddle.putIfAbsent(middle, new Edge(middle, face.get(i).sub(middle, new Vector3d())));
                }
            }
        }
        return byMiddle.values().stream()
                .sorted(Comparator.comparingDouble(edge -> -edge.half.length()))
                .limit(count)
                .toList();
    }

    /** All that is added from here on is the rotor. */
    void spinning(Vector3dc axis, double radiansPerSecond) {
        axis.mul(radiansPerSecond, spin);
    }

    /** Adds something on both the left and the right. */
    void mirrored(Runnable half) {
        half.run();
        within(new Matrix3d().scaling(-1, 1, 1), half);
    }

    /** Adds something several times, evenly round an axis. */
    void around(Vector3dc axis, int count, Runnable spoke) {
        for (int i = 0; i < count; i++) {
            within(new Matrix3d().rotation(2 * Math.PI * i / count, axis), spoke);
        }
    }

    /** A turned solid between two points, with its radius at even steps. An end of radius 0 is a point. */
    void rod(Material material, int sides, Vector3dc from, Vector3dc to, double... radii) {
        Vector3d axis = to.sub(from, new Vector3d()).normalize();
        Vector3d across =
                axis.cross(Math.abs(axis.y) < 0.9 ? Y : Z, new Vector3d()).normalize();
        Vector3d up = across.cross(axis, new Vector3d());
        List<List<Vector3dc>> hoops = new ArrayList<>();
        for (int i = 0; i < radii.length; i++) {
            Vector3dc centre = from.lerp(to, i / (radii.length - 1.0), new Vector3d());
            hoops.add(hoop(centre, up.mul(radii[i], new Vector3d()), across.mul(radii[i], new Vector3d()), sides));
        }
        loft(material, hoops);
    }

    void spike(Material material, Vector3dc from, Vector3dc tip, double radius) {
        rod(material, 5, from, tip, radius, 0);
    }

    /** A limb through its joints, which tapers to a point. */
    void limb(Material material, double radius, Vector3dc... joints) {
        int bones = joints.length - 1;
        for (int i = 0; i < bones; i++) {
            double thick = radius * (1 - 0.5 * i / bones);
            rod(
                    material,
                    5,
                    joints[i],
                    joints[i + 1],
                    thick,
                    i == bones - 1 ? 0 : radius * (1 - 0.5 * (i + 1) / bones));
        }
    }

    void ball(Material material, Vector3dc centre, double radius) {
        ball(material, centre, radius, radius, radius);
    }

    void ball(Material material, Vector3dc centre, double halfX, double halfY, double halfZ) {
        List<List<Vector3dc>> hoops = new ArrayList<>();
        for (int band = 0; band <= BALL_BANDS; band++) {
            double angle = Math.PI * band / BALL_BANDS;
            double girth = band % BALL_BANDS == 0 ? 0 : Math.sin(angle);
            Vector3dc slice = centre.add(0, 0, -halfZ * Math.cos(angle), new Vector3d());
            hoops.add(hoop(slice, at(0, halfY * girth, 0), at(-halfX * girth, 0, 0), BALL_SIDES));
        }
        loft(material, hoops);
    }

    /** A box with its long edges cut, by its middle and half its size. */
    void box(Material material, Vector3dc centre, double halfX, double halfY, double halfZ) {
        double cut = 0.3 * Math.min(halfX, Math.min(halfY, halfZ));
        List<List<Vector3dc>> hoops = new ArrayList<>();
        for (double z : new double[] {-halfZ, cut - halfZ, halfZ - cut, halfZ}) {
            double inset = hoops.size() % 3 == 0 ? 0.9 * cut : 0;
            List<Vector3dc> hoop = new ArrayList<>();
            for (int i = 0; i < 8; i++) {
                boolean onTop = (i + 1) % 4 < 2;
                double x = (halfX - inset - (onTop ? cut : 0)) * (i < 4 ? -1 : 1);
                double y = (halfY - inset - (onTop ? 0 : cut)) * (i < 2 || i > 5 ? 1 : -1);
                hoop.add(centre.add(x, y, z, new Vector3d()));
            }
            hoops.add(hoop);
        }
        loft(material, hoops);
    }

    /** A flat convex outline, which swells to a ridge on each side. */
    void blade(Material material, double thickness, Vector3dc... outline) {
        Vector3d normal = outline[1]
                .sub(outline[0], new Vector3d())
                .cross(outline[2].sub(outline[0], new Vector3d()))
                .normalize(thickness);
        Vector3dc middle = mean(List.of(outline));
        loft(
                material,
                List.of(
                        Collections.nCopies(outline.length, middle.sub(normal, new Vector3d())),
                        List.of(outline),
                        Collections.nCopies(outline.length, middle.add(normal, new Vector3d()))));
    }

    /** A band round a unit axis, by its middle radius and half its thickness and width. */
    void ring(Material material, Vector3dc centre, Vector3dc axis, double radius, double thickness, double width) {
        Vector3d one = Directions.across(axis, new Vector3d()).normalize();
        Vector3d other = axis.cross(one, new Vector3d());
        List<List<Vector3dc>> hoops = new ArrayList<>();
        for (int corner = 0; corner <= 4; corner++) {
            double out = radius + (corner % 4 < 2 ? thickness : -thickness);
            Vector3dc slice = centre.fma(corner == 1 || corner == 2 ? width : -width, axis, new Vector3d());
            hoops.add(hoop(slice, one.mul(out, new Vector3d()), other.mul(out, new Vector3d()), RING_PIECES));
        }
        add(material, skin(hoops));
    }

    private void within(Matrix3d change, Runnable content) {
        Matrix3d outer = frame;
        frame = outer.mul(change, new Matrix3d());
        content.run();
        frame = outer;
    }

    /** Each hoop goes counter-clockwise as seen from the next. */
    private void loft(Material material, List<List<Vector3dc>> hoops) {
        List<List<Vector3dc>> faces = skin(hoops);
        faces.add(reversed(hoops.get(0)));
        faces.add(hoops.get(hoops.size() - 1));
        add(material, faces);
    }

    private void add(Material material, List<List<Vector3dc>> faces) {
        List<List<Vector3dc>> placed = faces.stream()
                .map(face -> face.stream()
                        .<Vector3dc>map(corner ->
                                frame.transform(corner, new Vector3d()).add(0, 0, 0))
                        .distinct()
                        .toList())
                .filter(face -> face.size() >= 3)
                .map(face -> frame.determinant() < 0 ? reversed(face) : face)
                .toList();
        Vector3dc middle = mean(placed.stream().flatMap(List::stream).toList());
        (spin.lengthSquared() > 0 ? rotor : body).add(new Solid(material, placed, middle));
    }

    private static List<List<Vector3dc>> skin(List<List<Vector3dc>> hoops) {
        List<List<Vector3dc>> faces = new ArrayList<>();
        for (int i = 0; i + 1 < hoops.size(); i++) {
            List<Vector3dc> near = hoops.get(i);
            List<Vector3dc> far = hoops.get(i + 1);
            for (int side = 0; side < near.size(); side++) {
                int next = (side + 1) % near.size();
                faces.add(List.of(near.get(side), near.get(next), far.get(next), far.get(side)));
            }
        }
        return faces;
    }

    private static List<Vector3dc> hoop(Vector3dc centre, Vector3dc first, Vector3dc quarter, int sides) {
        return IntStream.range(0, sides)
                .mapToDouble(side -> 2 * Math.PI * side / sides)
                .<Vector3dc>mapToObj(angle ->
                        centre.fma(Math.cos(angle), first, new Vector3d()).fma(Math.sin(angle), quarter))
                .toList();
    }

    private static List<Vector3dc> reversed(List<Vector3dc> face) {
        List<Vector3dc> copy = new ArrayList<>(face);
        Collections.reverse(copy);
        return copy;
    }

    private static Vector3dc mean(List<Vector3dc> points) {
        Vector3d sum = new Vector3d();
        points.forEach(sum::add);
        return sum.div(points.size());
    }

    private static int octant(Vector3dc point) {
        return (point.x() > 0 ? 1 : 0) + (point.y() > 0 ? 2 : 0) + (point.z() > 0 ? 4 : 0);
    }

    private static Mesh mesh(List<Solid> solids, Vector3dc origin) {
        MeshBuilder mesh = new MeshBuilder();
        for (Solid solid : solids) {
            mesh.part("machine", solid.material);
            for (List<Vector3dc> face : solid.faces) {
                mesh.face(
                        face.stream()
                                .map(corner -> corner.sub(origin, new Vector3d()))
                                .toList(),
                        null);
            }
        }
        return mesh.build();
    }
}
