package dev.pcg.game.engine.audio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Seed;
import dev.pcg.game.combat.CombatEvent;
import dev.pcg.game.combat.view.CombatSounds;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.random.Rng;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MixerTest {
    private final Volumes volumes = new Volumes();
    private final Speakers speakers = Speakers.loopback().orElseThrow();
    private final Mixer mixer = new Mixer(speakers, volumes);
    private final Transform ears = new Transform().set(new Vector3d(50, 20, -30));

    @AfterEach
    void close() {
        mixer.close();
    }

    @Test
    void aShotOnTheLeftIsLouderOnTheLeftWhicheverWayUpTheShipIs() {
        Rng rng = new Rng(1);
        for (int i = 0; i < 6; i++) {
            double[] left = shotFrom(ears.right(new Vector3d()).mul(-10));
            double[] right = shotFrom(ears.right(new Vector3d()).mul(10));
            assertTrue(
                    left[0] > 2 * left[1] && right[1] > 2 * right[0], Arrays.toString(left) + Arrays.toString(right));
            assertTrue(shotFrom(ears.right(new Vector3d()).mul(-60))[0] < left[0] / 3);
            ears.turn(rng.unitVector(), 2);
        }
    }

    @Test
    void eachChannelHasItsOwnVolume() {
        volumes.effects.set(0.0);
        assertEquals(0, shotFrom(new Vector3d(1))[0], 1e-5);
        mixer.signal(Sound.UPGRADE);
        assertTrue(loudness(2)[0] > 0.005);
        volumes.master.set(0.0);
        mixer.update(ears, 0);
        mixer.signal(Sound.UPGRADE);
        assertEquals(0, loudness(2)[0], 1e-4);
    }

    @Test
    void aLongSoundOutlastsMoreShortOnesThanThereAreVoices() {
        mixer.signal(Sound.JUMP);
        for (int i = 0; i < 80; i++) {
            mixer.signal(Sound.MENU_MOVE);
            loudness(0.02);
        }
        loudness(0.5);
        assertTrue(loudness(0.5)[0] > 0.01);
    }

    @Test
    void musicLoopsAndFadesIntoBattleAndOut() {
        Composer.Loops music = Composer.compose(Seed.of(1), MusicStyle.CLINICAL);
        assertFalse(Arrays.equals(
                music.calm(), Composer.compose(Seed.of(2), MusicStyle.CLINICAL).calm()));
        assertTrue(music.calm().length > 75 * 2 * Wave.RATE, "even the fastest style lasts over 75 seconds");
        assertTrue(Math.abs(music.calm()[0] - music.calm()[music.calm().length - 2]) < 1500);
        mixer.musicPlayer.start(music);
        mixer.musicPlayer.update(0.1, false, 1);
        double starting = loudness(2)[0];
        mixer.musicPlayer.update(5, false, 1);
        loudness(30);
        double calm = loudness(4)[0];
        mixer.musicPlayer.update(5, true, 1);
        double battle = loudness(4)[0];
        assertTrue(starting < calm / 4 && calm > 0.02 && battle > 1.2 * calm, starting + " " + calm + " " + battle);
        mixer.musicPlayer.update(0, true, 0);
        loudness(0.2);
        assertEquals(0, loudness(1)[0], 1e-5);
    }

    @ParameterizedTest
    @EnumSource(Sound.class)
    void everySoundIsHeardAndEndsWithoutAClick(Sound sound) {
        short[] pcm = Wave.pcm(sound.wave());
        assertTrue(IntStream.range(0, pcm.length).anyMatch(i -> Math.abs(pcm[i]) > 2000));
        assertTrue(Math.abs(pcm[0]) < 200 && Math.abs(pcm[pcm.length - 1]) < 200);
    }

    private double[] shotFrom(Vector3d offset) {
        mixer.update(ears, 0);
        CombatSounds.play(new Event().set(CombatEvent.ENEMY_FIRED, offset.add(ears.position), 1), mixer);
        return loudness(1);
    }

    private double[] loudness(double seconds) {
        float[] mix = speakers.capture(seconds);
        return IntStream.of(0, 1)
                .mapToDouble(ear -> Math.sqrt(IntStream.range(0, mix.length / 2)
                        .mapToDouble(i -> mix[2 * i + ear] * mix[2 * i + ear])
                        .average()
                        .orElseThrow()))
                .toArray();
    }
}
