package dev.pcg.game.mode.raid.rules;

import java.util.List;

/** What scrap buys between levels. Each adds to a stat of the ship, and costs more each time. */
public enum Upgrade {
    HULL("hull", 20, "+20 hull"),
    SHIELD("shield", 12, "+12 shield"),
    WEAPONS("damage", 8, "+8% damage from every weapon"),
    ENGINE("thrust", 10, "+10 kN of thrust");

    public static final List<Upgrade> ALL = List.of(values());
    public static final int REPAIR_PRICE = 30;
    public static final int REROLL_PRICE = 25;

    public final String stat;
    public final double amount;
    public final String help;

    Upgrade(String stat, double amount, String help) {
        this.stat = stat;
        this.amount = amount;
        this.help = help;
    }

    public static int price(int alreadyBought) {
        return 50 * (1 + alreadyBought);
    }
}
