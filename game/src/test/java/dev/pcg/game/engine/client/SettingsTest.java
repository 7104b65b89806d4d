package dev.pcg.game.engine.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.input.Control;
import dev.pcg.game.engine.render.gpu.Quality;
import dev.pcg.game.engine.store.UserFolder;
import dev.pcg.game.engine.variable.Switch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    private final List<String> remarks = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void changesAreKeptButOverridesAndDebuggingAreNot() {
        Settings settings = open();
        settings.override(Map.of("quality", "low"));
        settings.wireframe.set(Switch.ON);
        settings.volumes.music.nudge(-1);
        settings.bindings.bind(Action.RISE, Bindings.Place.FIRST, Control.named("key:r"));
        settings.save();
        Settings again = open();
        assertEquals(
                List.of("auto", "off", "0.55", "R"),
                List.of(
                        again.quality.text(),
                        again.wireframe.text(),
                        again.volumes.music.text(),
                        again.bindings.label(Action.RISE)));
        assertEquals(List.of(), remarks);
    }

    @Test
    void twoOpenGamesKeepEachOthersChanges() {
        Settings one = open();
        Settings other = open();
        one.brightness.set(2.0);
        one.shake.set(0.5);
        one.bindings.bind(Action.USE, Bindings.Place.PAD, Control.named("pad:y"));
        one.save();
        other.shake.set(0.25);
        other.bindings.replace(Action.USE, Control.named("key:r"), null);
        other.bindings.bind(Action.RISE, Bindings.Place.FIRST, Control.named("key:r"));
        other.save();
        one.quality.set(Quality.LOW);
        one.save();
        Settings again = open();
        assertEquals(
                List.of(2.0, 0.25, Quality.LOW, "R"),
                List.of(
                        again.brightness.get(),
                        again.shake.get(),
                        again.quality.get(),
                        again.bindings.label(Action.RISE)));
        assertEquals(
                List.of("mouse:right", "pad:y"),
                again.bindings.of(Action.USE).stream().map(Control::name).toList());
        assertEquals(List.of(), remarks);
    }

    @Test
    void aFileThatHasGoneIsWrittenAgainWithEverything() throws IOException {
        Settings settings = open();
        settings.brightness.set(2.0);
        settings.save();
        Files.delete(folder.resolve("settings.json"));
        settings.shake.set(0.5);
        settings.save();
        assertEquals(
                List.of(2.0, 0.5), List.of(open().brightness.get(), open().shake.get()));
    }

    @Test
    void aSlipIsNamedAndNoneOfTheFileIsTaken() throws IOException {
        Files.writeString(
                folder.resolve("settings.json"),
                "{\"format\": 1, \"variables\": {\"quality\": \"low\", \"brightnes\": 2}}");
        assertEquals(Quality.AUTO, open().quality.get());
        assertTrue(
                remarks.get(0).contains("brightness") && Files.exists(folder.resolve("settings.json.damaged")),
                remarks.get(0));
    }

    @Test
    void releasedBindingsGainTheWheelAndNoNewActionTakesAKeyThatIsInUse() throws IOException {
        Files.writeString(
                folder.resolve("settings.json"),
                Files.readString(Path.of("src/test/resources/format-1.settings.json"))
                        .replace("key:x", "key:n")
                        .replace("key:space", "key:3"));
        Settings settings = open();
        settings.bindings.replace(Action.PREVIOUS_WEAPON, Control.named("wheel:up"), null);
        settings.save();
        Bindings again = open().bindings;
        assertEquals(
                List.of(
                        "key:n wheel:down pad:dpad-right",
                        "key:z pad:dpad-left",
                        "key:n pad:dpad-right",
                        "key:3 pad:a",
                        "key:2",
                        ""),
                Stream.of(
                                Action.NEXT_WEAPON,
                                Action.PREVIOUS_WEAPON,
                                Action.NEXT_TARGET,
                                Action.RISE,
                                Action.WEAPON_2,
                                Action.WEAPON_3)
                        .map(action ->
                                again.of(action).stream().map(Control::name).collect(Collectors.joining(" ")))
                        .toList());
        assertEquals(List.of(), remarks);
    }

    @Test
    void frozenSettingsOfFormat2OpenWhole() throws IOException {
        Files.copy(Path.of("src/test/resources/format-2.settings.json"), folder.resolve("settings.json"));
        Settings settings = open();
        assertEquals(
                List.of("low", "1.5", "J"),
                List.of(settings.quality.text(), settings.brightness.text(), settings.bindings.label(Action.RISE)));
        assertEquals(List.of(), remarks);
    }

    private Settings open() {
        Settings settings = new Settings();
        settings.keepIn(new UserFolder(folder), remarks::add);
        return settings;
    }
}
