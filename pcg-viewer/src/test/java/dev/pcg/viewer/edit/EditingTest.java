package dev.pcg.viewer.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.gl.Lines;
import dev.pcg.io.Export;
import dev.pcg.io.RecipeFile;
import dev.pcg.level.LinkKind;
import dev.pcg.level.cave.Cave;
import dev.pcg.level.cave.CaveLevel;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.dungeon.edit.Brush;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutRoom;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.random.Rng;
import dev.pcg.viewer.Requests;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.draft.Unfinished;
import dev.pcg.viewer.graph.Selection;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.session.Exports;
import dev.pcg.viewer.session.Session;
import dev.pcg.viewer.work.Worker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.joml.Vector3i;
import org.joml.Vector3ic;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The editor's changes, without a window. */
class EditingTest {
    private static final int SEEDS = Math.max(2, Integer.getInteger("sweep.seeds", 40) / 20);

    @TempDir
    Path folder;

    private final Selection selection = new Selection();
    private final Worker layouts = new Worker(() -> {});
    private final Worker checks = new Worker(() -> {});
    private Session session;
    private EditedLevel piece;
    private PlanChanges plan;
    private RoomChanges rooms;
    private Painting painting;

    @AfterEach
    void close() {
        layouts.close();
        checks.close();
        session.close();
    }

    @Test
    void anyChangesCanBeUndoneRedoneAndSaved() throws IOException {
        for (int seed = 0; seed < SEEDS; seed++) {
            open(seed % 4 == 3 ? "cave" : "dungeon", "seed=" + seed, "rooms=6", seed % 2 == 0 ? "keys=1" : "loops=1");
            Rng rng = Seed.of(seed).rng();
            List<String> states = new ArrayList<>(List.of(state()));
            for (int step = 0; step < 25; step++) {
                Draft before = session.draft();
                changeSomething(rng);
                session.endGesture();
                if (session.draft().equals(before)) {
                    assertEquals(states.get(states.size() - 1), state());
                } else {
                    states.add(state());
                }
                if (piece.trouble().isEmpty() && piece.level() instanceof DungeonLevel) {
                    Path file = folder.resolve("saved.json");
                    Files.write(
                            file,
                            Exports.recipeOf(
                                    session.latest().orElseThrow().content().recipe(), file));
                    assertEquals(
                            state(),
                            RecipeFile.read(file, new Dungeon())
                                    .recipe()
                                    .generate()
                                    .hash());
                }
            }
            for (int step = states.size() - 2; step >= 0; step--) {
                session.undo();
                assertEquals(states.get(step), state(), "seed " + seed);
            }
            assertFalse(session.canUndo() || session.hasUnsavedEdits());
            for (String state : states.subList(1, states.size())) {
                session.redo();
                assertEquals(state, state());
            }
        }
    }

    @Test
    void aHalfMadePlanIsBlamedKeptAndResumed() throws IOException {
        open("dungeon", "seed=1", "plan=combat, boss");
        String good = state();
        String lost = plan.addRoom("");
        assertEquals("The room 'room' cannot be reached: no links lead to it from the entrance.", state());
        assertEquals(
                List.of(lost, good),
                List.of(piece.trouble().orElseThrow().room(), piece.level().hash()));
        plan.changeLink(2, link -> link.withKind(LinkKind.ONE_WAY).between(link.to(), link.from()));
        plan.link("combat", lost);
        state();
        assertEquals(2, piece.trouble().orElseThrow().link());

        Path file = folder.resolve("a.unfinished.json");
        Files.write(file, Unfinished.bytesOf(session.draft().edits()));
        assertEquals(session.draft().edits(), Unfinished.read(file, new Dungeon()));
        plan.changeLink(2, link -> link.withKind(LinkKind.DOOR));
        assertEquals(5, layoutNow().rooms().size());
    }

    @Test
    void theLayoutComesBeforeTheSceneAndALockOutlastsRenamingAndSeeds() {
        open("dungeon", "seed=1", "plan=combat x2, boss");
        selection.selectRoom("combat");
        rooms.toggleLock();
        assertEquals(List.of("combat-1", "combat-2"), piece.locked());
        LayoutRoom before = layoutNow().room("combat-2");
        assertFalse(session.isSceneCurrent());
        plan.rename("combat", "fight");
        state();
        session.stepSeed(1);
        LayoutRoom after = layoutNow().room("fight-2");
        assertEquals(List.of(before.x(), before.y(), before.area()), List.of(after.x(), after.y(), after.area()));
        assertTrue(piece.hasSetEditsAside());
        Draft draft = session.draft();
        rooms.reroll();
        assertEquals(
                List.of(draft, "This room is locked; unlock it first."), List.of(session.draft(), session.message()));
    }

    @Test
    void faultyPaintIsShownOnItsTileAndCanBeErased() {
        open("dungeon", "seed=1", "plan=combat, exit");
        String good = state();
        List<Vector3ic> outside = List.of(new Vector3i(-4, -4, 0));
        painting.stroke(outside);
        state();
        assertEquals(outside.get(0), piece.trouble().orElseThrow().tile());
        assertEquals(1, piece.paint().size());
        painting.pick(null);
        painting.stroke(outside);
        assertEquals(good, state());
    }

    @Test
    void unsavedEditsAreNotLostWithoutAQuestion() {
        open("dungeon", "seed=1", "plan=combat, exit");
        plan.addRoom("combat");
        state();
        Draft edited = session.draft();
        List<UnaryOperator<Draft>> losses = List.of(
                old -> new Draft(new Cave(), null, Map.of()),
                old -> new Draft(old.generator(), Path.of("other.json"), Map.of()),
                old -> old.with("plan", "boss"),
                old -> old.restartedAs("zelda", "1"));
        for (UnaryOperator<Draft> loss : losses) {
            Optional<Session.Question> before = session.question();
            session.change(loss);
            assertEquals(edited, session.draft());
            assertNotEquals(before, session.question());
        }
        session.question().orElseThrow().goOn().run();
        assertEquals(4, layoutNow().rooms().size());
        assertEquals("zelda", session.draft().settings().get(Draft.PRESET));
    }

    private void changeSomething(Rng rng) {
        PlanSketch sketch = piece.plan().orElseThrow();
        String room = rng.pick(sketch.rooms()).id();
        int link = rng.below(Math.max(1, sketch.links().size()));
        selection.selectRoom(room);
        switch (piece.trouble().isPresent() && rng.chance(0.3) ? 0 : rng.between(1, 11)) {
            case 0 -> plan.startAfresh();
            case 1 -> plan.addRoom(room);
            case 2 -> plan.splitLink(link);
            case 3 -> plan.link(room, rng.pick(sketch.rooms()).id());
            case 4 -> plan.lockWithNewKey(link);
            case 5 -> plan.rename(room, sketch.freeId("hall"));
            case 6 -> rooms.toggleLock();
            case 7 -> rooms.reroll();
            case 8 -> rooms.move(rng.between(-3, 3), rng.between(-3, 3));
            case 9 -> session.stepSeed(1);
            case 10 -> session.change(old -> old.with("secrets", "0." + rng.below(10)));
            default -> {
                painting.pick(rng.chance(0.5) ? Brush.WALL : Brush.FLOOR);
                painting.stroke(List.of(new Vector3i(rng.below(20), rng.below(20), 0)));
            }
        }
    }

    /** The hash of a dungeon, where the chambers of a cave lie, or else why there is no level. */
    private String state() {
        piece.awaitLayout();
        return piece.trouble()
                .map(Trouble::message)
                .orElseGet(() -> piece.level() instanceof CaveLevel cave
                        ? cave.arrangement().chambers() + " " + cave.connections()
                        : piece.level().hash());
    }

    private Layout layoutNow() {
        piece.awaitLayout();
        assertEquals(Optional.empty(), piece.trouble());
        return ((DungeonLevel) piece.level()).layout();
    }

    private void open(String generator, String... settings) {
        Draft draft = Draft.of(Requests.of(generator, null, null, settings)).with("theme", "plain");
        Export export = new Export(draft.recipe().recipe().generate(), Listener.NONE);
        PreparedScene scene = new PreparedScene(
                draft, export, null, null, null, List.of(), new Lines(), List.of(), List.of(), List.of(), List.of());
        session = new Session(draft, () -> {}, made -> {});
        session.accept(scene);
        piece = new EditedLevel(session, scene, layouts, checks);
        plan = new PlanChanges(piece, selection, id -> {});
        rooms = new RoomChanges(piece, selection, session);
        painting = new Painting(piece);
    }
}
