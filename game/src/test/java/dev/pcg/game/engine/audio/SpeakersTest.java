package dev.pcg.game.engine.audio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.gl.Desktop;
import dev.pcg.gl.Jvm;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** OpenAL's file writer stands in for a sound card. Closing its pipe disconnects it, as unplugging would. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "it needs a named pipe")
class SpeakersTest {
    /** Plays one endless tone as music, for as long as the test runs. */
    public static void main(String[] args) {
        Speakers speakers = Speakers.open().orElseThrow();
        try (Mixer mixer = new Mixer(speakers, new Volumes())) {
            short[] tone = new short[2 * Wave.RATE];
            IntStream.range(0, tone.length).forEach(i -> tone[i] = (short) (20_000 * Math.sin(i / 40.0)));
            mixer.musicPlayer.start(new Composer.Loops(tone, tone));
            ProcessHandle test = ProcessHandle.current().parent().orElseThrow();
            while (test.isAlive()) {
                mixer.update(new Transform(), 0.5);
                Desktop.pause(20);
            }
        }
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void theMusicGoesOnAtTheNextDeviceWhenOneIsUnplugged(@TempDir Path folder) throws IOException {
        Path device = folder.resolve("device");
        assertEquals(
                0,
                new ProcessBuilder("mkfifo", device.toString())
                        .start()
                        .onExit()
                        .join()
                        .exitValue());
        Path config = Files.writeString(
                folder.resolve("alsoft.conf"), "[general]\ndrivers=wave\nsample-type=int16\n[wave]\nfile=" + device);
        ProcessBuilder builder = new ProcessBuilder(Jvm.command(SpeakersTest.class));
        builder.environment().put("ALSOFT_CONF", config.toString());
        builder.environment().remove("ALSOFT_DRIVERS");
        Process game = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        try {
            try (InputStream headphones = Files.newInputStream(device)) {
                while (!isLoud(headphones.readNBytes(20_000))) {
                    assertTrue(game.isAlive());
                }
                Files.delete(device);
            }
            while (!Files.exists(device) || !isLoud(Files.readAllBytes(device))) {
                assertTrue(game.isAlive() && !Thread.interrupted());
                Desktop.pause(50);
            }
        } finally {
            game.destroyForcibly().onExit().join();
        }
    }

    /** By the samples' high bytes, of which more are large than a header has. */
    private static boolean isLoud(byte[] sound) {
        return IntStream.range(0, sound.length / 2)
                        .filter(i -> Math.abs(sound[2 * i + 1]) > 4)
                        .count()
                > 500;
    }
}
