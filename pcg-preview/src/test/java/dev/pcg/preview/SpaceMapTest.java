package dev.pcg.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Content;
import dev.pcg.io.Export;
import dev.pcg.space.Galaxies;
import dev.pcg.space.Galaxy;
import dev.pcg.space.Satellite;
import dev.pcg.space.StarSystem;
import dev.pcg.space.StarSystems;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.NodeList;

class SpaceMapTest {
    @TempDir
    Path folder;

    @Test
    void aSystemsMapNamesItsPlanetsAndBeltsAndHasAScale() throws Exception {
        StarSystem system = StarSystems.recipe(1).preset("solar").generate();
        List<String> words = wordsOn(system);
        system.satellites(Satellite.Kind.PLANET)
                .forEach(planet -> assertEquals(2, Collections.frequency(words, planet.name()), planet.name()));
        assertTrue(words.containsAll(List.of(system.belts().get(0).name(), "yellow star", "20 km")), words.toString());
    }

    @Test
    void aGalaxysMapGivesStarsWithTheIndexThatMakesThem() throws Exception {
        Galaxy galaxy = Galaxies.recipe(1).generate();
        List<String> named = wordsOn(galaxy).stream()
                .filter(word -> word.matches("[0-9]+ [A-Z].*"))
                .toList();
        assertTrue(named.size() >= 20, named.toString());
        for (String label : named) {
            int index = Integer.parseInt(label.split(" ", 2)[0]);
            assertEquals(
                    label, index + " " + galaxy.system(index).generate().star().name());
        }
    }

    @Test
    void theEmptiestAndFullestHaveMaps() throws Exception {
        for (int count : List.of(0, 16)) {
            StarSystem system = StarSystems.recipe(1)
                    .with(StarSystems.PLANETS, count)
                    .with(StarSystems.BELTS, count / 4)
                    .with(StarSystems.COMETS, count)
                    .with(StarSystems.SECRETS, count)
                    .generate();
            assertEquals(
                    count,
                    wordsOn(system).stream()
                            .filter(word -> word.startsWith("year of"))
                            .count());
        }
        Galaxy lonely = Galaxies.recipe(1).with(Galaxies.SYSTEMS, 1).generate();
        assertTrue(wordsOn(lonely).contains("0 " + lonely.star(0).name()));
    }

    private List<String> wordsOn(Content content) throws Exception {
        Export.write(content, folder.resolve("a.svg"));
        NodeList texts = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("a.svg").toFile())
                .getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(i -> texts.item(i).getTextContent())
                .toList();
    }
}
