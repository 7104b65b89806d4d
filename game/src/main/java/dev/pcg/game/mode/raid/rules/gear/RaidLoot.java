package dev.pcg.game.mode.raid.rules.gear;

import dev.pcg.game.engine.data.GameData;
import dev.pcg.item.DropSource;
import dev.pcg.item.DropTable;
import dev.pcg.item.Item;
import dev.pcg.item.LootTable;

/** The raid's loot table. An item's level is that of the level on which it is found. */
public final class RaidLoot {
    public static final LootTable TABLE = LootTable.read(GameData.read("raid/loot"));

    private RaidLoot() {}

    public static DropSource source(String drop, int level) {
        return TABLE.source(drop, Math.min(level, TABLE.contents().maxLevel()));
    }

    public static int positionOf(String drop) {
        return TABLE.contents().drops().stream().map(DropTable::id).toList().indexOf(drop);
    }

    public static String dropAt(int position) {
        return TABLE.contents().drops().get(position).id();
    }

    /** Older saves hold items of the library's space table, which only that table can rework. */
    static LootTable tableOf(Item item) {
        return item.fields().has("slot") ? TABLE : LootTable.space();
    }
}
