package dev.pcg.level.tunnel;

import dev.pcg.Recipe;
import dev.pcg.level.Level;
import dev.pcg.level.Spawn;
import dev.pcg.level.surface.Mesher;
import dev.pcg.level.volume.Lattice;
import java.util.List;

/** A mine. Its connections are its tunnels: each is one cell wide, and meets nothing but its own two rooms. */
public interface TunnelLevel extends Level {
    @Override
    Recipe<TunnelLevel> recipe();

    @Override
    Lattice volume();

    @Override
    TunnelLevel withSpawns(List<Spawn> spawns);

    @Override
    TunnelLevel withSurface(Mesher mesher);
}
