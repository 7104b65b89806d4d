package dev.pcg.game.engine.client;

import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.audio.MusicStyle;
import dev.pcg.game.engine.sim.Checkpoint;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Protocol;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;

/** A mode, with all that a person sees, hears and does in it. */
public abstract class ClientMode extends Mode {
    protected ClientMode(String id, String summary, Protocol protocol) {
        super(id, summary, protocol);
    }

    static ClientMode of(Mode mode) {
        return (ClientMode) mode;
    }

    public abstract Scenery scenery(Client client, Stage stage, String seed);

    public abstract Controller controller(LiveRun run);

    /** Plays the sound of an event, if it is one of this mode's. */
    public abstract void playSound(Event event, Audio audio);

    /** For the stage that a snapshot is of. */
    public MusicStyle musicStyle(Snapshot view) {
        return MusicStyle.DRIVING;
    }

    /** How far a suspended run has come, for the list of saves. */
    public String progress(Checkpoint place) {
        return "Level " + place.level();
    }
}
