package dev.pcg.bench;

import dev.pcg.Recipe;
import dev.pcg.level.Walker;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.nav.NavMesh;
import dev.pcg.level.theme.Theme;
import dev.pcg.mesh.Attribute;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.recast4j.recast.AreaModification;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.RecastBuilder;
import org.recast4j.recast.RecastBuilderConfig;
import org.recast4j.recast.RecastConfig;
import org.recast4j.recast.RecastConstants.PartitionType;
import org.recast4j.recast.geom.SimpleInputGeomProvider;

/** The navigation mesh of a dungeon of three floors: ours from its ready layout, and Recast's from its ready triangles. */
@State(Scope.Thread)
public class NavMeshBenchmark {
    private static final float CELL = 0.2f;
    // The rest are the settings of Recast's own demo.
    private static final int SMALLEST_REGION = 8;
    private static final int MERGED_REGION = 20;
    private static final float LONGEST_EDGE = 12;
    private static final float EDGE_ERROR = 1.3f;
    private static final float DETAIL_SPACING = 6;
    private static final float DETAIL_ERROR = 1;

    private final DungeonLevel level =
            Dungeon.recipe(1).preset("keep").with(Dungeon.THEME, Theme.PLAIN).generate();
    private final Recipe<DungeonLevel> laidOut = Dungeon.recipe(1).with(Dungeon.MAP, Optional.of(level.layout()));
    private final SimpleInputGeomProvider triangles = new SimpleInputGeomProvider(
            level.mesh().vertexArray(Attribute.POSITION), level.mesh().indexArray());

    @Benchmark
    @Work(value = "Navigation mesh, a dungeon of 3 floors", peer = "recast4j 1.5.6", goals = 50)
    public NavMesh ours() {
        return laidOut.generate().navMesh();
    }

    /** Monotone regions are Recast's fastest. */
    @Benchmark
    public PolyMesh peer() {
        Walker walker = level.walker().orElseThrow();
        RecastConfig config = new RecastConfig(
                PartitionType.MONOTONE,
                CELL,
                CELL,
                walker.height(),
                walker.radius(),
                walker.step(),
                walker.slope(),
                SMALLEST_REGION,
                MERGED_REGION,
                LONGEST_EDGE,
                EDGE_ERROR,
                NavMesh.MOST_CORNERS,
                DETAIL_SPACING,
                DETAIL_ERROR,
                new AreaModification(1));
        RecastBuilderConfig box =
                new RecastBuilderConfig(config, triangles.getMeshBoundsMin(), triangles.getMeshBoundsMax());
        return new RecastBuilder().build(triangles, box).getMesh();
    }
}
