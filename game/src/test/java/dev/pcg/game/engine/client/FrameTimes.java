package dev.pcg.game.engine.client;

import dev.pcg.game.FrameMeter;
import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.store.UserFolder;
import dev.pcg.gl.Window;
import java.util.List;

/** Prints a line of {@link FrameMeter}'s figures for each scene, or for those that are named. */
public final class FrameTimes {
    private FrameTimes() {}

    public static void main(String[] args) {
        try (Window window = Window.open("frames", 1280, 720, false);
                Client client = new Client(window, new Settings(), Audio.SILENT, UserFolder.usual(), remark -> {})) {
            for (FrameScene scene : FrameScene.ALL) {
                if (args.length == 0 || List.of(args).contains(scene.name())) {
                    System.out.println(scene.name() + "\t" + scene.measure(client, FrameMeter::measure));
                }
            }
        }
    }
}
