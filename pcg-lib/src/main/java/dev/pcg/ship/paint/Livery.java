package dev.pcg.ship.paint;

import dev.pcg.random.Rng;
import java.util.List;

/**
 * How a faction paints its ships.
 *
 * @param letters what each of its ships' numbers starts with
 * @param plateScale how large its plates are; 1 is usual
 * @param wear from 0, fresh from the yard, to 1, never repainted
 * @param lamplight the colour of its windows
 */
record Livery(Stripes.Pattern stripes, Emblem emblem, String letters, double plateScale, double wear, int lamplight) {
    private static final List<Integer> LAMPLIGHTS = List.of(0xFFD592, 0xFFD592, 0xFFE9C8, 0xBFE2FF);

    static Livery draw(Rng rng) {
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < 2; i++) {
            letters.append(Lettering.LETTERS.charAt(rng.below(Lettering.LETTERS.length())));
        }
        return new Livery(
                rng.pick(List.of(Stripes.Pattern.values())),
                Emblem.draw(rng),
                letters.toString(),
                rng.uniform(0.85, 1.25),
                rng.uniform(0.15, 1),
                rng.pick(LAMPLIGHTS));
    }
}
