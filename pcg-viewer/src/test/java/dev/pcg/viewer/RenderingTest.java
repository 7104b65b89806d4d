package dev.pcg.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Catalog;
import dev.pcg.Generator;
import dev.pcg.Listener;
import dev.pcg.cli.window.Viewer;
import dev.pcg.data.BadInputException;
import dev.pcg.gl.Box;
import dev.pcg.gl.GpuMesh;
import dev.pcg.gl.Graphics;
import dev.pcg.gl.Lines;
import dev.pcg.gl.Shader;
import dev.pcg.gl.Shaders;
import dev.pcg.gl.Window;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import dev.pcg.mesh.Translucency;
import dev.pcg.scene.Light;
import dev.pcg.scene.Owner;
import dev.pcg.scene.PlacedLight;
import dev.pcg.space.Satellite;
import dev.pcg.space.StarSystems;
import dev.pcg.viewer.camera.Standpoint;
import dev.pcg.viewer.draft.Draft;
import dev.pcg.viewer.mesh.LitData;
import dev.pcg.viewer.mesh.MeshData;
import dev.pcg.viewer.scene.PreparedScene;
import dev.pcg.viewer.space.SpaceTrace;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL33C;

/** Draws with no display. */
class RenderingTest {
    private static final int SHOT = 710;

    @TempDir
    Path folder;

    static Stream<String> generators() {
        return Catalog.load().generators().stream().map(Generator::id);
    }

    @ParameterizedTest
    @MethodSource("generators")
    void everyGeneratorHasAScreenshotWithNoErrors(String id) throws IOException {
        assertTrue(coverage(shoot(id, Viewer.Style.WIREFRAME, "seed=1")) > 0.02);
    }

    @Test
    void aScreenshotIsAsLargeAsAskedWhateverTheDesktop() throws IOException {
        Viewer.Request request = Requests.of("item", Viewer.Style.SMOOTH, null, "seed=1");
        try (Window window = Graphics.headless(8192, 400);
                App app = new App(window, request, Draft.of(request))) {
            // A desktop cuts the hidden window down like this.
            GLFW.glfwSetWindowSize(GLFW.glfwGetCurrentContext(), 500, 300);
            app.showNow(PreparedScene.build(Draft.of(request), false, Listener.NONE));
            BufferedImage picture = app.screenshot();
            assertEquals(List.of(8192, 400), List.of(picture.getWidth(), picture.getHeight()));
        }
    }

    @Test
    void eachStyleLooksDifferent() throws IOException {
        Set<Integer> looks = new HashSet<>();
        for (Viewer.Style style : Viewer.Style.values()) {
            assertTrue(looks.add(Arrays.hashCode(shoot("asteroid", style, "seed=1", "resolution=6"))), style.name());
        }
    }

    @Test
    void theLitStyleDrawsEachMapAndTheLights() throws IOException {
        Material grey = Material.matte("grey", 0x808080);
        Viewer.Request request = Requests.of("crystal", Viewer.Style.LIT, null, "seed=1");
        try (Window window = Graphics.headless(800, 400);
                App app = new App(window, request, Draft.of(request))) {
            Color bare = litFloor(app, grey, null);
            Color red = litFloor(app, grey.withMaps(new TextureMaps(flat(0xFF0000), null, null, null)), null);
            assertTrue(red.getRed() > bare.getRed() && red.getGreen() < bare.getGreen() / 2, red.toString());
            Color glowing = litFloor(app, grey.withMaps(new TextureMaps(null, null, null, flat(0x0000FF))), null);
            assertTrue(glowing.getBlue() > bare.getBlue() + 60, glowing.toString());
            Color occluded = litFloor(app, grey.withMaps(new TextureMaps(null, null, flat(0x00D900), null)), null);
            assertTrue(occluded.getGreen() < bare.getGreen() - 5, occluded.toString());
            Color clear = litFloor(app, grey.withTranslucency(new Translucency(0.2f, 0, 1.5f, 0, 1)), null);
            assertTrue(clear.getGreen() < bare.getGreen() / 2, clear.toString());

            // The lamp stands toward the top of the image, which is where a normal with much green leans.
            Vector3f lamp = new Vector3f(0, 1, -2);
            int[] gains = IntStream.of(0x80E0D0, 0x8080FF, 0x8020D0)
                    .mapToObj(normal -> grey.withMaps(new TextureMaps(null, flat(normal), null, null)))
                    .mapToInt(leaning -> litFloor(app, leaning, lamp).getGreen()
                            - litFloor(app, leaning, null).getGreen())
                    .toArray();
            assertTrue(gains[0] > gains[1] && gains[1] > 10 && gains[2] == 0, Arrays.toString(gains));
            assertEquals(List.of(), window.takeErrors());
        }
    }

    private static Texture flat(int rgb) {
        return new Texture("flat", 1, 1, Texture.Wrap.REPEAT, () -> new int[] {0xFF000000 | rgb});
    }

    /** The middle of a square floor, under a green lamp if there is one. */
    private static Color litFloor(App app, Material material, Vector3f lamp) {
        MeshBuilder builder = new MeshBuilder().part("floor", material);
        for (int[] corner : new int[][] {{-1, -1}, {-1, 1}, {1, 1}, {1, -1}}) {
            builder.vertex(new Vector3f(corner[0], 0, corner[1]), new Vector3f(0, 1, 0), corner[0], corner[1]);
        }
        Mesh floor = builder.quad(0, 1, 2, 3).build();
        List<PlacedLight> lights = lamp == null
                ? List.of()
                : List.of(new PlacedLight(new Light(0x00FF00, 30, 20), lamp, new Owner(0, "floor")));
        app.bench().options().grid = false;
        app.showNow(new PreparedScene(
                app.bench().session().draft(),
                null,
                MeshData.of(floor, Listener.NONE),
                new LitData(floor, lights, false, Listener.NONE),
                null,
                List.of(),
                new Lines(),
                List.of(),
                List.of(),
                List.of(),
                List.of()));
        Box view = app.screen().layOut().view();
        return new Color(app.screenshot().getRGB((int) view.middleX(), (int) view.middleY()));
    }

    @Test
    void choosingTheLitStyleMakesWhatItNeeds() throws IOException {
        Viewer.Request request = Requests.of("crystal", Viewer.Style.WIREFRAME, null, "seed=1");
        try (Window window = Graphics.headless(600, 400);
                App app = new App(window, request, Draft.of(request))) {
            app.showNow(PreparedScene.build(Draft.of(request), false, Listener.NONE));
            assertFalse(app.isBusy());
            app.bench().options().style = Viewer.Style.LIT;
            app.draw(0);
            while (app.isBusy()) {
                window.awaitEvents(0.05);
                app.bench().session().worker().collect();
            }
            assertTrue(app.bench().session().scene().map(PreparedScene::lit).isPresent());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tunnels", "grid", "dungeon", "cave"})
    void everyRoomHasAPlaceToStandWithAViewAhead(String id) {
        Level level = (Level) Draft.of(Requests.of(id, null, null, "seed=1", "rooms=5"))
                .recipe()
                .recipe()
                .generate();
        for (Room room : level.rooms()) {
            Standpoint place = Standpoint.in(level, Standpoint.find(level, "" + room.id()));
            assertFalse(level.isWall(place.eye()));
            assertEquals(room, level.roomAt(place.eye()).orElseThrow());
            assertTrue(level.raycast(place.eye(), place.ahead(), 2).isEmpty());
        }
        assertTrue(message(() -> Standpoint.find(level, "exot")).contains("did you mean 'exit'?"));
    }

    @Test
    void backFacesAndOpenEdgesStandOut() throws IOException {
        Path sheet = Files.writeString(folder.resolve("a.obj"), "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
        List<Color> colours = IntStream.of(shoot(sheet.toString(), Viewer.Style.FAULTS))
                .distinct()
                .mapToObj(Color::new)
                .toList();
        assertTrue(colours.stream().anyMatch(colour -> colour.getRed() > 150 && colour.getGreen() < 80), "no red face");
        assertTrue(
                colours.stream()
                        .anyMatch(colour -> colour.getRed() > 200 && colour.getGreen() > 170 && colour.getBlue() < 80),
                "no yellow edge");
    }

    @ParameterizedTest
    @CsvSource({
        "'', WIREFRAME, 00FF00",
        "l 1 2 3, WIREFRAME, 00FF00",
        "f 1 2 3;f 1 2 4, FAULTS, 1AE6FF",
        "f 1 2 3;f 2 1 4;f 1 2 4, FAULTS, FF33FF"
    })
    void pointsLinesAndFaultyEdgesAreDrawnInTheirColours(String elements, Viewer.Style style, String colour)
            throws IOException {
        String corners = "v 0 0 0 0 1 0;v 1 0 0 0 1 0;v 0 1 0 0 1 0;v 0 0 1 0 1 0;";
        Path file = Files.writeString(folder.resolve("a.obj"), (corners + elements).replace(';', '\n'));
        Color wanted = Color.decode("#" + colour);
        assertTrue(IntStream.of(shoot(file.toString(), style))
                .mapToObj(Color::new)
                .anyMatch(seen -> Math.abs(seen.getRed() - wanted.getRed())
                                + Math.abs(seen.getGreen() - wanted.getGreen())
                                + Math.abs(seen.getBlue() - wanted.getBlue())
                        < 40));
    }

    /** The count is exact, so a few rounds show a leak of one object in each. The sweep makes 500. */
    @Test
    void regeneratingLeaksNothing() throws IOException {
        int last = Integer.getInteger("sweep.seeds", 0) >= 500 ? 504 : 24;
        Viewer.Request request = Requests.of("tunnels", Viewer.Style.WIREFRAME, null, "preset=classic");
        List<Draft> kinds = Stream.of(
                        request,
                        Requests.of("crystal", null, null),
                        Requests.of("item", null, null),
                        Requests.of("ship", null, null))
                .map(Draft::of)
                .toList();
        try (Window window = Graphics.headless(600, 400);
                App app = new App(window, request, kinds.get(0))) {
            long early = 0;
            for (int i = 0; i <= last; i++) {
                app.showNow(
                        PreparedScene.build(kinds.get(i % 4).with("seed", "" + i), i % 8 == 4, true, Listener.NONE));
                early = i == 8 ? liveObjects() : early;
            }
            assertEquals(early, liveObjects());
            assertEquals(List.of(), window.takeErrors());
            GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, GL33C.glGenBuffers());
            assertEquals(early + 1, liveObjects(), "the count would miss a leak");
        }
    }

    @Test
    void leavingSpaceLeaksNothing() throws IOException {
        Viewer.Request request = Requests.of("system", Viewer.Style.WIREFRAME, null, "asteroids=10");
        try (Window window = Graphics.headless(700, 400);
                App app = new App(window, request, Draft.of(request))) {
            long[] counts = new long[3];
            for (int i = 0; i < counts.length; i++) {
                app.showNow(PreparedScene.build(Draft.of(request).with("seed", "" + i), false, Listener.NONE));
                app.space().jumpTo(SpaceTrace.focus(app.space()) + " I");
                app.space().finishModels();
                app.draw(0);
                app.showNow(
                        PreparedScene.build(Draft.of(Requests.of("item", null, null, "seed=1")), false, Listener.NONE));
                counts[i] = liveObjects();
            }
            assertEquals(counts[1], counts[2]);
        }
    }

    @Test
    @Tag("slow")
    void aMoonLooksTheSameWhereverItsGalaxyPutsIt() throws IOException {
        String moon = StarSystems.recipe(4)
                .generate()
                .satellites(Satellite.Kind.MOON)
                .get(0)
                .name();
        int[] inOne = shoot("galaxy", Viewer.Style.SMOOTH, "seed=4", "systems=1", "focus=" + moon);
        int[] inAnother =
                shoot("galaxy", Viewer.Style.SMOOTH, "seed=4", "systems=1000", "shapes=ring", "focus=" + moon);
        int differing = 0;
        for (int y = 225; y < 490; y++) {
            for (int x = 225; x < 480; x++) {
                differing += Math.abs((inOne[SHOT * y + x] & 255) - (inAnother[SHOT * y + x] & 255)) > 2 ? 1 : 0;
            }
        }
        assertTrue(coverage(inOne) > 0.1 && differing < 20, differing + " pixels differ");
    }

    @Test
    void anUnknownFocusIsBadInput() {
        String message = assertThrows(
                        BadInputException.class, () -> shoot("system", Viewer.Style.SMOOTH, "seed=1", "focus=Nowhere"))
                .getMessage();
        assertTrue(message.startsWith("--focus: unknown star or body 'Nowhere'"), message);
    }

    @Test
    void mismatchesWithAShaderAreExplained() {
        try (Window window = Graphics.headless(400, 400);
                Shaders shaders = new Shaders();
                GpuMesh mesh =
                        new GpuMesh().attribute("position", 2, new float[6]).indices("faces", new int[3])) {
            Shader surface = shaders.get("viewer/surface");
            assertEquals(
                    "the shader viewer/surface needs vec4 colour, but the mesh has only position",
                    message(() -> mesh.drawTriangles(surface, "faces")));
            mesh.colours("colour", new int[3]).attribute("normal", 3, new float[9]);
            assertEquals(
                    "the shader viewer/surface needs vec3 position, but the mesh has 2 numbers for it",
                    message(() -> mesh.drawTriangles(surface, "faces")));
            assertEquals(
                    "the shader viewer/surface: light has the type vec3, not mat4",
                    message(() -> surface.matrix("light")));
            assertEquals(
                    "the shader viewer/surface: unknown uniform 'lihgt'; did you mean 'light'?",
                    message(() -> surface.vector3("lihgt")));
            assertEquals(List.of(), window.takeErrors());
            GL33C.glEnable(-1);
            assertFalse(window.takeErrors().isEmpty(), "an error would go unnoticed");
        }
    }

    /** The pixels between the panels and below the toolbar. */
    private int[] shoot(String subject, Viewer.Style style, String... settings) throws IOException {
        Graphics.headless(400, 400).close();
        new DesktopViewer().show(Requests.of(subject, style, folder.resolve("shot.png"), settings));
        return ImageIO.read(folder.resolve("shot.png").toFile()).getRGB(340, 60, SHOT, SHOT, null, 0, SHOT);
    }

    /** The share that is brighter than the ground's grid. */
    private static double coverage(int[] pixels) {
        return (double) IntStream.of(pixels).filter(pixel -> (pixel & 255) > 70).count() / pixels.length;
    }

    private static long liveObjects() {
        return Stream.<IntPredicate>of(
                        GL33C::glIsBuffer, GL33C::glIsVertexArray, GL33C::glIsTexture, GL33C::glIsRenderbuffer)
                .mapToLong(isLive ->
                        IntStream.rangeClosed(1, 30_000).filter(isLive).count())
                .sum();
    }

    private static String message(Runnable mistake) {
        return assertThrows(IllegalArgumentException.class, mistake::run).getMessage();
    }
}
