package dev.pcg.space;

import dev.pcg.Seed;
import dev.pcg.random.Rng;
import java.util.List;

/** Names that can be said aloud. */
final class Naming {
    private static final List<String> HEADS = words(
            "Al An Ar Bel Cal Cor Del Dor El Er Fal Gal Hel Il Ish Jor Kel Kor Lir Mar Mir Nor Or Pel Quil Rav Sar Sel Tal Tor Ul Val Vel Xan Yor Zar Zen");
    private static final List<String> MIDDLES = words("a ad am an ar e ed en er i id im in o od on or u un");
    private static final List<String> TAILS = words("a ae ar ea el eon ia ion is ix os oth ula um us yn yx");

    /** None may be the end of a longer middle and then a tail, or two names would be spelled alike. */
    private static final List<String> TAILS_AFTER_VOWEL =
            words("bor cis dra kar lis mon nth phe ron sha ssa tar the tis va x zar");

    private static final List<String> VESSELS = words(
            "Albatross Bellwether Cinder Dauntless Evensong Farthing Gossamer Harbinger Inkling Jubilee Kestrel Lantern Meridian Nocturne Outrider Pilgrim Quiver Reverie Solace Tern Undertow Vagrant Wayfarer Yonder");
    private static final List<String> RELICS = words("Shard Heart Beacon Tear Crown Spindle Bloom Thorn");
    static final int ALL = HEADS.size() * MIDDLES.size() * TAILS.size();
    /** A prime, so stepping by it through any list here meets each entry once. */
    private static final long STRIDE = 7433;

    private Naming() {}

    /** One of a family in which no two are alike. */
    static String member(Seed family, int index) {
        return nth(place(family, index, ALL));
    }

    static String any(Rng rng) {
        return nth(rng.below(ALL));
    }

    static String vessel(Seed family, int index) {
        return "Wreck of the " + VESSELS.get(place(family, index, VESSELS.size()));
    }

    static String relic(Seed family, int index) {
        return RELICS.get(place(family, index, RELICS.size())) + " of " + member(family, index);
    }

    /** From 1 to 39. */
    static String roman(int number) {
        return "X".repeat(number / 10)
                + List.of("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
                        .get(number % 10);
    }

    private static int place(Seed family, int index, int choices) {
        return (int) ((family.child("names").rng().below(choices) + STRIDE * index) % choices);
    }

    private static String nth(int number) {
        String middle = MIDDLES.get(number / HEADS.size() % MIDDLES.size());
        return HEADS.get(number % HEADS.size())
                + middle
                + (middle.length() == 1 ? TAILS_AFTER_VOWEL : TAILS).get(number / HEADS.size() / MIDDLES.size());
    }

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }
}
