package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Files that are sound as far as they go, but would take a careless reader hours or gigabytes. The heap is 256 MB. */
@Tag("slow")
@Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SwollenFilesTest {
    private static final String MAP = "<map width=\"4\" height=\"4\" tilewidth=\"8\" tileheight=\"8\">";
    private static final String TILESET = "<tileset tilewidth=\"8\" tileheight=\"8\" tilecount=\"9\">";
    private static final String READ_MAP = "dungeon --map ~/a.tmx";
    /** Tests that write and read a hundred megabytes run only then. */
    private static final String A_SWEEP = "[0-9]{4,}";

    private static final String KILOBYTE = "0,".repeat(512);

    @TempDir
    Path folder;

    @Test
    void aTilesetThatIsNamedAgainAndAgain() throws IOException {
        write("a.tsx", TILESET, "<tile id=\"1\"/>", 100_000, "</tileset>");
        write("a.tmx", MAP, "<tileset firstgid=\"1\" source=\"a.tsx\"/>", 256, "</map>");
        refused(READ_MAP, "500000 elements");
    }

    @Test
    @EnabledIfSystemProperty(named = "sweep.seeds", matches = A_SWEEP)
    void aTilesetThatEveryTemplateOfAPlanNames() throws IOException {
        Samples.copy("tiled", folder);
        write(
                "cave.tsx",
                Files.readString(folder.resolve("cave.tsx")).replace("</tileset>", ""),
                " ".repeat(1024),
                16 << 10,
                "</tileset>");
        write("a.json", "{\"templates\": [", "{\"id\": \"a#\", \"file\": \"shrine.tmx\"},", 1000, "]}");
        refused("dungeon --templates ~/a.json", "all the maps of a plan");
    }

    @Test
    void anObjectTemplateThatIsCopiedAgainAndAgain() throws IOException {
        write(
                "a.tx",
                "<template><object><properties>",
                "<property name=\"a#\"/>",
                10_000,
                "</properties></object></template>");
        write("a.tmx", MAP + "<objectgroup>", "<object template=\"a.tx\"/>", 50_000, "</objectgroup></map>");
        refused(READ_MAP, "500000 elements");
    }

    @Test
    void chunksOnTopOfEachOther() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(new byte[4 << 20]);
        }
        String chunk = "<chunk x=\"0\" y=\"0\" width=\"1024\" height=\"1024\">"
                + Base64.getEncoder().encodeToString(packed.toByteArray()) + "</chunk>";
        write(
                "a.tmx",
                MAP + "<layer><data encoding=\"base64\" compression=\"zlib\">",
                chunk,
                1000,
                "</data></layer></map>");
        refused(READ_MAP, "on top of each other");
    }

    @Test
    @EnabledIfSystemProperty(named = "sweep.seeds", matches = A_SWEEP)
    void longTagsAndTextAndManyAttributes() throws IOException {
        write("a.tmx", "<map a=\"", KILOBYTE, 60 << 10, "\"/>");
        refused(READ_MAP, "a tag or a comment");
        write("a.tmx", MAP + "<layer><data encoding=\"csv\">", KILOBYTE, 63 << 10, "</data></layer></map>");
        refused(READ_MAP, "should have 16 tiles");
        write(
                "a.tmx",
                MAP + TILESET.replace(">", " firstgid=\"1\">"),
                "<tile id=\"#\" a=\"#\" b=\"#\"/>",
                249_000,
                "</tileset></map>");
        refused(READ_MAP, "a.tmx");
        write("a.tmx", MAP, "<a b=\"\" c=\"\" d=\"\" e=\"\" f=\"\" g=\"\" h=\"\"/>", 260_000, "</map>");
        refused(READ_MAP, "1750000 attributes");
    }

    @Test
    void aTextureThatAPieceUsesAgainAndAgain() throws IOException {
        Samples.copy("kits/keep", folder);
        Files.write(
                folder.resolve("a.png"),
                Arrays.copyOf(Files.readAllBytes(Path.of("../samples/tiled/cave.png")), 8 << 20));
        String used = "\"images\":[" + repeated("{\"uri\":\"a.png\"},", 20_000) + "],\"textures\":["
                + repeated("{\"source\":#},", 20_000) + "],\"materials\":[{"
                + repeated("\"a#Texture\":{\"index\":#},", 20_000) + "},{},{},{},{}],";
        Path wall = folder.resolve("wall.glb");
        Files.write(
                wall,
                Containers.withJsonOfGlb(
                        Files.readAllBytes(wall),
                        json -> ("{" + used
                                        + new String(json, UTF_8)
                                                .substring(1)
                                                .replaceAll("\"(images|textures|materials)\":", "\"unused$1\":"))
                                .getBytes(UTF_8)));
        refused("dungeon --kit ~/kit.json", "the textures of a piece");
    }

    private void refused(String command, String cause) {
        Run run = Run.of(folder, command);
        assertEquals(2, run.status(), run.err());
        assertTrue(run.err().contains(cause), run.err());
    }

    /** In what is repeated, {@code #} counts up. */
    private void write(String name, String start, String repeated, int times, String end) throws IOException {
        try (Writer out = Files.newBufferedWriter(folder.resolve(name))) {
            out.write(start);
            for (int i = 0; i < times; i++) {
                out.write(repeated.replace("#", "" + i));
            }
            out.write(end);
        }
    }

    private static String repeated(String text, int times) {
        return IntStream.range(0, times)
                .mapToObj(i -> text.replace("#", "" + i))
                .collect(Collectors.joining());
    }
}
