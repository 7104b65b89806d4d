package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.data.DataNode;
import dev.pcg.io.DataFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StreamCommandTest {
    private static final String GRID =
            "{\"generator\": \"grid\", \"seed\": 1, \"params\": {\"width\": 4, \"height\": 4}";

    @TempDir
    Path folder;

    @Test
    void eachLineGetsWhatTheCommandWouldPrint() {
        String item = Run.of(folder, "item --seeds 5..5").result();
        String grid =
                Run.of(folder, "grid --width 4 --height 4 --seed 1 --nth 3..3").result();
        String input = "\uFEFF" + GRID + ", \"nth\": 3}\r\n\r\n  \n" + item + grid.strip();
        assertEquals(grid + item + grid, Run.fed(input, folder, "stream").result());
    }

    @Test
    void aLineIsAnsweredBeforeTheNextIsAskedFor() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<Long> answersAtEachRead = new ArrayList<>();
        InputStream script = new ByteArrayInputStream((GRID + "}\n").getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] bytes, int offset, int length) {
                answersAtEachRead.add(out.toString(UTF_8).lines().count());
                if (answersAtEachRead.size() <= 3) {
                    reset();
                }
                return super.read(bytes, offset, length);
            }
        };
        Run.of(List.of("stream"), script, out, false).result();
        assertEquals(List.of(0L, 1L, 2L, 3L), answersAtEachRead);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"generator\": \"grd\"}|request 2, generator: unknown generator 'grd'",
                "{\"generator\": \"grid\", \"params\": {\"width\": -1}}|request 2, width: ",
                "{\"generator\": \"grid\", \"nth\": -1}|request 2, nth: a sequence starts at 0",
                "{\"generator\": \"item\", \"files\": [\"a.glb\"]}|cannot write",
                "{\"generator\": \"item\", \"files\": [\"a/../../a.json\"]}|leads out of the folder",
                "{\"generator\": \"item\", \"files\": [\"~/a.json\"]}|leads out of the folder",
                "{\"generator\": \"grid\"|ends too soon",
                "nonsense, and more of it|not valid JSON",
                "[1]|expected an object"
            })
    void aWrongLineGetsAnErrorAndTheStreamGoesOn(String line, String message) throws IOException {
        String wrong = line.replace("~", folder.toString().replace('\\', '/'));
        Run run = Run.fed(GRID + "}\n" + wrong + "\n" + GRID + "}\n", folder, "stream --folder ~/out");
        List<String> answers = run.out().lines().toList();
        assertEquals(List.of(2, 3, answers.get(0)), List.of(run.status(), answers.size(), answers.get(2)));
        assertTrue(parse(answers.get(1)).required("error").text().contains(message), answers.get(1));
        assertEquals(List.of(), Run.filesIn(folder));
    }

    @Test
    void filesGoIntoTheAnswerOrIntoTheFolder() throws IOException {
        String request = GRID + ", \"files\": [\"a/{seed}.obj\", \"b.glb\"]}";
        DataNode sent = parse(Run.fed(request, folder, "stream --target godot").result());
        DataNode written = parse(
                Run.fed(request, folder, "stream --target godot --folder ~").result());
        assertEquals(List.of("a/1.mtl", "a/1.obj", "b.glb"), Run.filesIn(folder));
        assertEquals(sent.required("hash").text(), written.required("hash").text());
        assertEquals(
                folder.resolve("a/1.obj"),
                Path.of(written.required("files")
                        .items()
                        .get(0)
                        .required("name")
                        .text()));
        assertEquals(3, sent.required("files").items().size());
        for (DataNode file : sent.required("files").items()) {
            assertArrayEquals(
                    Files.readAllBytes(folder.resolve(file.required("name").text())),
                    Base64.getDecoder().decode(file.required("base64").text()));
        }
    }

    private static DataNode parse(String line) {
        return DataFiles.readJson(new ByteArrayInputStream(line.getBytes(UTF_8)), "answer");
    }
}
