package dev.pcg.level.tunnel;

import dev.pcg.Recipe;
import dev.pcg.level.Level;

/** A mine. Its connections are its tunnels: each is one cell wide, and meets nothing but its own two rooms. */
public interface TunnelLevel extends Level {
    @Override
    Recipe<TunnelLevel> recipe();
}
