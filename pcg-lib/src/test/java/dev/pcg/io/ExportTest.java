package dev.pcg.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.Recipes;
import dev.pcg.data.BadInputException;
import dev.pcg.level.Level;
import dev.pcg.level.grid.Grid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportTest {
    @TempDir
    Path folder;

    @Test
    void aFailureLeavesOldFilesAndNoNewOnes() throws IOException {
        Path old = Files.writeString(folder.resolve("a.json"), "old");
        Path inTheWay = Files.createDirectory(folder.resolve("c.txt"));
        Level level = Grid.recipe(1).generate();
        assertThrows(BadInputException.class, () -> Export.write(level, old, folder.resolve("b.obj"), inTheWay));
        assertEquals(Set.of("a.json", "c.txt"), Set.of(folder.toFile().list()));
        assertEquals("old", Files.readString(old));
    }

    @Test
    void missingFoldersAreMade() {
        Export.write(Grid.recipe(1).generate(), folder.resolve("a/b/c.txt"));
        assertTrue(Files.isRegularFile(folder.resolve("a/b/c.txt")));
    }

    @Test
    void filesInMemoryTakeNoNoticeOfThoseOnTheDisk() throws IOException {
        Path own = Files.writeString(folder.resolve("a.mtl"), "mine");
        Map<Path, byte[]> files = new Export(Grid.recipe(1).generate(), Listener.NONE)
                .inMemory(Formats.load(), List.of(folder.resolve("a.obj")));
        assertEquals(Set.of(folder.resolve("a.obj"), own), files.keySet());
        assertEquals(List.of("a.mtl"), List.of(folder.toFile().list()));
        assertEquals("mine", Files.readString(own));
    }

    @Test
    void cancellingWhileWritingLeavesNothing() {
        Listener secondThoughts = new Listener() {
            @Override
            public boolean cancelled() {
                return folder.toFile().list().length > 1;
            }
        };
        Export export = new Export(Grid.recipe(1).generate(), secondThoughts);
        assertThrows(CancellationException.class, () -> export.write(Formats.load(), List.of(folder.resolve("a.obj"))));
        assertEquals(0, folder.toFile().list().length);
    }

    @Test
    @org.junit.jupiter.api.condition.DisabledOnOs(org.junit.jupiter.api.condition.OS.WINDOWS)
    void replacingAFileKeepsItsLinkAndPermissions() throws IOException {
        Path real = Files.setPosixFilePermissions(
                Files.createFile(folder.resolve("real")), PosixFilePermissions.fromString("rw-------"));
        Export.write(Grid.recipe(1).generate(), Files.createSymbolicLink(folder.resolve("link.json"), real));
        assertTrue(Files.size(real) > 0 && Files.isSymbolicLink(folder.resolve("link.json")));
        assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(real)));
    }

    @Test
    void aGridAsText() throws IOException {
        Export.write(
                Recipes.typed(Grid.recipe(1), "width=5 height=1 keys=1 exit=east")
                        .generate(),
                folder.resolve("a.txt"));
        List<String> lines = Files.readAllLines(folder.resolve("a.txt"));
        assertEquals(List.of("#".repeat(11), "#".repeat(11)), List.of(lines.get(0), lines.get(2)));
        assertTrue(lines.get(1).matches("#@\\+ *r *R *\\+?>#"), lines.get(1));
    }
}
