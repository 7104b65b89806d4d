package dev.pcg.level.cave;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Recipe;
import dev.pcg.Recipes;
import dev.pcg.data.BadInputException;
import dev.pcg.level.Connection;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.Level;
import dev.pcg.level.LinkKind;
import dev.pcg.level.RayHit;
import dev.pcg.level.Room;
import dev.pcg.level.Section;
import dev.pcg.level.cave.chamber.Chamber;
import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.chamber.Landmark;
import dev.pcg.level.check.LevelCheck;
import dev.pcg.level.plan.FloorShape;
import dev.pcg.level.plan.Link;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanBuilder;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.theme.Theme;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.TriangleTree;
import dev.pcg.param.IntRange;
import dev.pcg.param.ParamException;
import dev.pcg.random.Rng;
import java.lang.reflect.Proxy;
import java.nio.FloatBuffer;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class CaveTest {
    private static final CaveLevel CAVE =
            Cave.recipe(3).with(Cave.ROOMS, 5).with(Cave.LOOPS, 0).generate();

    @Test
    void lightsAndPropsAreTheSameWhicheverIsAskedForFirst() {
        Recipe<CaveLevel> recipe = Recipes.typed(Cave.recipe(3), "rooms=2 chamber-size=10 tunnel-length=10 voxel=1");
        CaveLevel lit = recipe.generate();
        CaveLevel meshed = recipe.generate();
        assertFalse(lit.lights().isEmpty());
        assertEquals(meshed.mesh().positions(), lit.mesh().positions());
        assertEquals(lit.lights(), meshed.lights());
    }

    @Test
    void aThemeChangesNoContent() {
        for (String theme : List.of("plain", "station")) {
            assertEquals(
                    CAVE.hash(),
                    CAVE.recipe()
                            .with(Cave.THEME, Theme.named(theme))
                            .generate()
                            .hash());
        }
    }

    @Test
    void theResolutionChangesNoLayout() {
        CaveLevel coarse = CAVE.recipe().with(Cave.VOXEL, 1.0).generate();
        assertEquals(CAVE.route(), coarse.route());
        assertEquals(CAVE.doors(), coarse.doors());
        assertEquals(CAVE.chambers(), coarse.chambers());
    }

    @Test
    void sectionsMeshAloneInAnyOrder() {
        CaveLevel fresh = CAVE.recipe().generate();
        for (int id = CAVE.sections().size() - 1; id >= 0; id -= 3) {
            Section section = CAVE.sections().get(id);
            Mesh mesh = fresh.mesh(section);
            assertEquals(CAVE.mesh(section).positions(), mesh.positions());
            assertEquals(CAVE.lights(section), fresh.lights(section));
            assertTrue(section.bounds()
                    .contains(CAVE.rock(section)
                            .mesh("rock", mesh.materials().get(0))
                            .bounds()
                            .min()));
        }
    }

    @Test
    void sectionsMeetAndKeepTheClearanceAtAnotherResolution() {
        CaveLevel small =
                Cave.recipe(2).with(Cave.ROOMS, 2).with(Cave.CHAMBER_SIZE, 12).generate();
        for (float voxel : new float[] {0.37f, 1}) {
            List<Mesh> meshes = small.sections().stream()
                    .map(section -> small.mesh(section, voxel))
                    .toList();
            Level other = (Level) Proxy.newProxyInstance(
                    Level.class.getClassLoader(),
                    new Class<?>[] {Level.class},
                    (proxy, method, args) -> method.getName().equals("mesh")
                            ? meshes.get(((Section) args[0]).id())
                            : method.invoke(small, args));
            assertEquals(List.of(), LevelCheck.of(other).faultsAlong(small.route()));
        }
        assertThrows(BadInputException.class, () -> small.mesh(small.sections().get(0), 1.5f));
    }

    @Test
    void neighboursDifferInKindAndLandmark() {
        Recipes.forSeeds(Cave.recipe(1).with(Cave.ROOMS, 30), 3, cave -> {
            List<Chamber> chambers = cave.chambers();
            assertEquals(9, chambers.stream().map(Chamber::kind).distinct().count());
            for (Connection way : cave.connections()) {
                assertNotEquals(
                        chambers.get(way.from()).kind(), chambers.get(way.to()).kind());
                assertNotEquals(
                        chambers.get(way.from()).landmark(),
                        chambers.get(way.to()).landmark());
            }
        });
    }

    @Test
    void trailsLeaveALandmarkStandingInTheSmallestChambers() {
        Recipe<CaveLevel> recipe =
                Recipes.typed(Cave.recipe(1), "rooms=3 chamber-size=10 chambers=terraces,shaft,dome landmarks=column");
        Recipes.forSeeds(recipe, 4, cave -> {
            for (Chamber chamber : cave.chambers()) {
                for (float up = 0; up < 5; up += 0.5f) {
                    assertTrue(cave.isWall(new Vector3f(chamber.landmarkPosition()).add(0, up, 0)), chamber::toString);
                }
            }
        });
    }

    @Test
    void aPlanChoosesItsChambersHeightsAndSpawns() {
        Plan plan = Plan.builder()
                .room(PlanRoom.of("vault").withRole("exit").withFloor(2).withShape(FloorShape.RECTANGLE))
                .room(PlanRoom.of("gate").withRole("entrance").withHolds("skull", "moon"))
                .room(PlanRoom.of("well")
                        .withSize(IntRange.of(3))
                        .withSpawns(Collections.nCopies(40, "chest").toArray(String[]::new))
                        .withProperties(
                                CustomProperties.NONE.with("chamber", "shaft").with("landmark", "grove")))
                .link(Link.of("gate", "well").withKey("skull"))
                .link(Link.of("well", "vault").withKey("moon"))
                .link(Link.of("vault", "gate").withKind(LinkKind.ONE_WAY))
                .build();
        for (Travel travel : Travel.values()) {
            CaveLevel cave = Cave.recipe(1)
                    .with(Cave.PLAN, plan)
                    .with(Cave.TRAVEL, travel)
                    .with(Cave.FLOOR_HEIGHT, 4.0)
                    .generate();
            CaveChecker.check(cave);
            assertEquals(
                    List.of("gate", "vault", "well"),
                    cave.rooms().stream().map(Room::name).toList());
            List<Chamber> chambers = cave.chambers();
            assertEquals(ChamberKind.HALL, chambers.get(1).kind());
            assertEquals(ChamberKind.SHAFT, chambers.get(2).kind());
            assertEquals(Landmark.GROVE, chambers.get(2).landmark());
            assertEquals(8, chambers.get(1).floor() - chambers.get(0).floor(), 1.3);
        }
    }

    @Test
    void linksMayCross() {
        PlanBuilder plan = Plan.builder();
        for (int room = 0; room < 5; room++) {
            plan.room(PlanRoom.of("r" + room).withRole(room == 0 ? "entrance" : room == 1 ? "exit" : null));
            for (int other = 0; other < room; other++) {
                plan.link(Link.of("r" + other, "r" + room).withKind(LinkKind.OPEN));
            }
        }
        CaveChecker.check(Cave.recipe(1)
                .with(Cave.PLAN, plan.build())
                .with(Cave.THEME, Theme.PLAIN)
                .generate());
    }

    @Test
    void badChoicesAreNamed() {
        Plan plan = Plan.parse("combat, boss").toBuilder()
                .change("boss", room -> room.withProperties(CustomProperties.NONE.with("chamber", "dom")))
                .build();
        String message = assertThrows(ParamException.class, Cave.recipe(1).with(Cave.PLAN, plan)::check)
                .getMessage();
        assertTrue(message.contains("the chamber of 'boss'") && message.contains("dome"), message);
        assertThrows(ParamException.class, Cave.recipe(1).preset("grotto").with(Cave.CLEARANCE, 2.0)::check);
        assertThrows(
                ParamException.class, Cave.recipe(1).with(Cave.ROOMS, 1000).with(Cave.VOXEL, 0.2)::checkMeshBudget);
    }

    @Test
    void queriesAgreeWithTheTriangles() {
        TriangleTree all = TriangleTree.of(
                CAVE.recipe().with(Cave.THEME, Theme.PLAIN).generate().mesh());
        Rng rng = new Rng(1);
        for (int i = 0; i < 400; i++) {
            Vector3fc from = rng.pick(CAVE.route());
            Vector3d way = rng.unitVector();
            Vector3f direction = new Vector3f().set(way);
            RayHit hit = CAVE.raycast(from, direction, Float.POSITIVE_INFINITY).orElseThrow();
            assertEquals(all.raycast(new Vector3d(from), way, 1e3).orElseThrow().distance(), hit.distance(), 1e-3);
            assertTrue(hit.normal().dot(direction) < 0);
            assertFalse(CAVE.isWall(new Vector3f(hit.point()).fma(0.005f, hit.normal())));
            assertTrue(CAVE.isWall(new Vector3f(hit.point()).fma(-0.005f, hit.normal())));
            assertEquals(
                    0,
                    CAVE.field()
                            .at(hit.point().x(), hit.point().y(), hit.point().z()),
                    0.9);
            assertEquals(
                    all.nearest(new Vector3d(from), 1e3).orElseThrow().distance(),
                    CAVE.volume().distanceToRock(from, 1e3f),
                    1e-4);
            RayHit ball = CAVE.volume().sweep(from, direction, 0.8f, 1e3f).orElseThrow();
            assertEquals(
                    0.8, CAVE.volume().distanceToRock(new Vector3f(from).fma(ball.distance(), direction), 2), 1e-3);
        }
        assertEquals(0, CAVE.volume().distanceToRock(CAVE.bounds().min(), 5));
    }

    @Test
    void pathsJoinOpenPointsAndRespectLocks() {
        Vector3fc start = CAVE.route().get(0);
        Vector3fc end = CAVE.route().get(CAVE.route().size() - 1);
        assertEquals(Optional.empty(), CAVE.path(start, end, Set.of()));
        Rng rng = new Rng(2);
        for (int tried = 0; tried < 60; ) {
            Bounds room = rng.pick(CAVE.rooms()).bounds();
            Vector3f point = new Vector3f()
                    .set(rng.nextDouble(), rng.nextDouble(), rng.nextDouble())
                    .mul(room.size())
                    .add(room.min());
            if (!CAVE.isWall(point)) {
                tried++;
                List<Vector3fc> path = CAVE.path(start, point).orElseThrow();
                for (int i = 1; i < path.size(); i++) {
                    Vector3f way = new Vector3f(path.get(i)).sub(path.get(i - 1));
                    assertEquals(Optional.empty(), CAVE.raycast(path.get(i - 1), way, way.length()));
                }
            }
        }
    }

    @Test
    void boxesLineTheWallsAndLeaveTheRouteFree() {
        List<Bounds> boxes = CAVE.collisionBoxes(CAVE.sections().get(0));
        FloatBuffer points = CAVE.rock(CAVE.sections().get(0)).positions();
        for (int at = 0; at < points.limit(); at += 90) {
            Vector3f point = new Vector3f(points.get(at), points.get(at + 1), points.get(at + 2));
            assertTrue(gap(point, boxes) < 0.75);
        }
        CAVE.route().forEach(point -> assertTrue(gap(point, boxes) >= CAVE.clearance()));
    }

    @Test
    void texturesAreEvenAndHardlyStretched() {
        Mesh mesh = CAVE.mesh(CAVE.sections().get(1));
        Mesh.Part rock = mesh.parts().get(0);
        float repeat =
                CAVE.recipe().get(Cave.THEME).palette(CAVE.recipe().seed()).repeat("rock");
        double sum = 0;
        for (int triangle = 0; triangle < rock.triangleCount(); triangle++) {
            Vector3f[] places = new Vector3f[3];
            Vector3f[] uvs = new Vector3f[3];
            for (int corner = 0; corner < 3; corner++) {
                int vertex = mesh.indices().get(3 * triangle + corner);
                places[corner] = new Vector3f(
                        mesh.positions().get(3 * vertex),
                        mesh.positions().get(3 * vertex + 1),
                        mesh.positions().get(3 * vertex + 2));
                uvs[corner] =
                        new Vector3f(mesh.uvs().get(2 * vertex), mesh.uvs().get(2 * vertex + 1), 0).mul(repeat);
            }
            double stretch = area(places) / area(uvs);
            assertTrue(stretch > 0.99 && stretch < 1.62, "stretched by " + stretch);
            sum += stretch;
        }
        assertTrue(sum / rock.triangleCount() < 1.2);
    }

    @Test
    void everySectionIsLitFromTheOpen() {
        for (Section section : CAVE.sections()) {
            assertFalse(CAVE.lights(section).isEmpty(), section.name());
            CAVE.lights(section).forEach(light -> assertFalse(CAVE.isWall(light.position())));
        }
    }

    private static double area(Vector3f[] corners) {
        return new Vector3f(corners[1])
                .sub(corners[0])
                .cross(new Vector3f(corners[2]).sub(corners[0]))
                .length();
    }

    private static double gap(Vector3fc point, List<Bounds> boxes) {
        return boxes.stream()
                .mapToDouble(
                        box -> new Vector3f(point).max(box.min()).min(box.max()).distance(point))
                .min()
                .orElseThrow();
    }
}
