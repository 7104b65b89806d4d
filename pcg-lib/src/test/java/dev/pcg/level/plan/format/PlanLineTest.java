package dev.pcg.level.plan.format;

import static dev.pcg.level.plan.Stored.links;
import static dev.pcg.level.plan.Stored.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.PlanType;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlanLineTest {
    @Test
    void everySignHasItsMeaning() {
        Plan plan = Plan.parse("combat x3..5 (room, crypt +red) (~ treasure?0.25), shop? safe, [red] combat, boss");
        assertEquals(
                "entrance>combat combat>room room>crypt combat>treasure:secret combat>shop shop>combat2:red "
                        + "combat2>boss boss>exit",
                links(plan));
        assertEquals(
                List.of(
                        PlanRoom.of("combat").withRole("combat").withRepeat(3, 5),
                        PlanRoom.of("room"),
                        PlanRoom.of("crypt").withRole("crypt").withHolds("red"),
                        PlanRoom.of("treasure").withRole("treasure").withChance(0.25),
                        PlanRoom.of("shop").withRole("shop").withChance(0.5).withSafe(true)),
                plan.rooms().subList(1, 6));
    }

    @Test
    void spacesAndWrittenEndsChangeNothing() {
        Plan plan = Plan.parse("hall x2..3(crypt+red),[red]boss");
        assertEquals(plan, Plan.parse(" Entrance , hall\u00A0X 2 .. 3 ( crypt + red ) ,\t[ red ] boss , EXIT "));
    }

    @Test
    void aSlipIsShownWhereItIs() {
        assertEquals(
                "expected a comma, x3, ?, +KEY, safe or ( at column 6, found 'shop, boss'",
                refusal(() -> Plan.parse("hall shop, boss")));
        assertEquals("expected a comma or ) at the end of the line", refusal(() -> Plan.parse("hall (shop")));
        assertEquals("expected a room's role at column 6, found ', boss'", refusal(() -> Plan.parse("hall,, boss")));
        assertTrue(refusal(() -> Plan.parse("a(".repeat(5000))).contains("16 brackets"));
        assertTrue(refusal(() -> Plan.parse("a x99999999999")).startsWith("expected a whole number"));
    }

    @Test
    void aLineIsToldFromAFileName() {
        PlanType type = new PlanType();
        for (String file : List.of("temple", "temple.jsn", "my plan (2), final.JSON", "plans/a,b", "C:\\a (1)\\b")) {
            assertTrue(type.namesFile(file), file);
        }
        for (String line : List.of("none", "hall, boss", "combat x3..5", "shop?0.5", "hall (shop)")) {
            assertFalse(type.namesFile(line), line);
            assertEquals(line.equals("none"), type.parse(line).isEmpty());
        }
    }
}
