package dev.pcg.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.random.Rng;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UniqueNamesTest {
    @Test
    void aNameThatLooksNumberedIsNumberedAgain() {
        List<String> endings = List.of("", "", "", "_1", "_2", "_2", "_3", "_02", "_", "_12", "_x");
        for (int seed = 0; seed < 100; seed++) {
            Rng rng = new Rng(seed);
            UniqueNames names = new UniqueNames();
            Map<String, Integer> all = new HashMap<>();
            for (int claims = 0; claims < 100; claims++) {
                String wanted = "a" + endings.get(rng.below(endings.size())) + endings.get(rng.below(endings.size()));
                String expected = wanted;
                while (all.merge(expected, 1, Integer::sum) > 1) {
                    expected += "_" + all.get(expected);
                }
                assertEquals(expected, names.claim(wanted));
            }
        }
    }
}
