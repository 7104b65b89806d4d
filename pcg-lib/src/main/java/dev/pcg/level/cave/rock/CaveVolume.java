package dev.pcg.level.cave.rock;

import dev.pcg.internal.BoxTree;
import dev.pcg.level.RayHit;
import dev.pcg.level.Section;
import dev.pcg.level.volume.Volume;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.TriangleTree;
import dev.pcg.mesh.Vectors;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A cave's open space, by the very triangles of its rock. A query meshes only the sections that it comes near. */
public final class CaveVolume implements Volume {
    /** Down, as a floor is always near, but along no line of the lattice. */
    private static final Vector3dc PROBE = Vectors.unit(0.013719, -1, 0.021377);

    /** The best hit so far, with the tree that it is in. */
    private static final class Search {
        TriangleTree.@Nullable Hit hit;

        @Nullable
        TriangleTree tree;

        double reach;
    }

    private final RockSections rock;
    private final BoxTree sections;
    private final Bounds bounds;

    public CaveVolume(RockSections rock) {
        this.rock = rock;
        List<Section> all = rock.sections();
        sections = new BoxTree(
                IntStream.range(0, all.size()).toArray(),
                (id, into, at) -> BoxTree.store(
                        all.get(id).bounds().min(), all.get(id).bounds().max(), into, at));
        bounds = all.stream().map(Section::bounds).reduce(Bounds::union).orElseThrow();
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public List<Section> sections() {
        return rock.sections();
    }

    /** The ids of the sections whose bounds hold a point. */
    public int[] sectionsAt(Vector3dc point) {
        return sections.near(point, point, 0);
    }

    @Override
    public boolean isWall(Vector3fc point) {
        if (!Vectors.isFinite(point) || rock.field().at(point.x(), point.y(), point.z()) == -CaveField.FAR) {
            return true;
        }
        Search below = cast(new Vector3d(point), PROBE, 0, Double.POSITIVE_INFINITY);
        return below.hit == null || Vectors.dot(normalOf(below), PROBE) >= 0;
    }

    @Override
    public Optional<RayHit> raycast(Vector3fc origin, Vector3fc direction, float reach) {
        return sweep(origin, direction, 0, reach);
    }

    @Override
    public float distanceToRock(Vector3fc point, float reach) {
        if (!(reach >= 0)) {
            throw new IllegalArgumentException("a distance needs a reach of 0 or more");
        }
        if (isWall(point)) {
            return 0;
        }
        Vector3d centre = new Vector3d(point);
        Search search = new Search();
        search.reach = reach;
        sections.around(centre, reach, visitor(search, tree -> tree.nearest(centre, search.reach)));
        return (float) search.reach;
    }

    @Override
    public Optional<RayHit> sweep(Vector3fc origin, Vector3fc direction, float radius, float reach) {
        Vector3d way = Vectors.unit(direction.x(), direction.y(), direction.z());
        if (!Vectors.isFinite(way)
                || !Vectors.isFinite(origin)
                || !(reach >= 0)
                || !(radius >= 0 && Float.isFinite(radius))) {
            throw new IllegalArgumentException(
                    "a ray needs a finite origin, a direction, and a radius and a reach of 0 or more");
        }
        Vector3f back = new Vector3f().set(way).negate();
        if (isWall(origin)) {
            return Optional.of(new RayHit(new Vector3f(origin), back, 0));
        }
        Search search = cast(new Vector3d(origin), way, radius, Math.nextUp((double) reach));
        TriangleTree.Hit hit = search.hit;
        if (hit == null) {
            return Optional.empty();
        }
        Vector3d normal = radius == 0
                ? normalOf(search)
                : Vectors.unit(way.mul(hit.distance()).add(origin).sub(hit.point()));
        return Optional.of(new RayHit(
                new Vector3f().set(hit.point()), Vectors.isFinite(normal) ? new Vector3f().set(normal) : back, (float)
                        hit.distance()));
    }

    /** Whether a straight line between two points meets no triangle. */
    public boolean isInSight(Vector3dc from, Vector3dc to) {
        double length = Vectors.distance(from, to);
        return length == 0 || cast(from, Vectors.unit(new Vector3d(to).sub(from)), 0, length).hit == null;
    }

    private Search cast(Vector3dc origin, Vector3dc way, double radius, double reach) {
        Search search = new Search();
        search.reach = reach;
        sections.along(
                origin,
                way,
                radius,
                reach,
                visitor(
                        search,
                        tree -> radius == 0
                                ? tree.raycast(origin, way, search.reach)
                                : tree.sweep(origin, way, radius, search.reach)));
        return search;
    }

    private BoxTree.Visitor visitor(Search search, Function<TriangleTree, Optional<TriangleTree.Hit>> query) {
        return section -> {
            TriangleTree tree = rock.piece(section).tree();
            Optional<TriangleTree.Hit> hit = query.apply(tree);
            if (hit.isPresent()) {
                search.hit = hit.get();
                search.tree = tree;
                search.reach = hit.get().distance();
            }
            return search.reach;
        };
    }

    private static Vector3d normalOf(Search search) {
        return Objects.requireNonNull(search.tree)
                .normal(Objects.requireNonNull(search.hit).triangle());
    }
}
