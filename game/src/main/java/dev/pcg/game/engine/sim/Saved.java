package dev.pcg.game.engine.sim;

import dev.pcg.data.DataWriter;

/** What a mode keeps of a suspended run. It never changes. */
public interface Saved {
    void write(DataWriter out);
}
