package dev.pcg.level.plan;

import static dev.pcg.level.plan.Stored.ends;
import static dev.pcg.level.plan.Stored.node;
import static dev.pcg.level.plan.Stored.refusal;
import static dev.pcg.level.plan.Stored.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.pcg.Seed;
import dev.pcg.level.Key;
import dev.pcg.level.KeyColour;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Side;
import dev.pcg.param.ValueType;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanTest {
    private static final String EVERYTHING = """
            {'rooms': [
              {'id': 'in', 'role': 'entrance', 'shape': 'round', 'size': '5..7'},
              {'id': 'hall', 'repeat': '3..5', 'holds': ['skull', 'moon'], 'spawns': 'statue', 'floor': 1},
              {'id': 'cell', 'copies': '2..4', 'chance': 0.5, 'safe': true, 'templates': 'cell', 'properties': {'dark': true}},
              {'id': 'out', 'role': 'exit', 'size': 4}],
             'links': [
              {'from': 'in', 'to': 'hall', 'kind': 'open'},
              {'from': 'hall', 'to': 'in', 'kind': 'one-way', 'properties': {'drop': 2.5}},
              {'from': 'hall', 'to': 'cell', 'key': 'moon', 'kind': 'secret'},
              {'from': 'hall', 'to': 'out', 'key': 'skull'}],
             'keys': {'skull': 'red'},
             'reuse': 'apart',
             'templates': [{'id': 'cell', 'rows': ['$.!+'], 'turn': false, 'mirror': true, 'weight': 0.25, 'most': 4,
               'roles': ['shop'], 'properties': {'music': 'drip'},
               'legend': {'$': 'merchant', '!': {'kind': 'mimic', 'facing': 'west', 'key': 'moon', 'properties': {'hp': 3}}}}]}
            """;

    @Test
    void everyFieldIsReadAndReadsBackEqual() {
        Plan plan = Plan.read(node(EVERYTHING));
        assertEquals(
                PlanRoom.of("hall")
                        .withRepeat(3, 5)
                        .withHolds("skull", "moon")
                        .withSpawns("statue")
                        .withFloor(1),
                plan.rooms().get(1));
        assertEquals(List.of(new Key("skull", KeyColour.RED), new Key("moon", KeyColour.BLUE)), plan.keys());
        assertEquals(
                List.of(Orientation.UPRIGHT, Orientation.MIRRORED),
                plan.templates().get(0).orientations());
        assertEquals(Side.WEST, plan.templates().get(0).markers().get(1).facing());
        Plan white = plan.toBuilder().colour("skull", KeyColour.WHITE).build();
        assertNotEquals(plan, white);
        for (Plan saved :
                List.of(plan, white, plan.largest(), Plan.NONE, PlanGenerator.generate(Seed.of(1), 90, 9, 11))) {
            Plan back = Plan.read(Stored.parse(text(saved::write)));
            assertEquals(saved, back);
            assertEquals(saved.hashCode(), back.hashCode());
        }
    }

    @Test
    void defaultsAreNotWritten() {
        assertEquals(
                "{'format':1,'rooms':[{'id':'in','role':'entrance'},{'id':'out','role':'exit'}],'links':[{'from':'in','to':'out'}]}",
                text(ends().link("in", "out").build()::write)
                        .replaceAll("\\s", "")
                        .replace('"', '\''));
    }

    @Test
    void theSchemasAdmitWhatIsReadAndWrittenAndNoSlips() {
        Plan plan = Plan.read(node(EVERYTHING));
        Schema schema = schemaOf(new PlanType());
        assertEquals(List.of(), schema.validate(EVERYTHING.replace('\'', '"'), InputFormat.JSON));
        assertEquals(List.of(), schema.validate(text(plan::write), InputFormat.JSON));
        assertFalse(schema.validate(text(plan::write).replace("facing", "faces"), InputFormat.JSON)
                .isEmpty());

        TemplatesType library = new TemplatesType();
        String saved = text(out -> library.write(plan.templates(), out));
        assertEquals(List.of(), schemaOf(library).validate(saved, InputFormat.JSON));
        assertEquals(plan.templates(), library.load(Stored.parse(saved)));
    }

    /** The room is on line 2 and the link on line 4, of a plan in which {@code in} leads to {@code out}. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'id': 'vault' | 'from': 'in', 'to': 'valut' | 4, links: the link from 'in' to 'valut' names an unknown room 'valut'; did you mean 'vault'?
            'id': 'a' | 'from': 'a', 'to': 'a' | 4, links: the link from 'a' to 'a' joins a room to itself
            'id': 'a' | 'from': 'in', 'to': 'out' | 2, rooms: the room 'a' cannot be reached: no links lead to it
            'id': 'in' | 'from': 'in', 'to': 'out' | 2, rooms: the room 'in' is listed twice
            'id': 'a', 'role': 'exit' | 'from': 'in', 'to': 'a' | 2, rooms: the room 'a' is a second exit, after 'out'
            'id': 'a', 'holds': 'red' | 'from': 'in', 'to': 'a' | 2, rooms: the room 'a' holds the key 'red', which no link needs
            'id': 'a', 'holds': 'red' | 'from': 'in', 'to': 'a', 'key': 'Red' | 4, links: the link from 'in' to 'a' needs a key that no room holds: unknown key 'Red'; did you mean 'red'?
            'id': 'a', 'holds': 'red', 'repeat': 3 | 'from': 'in', 'to': 'a', 'key': 'red' | 4, links: the room 'a' cannot be reached: the link from 'in' to 'a' needs the key 'red', which no player can bring there from 'a'
            'id': 'a' | 'from': 'in', 'to': 'a', 'kind': 'one-way' | 4, links: the link from 'in' to 'a' is one-way, and after it the exit may be out of reach
            'id': 'a' | 'from': 'a', 'to': 'in', 'kind': 'one-way' | 4, links: the room 'a' cannot be reached: the link from 'a' to 'in' only leads out of it
            'id': 'a' | 'from': 'in', 'to': 'a', 'kind': 'shortcut' | 4, links: the room 'a' cannot be reached: the link from 'in' to 'a' is a shortcut
            'id': 'a', 'templates': 'hut' | 'from': 'in', 'to': 'a' | 2, rooms: the room 'a' names an unknown template 'hut'
            'id': 'a', 'safe': true, 'spawns': 'trap' | 'from': 'in', 'to': 'a' | 2, rooms: the room 'a' is safe, so it cannot have the spawn 'trap'
            'id': 'a', 'repeats': 2 | 'from': 'in', 'to': 'a' | 2, repeats: unknown key 'repeats'; did you mean 'repeat'?
            'id': 'a', 'chance': 50 | 'from': 'in', 'to': 'a' | 2, chance: expected a number from 0 to 1
            'id': 'a', 'repeat': 0 | 'from': 'in', 'to': 'a' | 2, rooms: the room 'a' would never be there
            'id': 'a', 'repeat': 2000, 'copies': 2000 | 'from': 'in', 'to': 'a' | 1: there may be up to 2000 rooms, counting every repeat and copy, not 4000002
            """)
    void aFaultNamesItsLineAndItsCause(String room, String link, String expected) {
        String json = "{'rooms': [{'id': 'in', 'role': 'entrance'}, {'id': 'out', 'role': 'exit'},\n{" + room
                + "}],\n'links': [{'from': 'in', 'to': 'out'},\n{" + link + "}]}";
        String message = refusal(() -> Plan.read(node(json)));
        assertTrue(message.startsWith("plan.json, line " + expected), message);
    }

    @Test
    void aKeyThatCanBeLeftBehindIsNamed() {
        PlanBuilder plan = ends().room(PlanRoom.of("loft").withHolds("red"))
                .room("pit")
                .link("in", "loft")
                .link(Link.of("in", "pit").withKind(LinkKind.ONE_WAY))
                .link(Link.of("pit", "out").withKey("red"));
        assertEquals(
                "the link from 'in' to 'pit' is one-way, and after it a player without the key 'red' cannot reach the exit",
                refusal(plan::build));
    }

    @Test
    void aKeyBelowADropOpensNothingAboveIt() {
        PlanBuilder plan = ends().room(PlanRoom.of("pit").withHolds("red"))
                .room("vault")
                .link(Link.of("in", "pit").withKind(LinkKind.ONE_WAY))
                .link(Link.of("in", "vault").withKey("red"))
                .link("pit", "out");
        assertTrue(refusal(plan::build).startsWith("the room 'vault' cannot be reached"));
        assertEquals(
                1,
                plan.link(Link.of("in", "out").withKind(LinkKind.SHORTCUT))
                        .build()
                        .loops());
    }

    @Test
    void crossingLinksAreNamed() {
        PlanBuilder plan = ends().room("a").room("b").room("c").room("d");
        for (String house : List.of("in", "a", "b")) {
            List.of("c", "d", "out").forEach(well -> plan.link(house, well));
        }
        assertEquals(
                "the plan cannot lie flat: the link from 'b' to 'out' would cross one of the links from 'in' to 'c', "
                        + "from 'in' to 'd', from 'a' to 'c', from 'a' to 'd'. It would fit without that link, or on several floors",
                refusal(plan.build()::requireFlat));
        Plan.read(node(EVERYTHING)).requireFlat();
    }

    private static Schema schemaOf(ValueType<?> type) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(text(out -> {
                    type.writeSchema(out.beginObject());
                    out.endObject();
                }));
    }
}
