package dev.pcg.ship.yard;

import dev.pcg.mesh.Mesh;
import dev.pcg.ship.Hardpoint;
import dev.pcg.ship.Mount;
import java.util.List;

/** A ship at its final size, in flat colours. */
public record Structure(Mesh mesh, List<Hardpoint> hardpoints, List<Mount> mounts) {}
