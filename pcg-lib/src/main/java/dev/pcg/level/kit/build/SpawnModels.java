package dev.pcg.level.kit.build;

import dev.pcg.level.Key;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.kit.piece.AxisFit;
import dev.pcg.level.kit.piece.KitPiece;
import dev.pcg.level.layout.Layout;
import dev.pcg.mesh.Vectors;
import dev.pcg.scene.Rotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Shows the spawns that are sure to be there. The candidates that a level offers the director stay empty nodes. */
public final class SpawnModels {
    private static final AxisFit AS_IT_IS = new AxisFit(1, 0);

    private final KitSite site;
    private final Spaces spaces;

    public SpawnModels(KitSite site, Spaces spaces) {
        this.site = site;
        this.spaces = spaces;
    }

    public void place(Layout layout) {
        // A room gets no candidates of a kind that its designer put in it.
        Set<String> designed = new TreeSet<>();
        layout.markers()
                .forEach(marker ->
                        designed.add(layout.roomAt(marker.x(), marker.y(), marker.floor()) + " " + marker.name()));
        layout.rooms().forEach(room -> room.label().spawns().forEach(name -> designed.add(room.id() + " " + name)));
        boolean isPopulated = site.level.replaced().contains("spawns");
        int[] markers = site.markers("spawn_");
        for (int i = 0; i < markers.length; i++) {
            Spawn spawn = site.level.spawns().get(i);
            if (isPopulated
                    || spawn.kind().isEssential()
                    || spawn.kind() == SpawnKind.CRYSTAL
                    || site.kit.candidates().contains(spawn.name())
                    || designed.contains(spawn.room() + " " + spawn.name())) {
                show(spawn, markers[i]);
            }
        }
    }

    private void show(Spawn spawn, int marker) {
        Space space = spaces.of(spawn);
        if (space == null) {
            return;
        }
        Key key = spawn.namedKey();
        List<String> words = new ArrayList<>(key == null ? List.of() : List.of(key.name()));
        words.addAll(space.words());
        List<KitPiece> models = KitPiece.suited(site.kit.spawns().getOrDefault(spawn.name(), List.of()), words);
        if (!models.isEmpty()) {
            // A trap faces up, but its model lies as it was made.
            boolean isLevel = spawn.facing().x() != 0 || spawn.facing().z() != 0;
            Vector3d front =
                    isLevel ? Vectors.unit(spawn.facing().x(), 0, spawn.facing().z()) : new Vector3d(0, 0, 1);
            PieceAxes frame = new PieceAxes(
                    new Vector3d(spawn.position()),
                    Rotation.facing(new Vector3f().set(front)),
                    space.owner().withMarker(marker));
            site.place(
                    "model",
                    KitPiece.draw(models, site.rng("spawn", space)),
                    frame,
                    AS_IT_IS,
                    AS_IT_IS,
                    AS_IT_IS,
                    spawn.key());
        }
    }
}
