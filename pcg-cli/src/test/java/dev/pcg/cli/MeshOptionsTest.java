package dev.pcg.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshOptionsTest {
    private static final String MINE = "tunnels --seed 1 --rooms 3 ";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "--target Godot, OMI_physics_body",
        "--target unity, collider",
        "--target unreal, UBX_room_0_00",
        "--keep-parts, tunnel_0"
    })
    void aFlagAddsWhatThePlainFileLacks(String flag, String sign) throws IOException {
        Run.of(folder, MINE + "-o ~/plain.glb -o ~/mine.json").result();
        Run.of(folder, MINE + flag + " -o ~/a.glb").result();
        Run.of(folder, "populate ~/mine.json " + flag + " -o ~/b.glb").result();
        assertFalse(Files.readString(folder.resolve("plain.glb"), ISO_8859_1).contains(sign));
        assertTrue(Files.readString(folder.resolve("a.glb"), ISO_8859_1).contains(sign));
        assertTrue(Files.readString(folder.resolve("b.glb"), ISO_8859_1).contains(sign));
    }

    @ParameterizedTest
    @CsvSource({
        "--target unrael -o ~/a.glb, --target: unknown engine",
        "--target godot -o ~/a.obj, --target is for GLB files",
        "--solid-props -o ~/a.glb, --solid-props is for colliders",
        "--keep-parts -o ~/a.json, --keep-parts is for meshes"
    })
    void aFlagThatCannotWorkIsRefused(String flags, String message) {
        Run run = Run.of(folder, MINE + flags);
        assertEquals(2, run.status());
        assertTrue(run.err().contains(message), run.err());
    }
}
