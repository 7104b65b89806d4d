package dev.pcg.game.mode.raid.menu;

import dev.pcg.data.DataNode;
import dev.pcg.game.engine.store.StoredFile;
import dev.pcg.game.mode.raid.rules.content.ShipType;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The ships that a player has earned, in a file of their own. Games that are open at once add to each other's. */
public final class UnlockedShips {
    private final StoredFile file;

    public UnlockedShips(Path folder, Consumer<String> remarks) {
        file = new StoredFile(folder.resolve("ships.json"), remarks);
    }

    /** In the order of the data, with those that every player has. */
    public List<ShipType> available() {
        List<String> earned = earned();
        return ShipType.ALL.stream()
                .filter(ship -> ship.unlock() == null || earned.contains(ship.id()))
                .toList();
    }

    public void add(ShipType ship) {
        file.exclusively(() -> {
            List<String> all = Stream.concat(earned().stream(), Stream.of(ship.id()))
                    .distinct()
                    .toList();
            file.write(out -> out.name("unlocked").texts(all));
        });
    }

    /** Ids that this release does not know are kept. */
    private List<String> earned() {
        return file.read(root -> root.required("unlocked").items().stream()
                        .map(DataNode::text)
                        .toList())
                .orElse(List.of());
    }
}
